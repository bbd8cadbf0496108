//! Options that several commands share.

use std::ffi::OsStr;
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Args, Command, ValueEnum};

use crate::cli::pipeline::Plan;
use crate::game::Size;
use crate::ladder::TechniqueId;
use crate::ladder::{Ladder, UnknownTechnique};
use crate::logic::Strategy;
use crate::rate::Tenths;

#[derive(Args)]
#[command(next_help_heading = "Techniques (`sudoku techniques` lists the ids and groups)")]
pub struct TechniqueOptions {
    /// Just these ids or groups, comma-separated, tried in the order written
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = Keys(Ladder::named), hide_possible_values = true)]
    only: Vec<Ladder>,

    /// The ladder from its start through this id or group
    #[arg(long, value_name = "ID", value_parser = Keys(Ladder::named), hide_possible_values = true)]
    upto: Option<Ladder>,

    /// Leave out these ids or groups
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = Keys(Ladder::named), hide_possible_values = true)]
    without: Vec<Ladder>,
}

impl TechniqueOptions {
    /// Whether `--only` names one single apart from the other.
    pub fn orders_singles(&self) -> bool {
        let singles = |named: &Ladder| {
            named
                .iter()
                .filter(|technique| technique.is_single())
                .count()
        };
        self.only.iter().any(|named| singles(named) == 1)
    }

    pub fn ladder(&self) -> Ladder {
        let chosen = match self.only.is_empty() {
            true => Ladder::full(),
            false => self.only.iter().flat_map(Ladder::iter).collect(),
        };
        let last = self
            .upto
            .as_ref()
            .and_then(|named| named.iter().max())
            .unwrap_or(TechniqueId::GUESS);
        let is_left_out = |technique| self.without.iter().any(|named| named.contains(technique));
        chosen
            .up_to(last)
            .iter()
            .filter(|&technique| !is_left_out(technique))
            .collect()
    }
}

#[derive(Args)]
pub struct Solving {
    #[command(flatten)]
    pub choice: TechniqueOptions,

    /// Stop as `stuck` where the techniques end
    #[arg(long)]
    pub no_guess: bool,
}

impl Solving {
    pub fn strategy<'a>(&self, ladder: &'a Ladder) -> Strategy<'a> {
        let may_guess = !self.no_guess;
        Strategy { ladder, may_guess }
    }
}

#[derive(Args, Clone, Copy)]
pub struct Jobs {
    /// Threads; the output does not depend on it [default: all cores]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Jobs {
    pub fn plan(self) -> Plan {
        let chosen = self.jobs.and_then(|jobs| NonZero::new(jobs.into()));
        let jobs = chosen.or_else(|| std::thread::available_parallelism().ok());
        Plan {
            jobs: jobs.unwrap_or(NonZero::<usize>::MIN),
            is_quick: false,
        }
    }
}

pub fn sizes() -> impl TypedValueParser<Value = Size> {
    let sizes = Size::THREE.get() as i64..=Size::SIXTEEN.get() as i64;
    let numbers = clap::value_parser!(u8).range(sizes);
    numbers.try_map(|number| Size::new(number.into()).ok_or("no such size"))
}

pub fn ratings(text: &str) -> Result<RangeInclusive<Tenths>, String> {
    range(text, Tenths(u32::MAX), "2.6-4.2")
}

pub fn clue_counts(text: &str) -> Result<RangeInclusive<usize>, String> {
    range(text, usize::MAX, "22-26")
}

/// `A-B` with both its ends, `A-` without an end, or one number.
fn range<T: FromStr + Ord>(
    text: &str,
    endless: T,
    example: &str,
) -> Result<RangeInclusive<T>, String> {
    let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
    let number = |text: &str| {
        text.trim()
            .parse()
            .map_err(|_| format!("expected one number, or a range such as {example}"))
    };
    let range = number(least)?..=if most.is_empty() {
        endless
    } else {
        number(most)?
    };
    match range.is_empty() {
        true => Err("the smaller number comes first".to_owned()),
        false => Ok(range),
    }
}

/// Parses technique ids with our own error, and lists them for shell completions.
#[derive(Clone)]
pub struct Keys<T>(pub fn(&str) -> Result<T, UnknownTechnique>);

impl<T: Clone + Send + Sync + 'static> TypedValueParser for Keys<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        self.0.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Ladder::keys().map(PossibleValue::new)))
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum TextOrJson {
    Text,
    Json,
}
