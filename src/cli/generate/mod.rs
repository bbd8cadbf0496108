mod harvest;

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::io::Read;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use anyhow::{Context, Result, bail};
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};
use itertools::Itertools;

use super::console::Console;
use super::options::{self, Jobs, Keys};
use super::{Exit, inputs};
use crate::game::equivalence::ClueSymmetry;
use crate::game::{Clues, Grid, Size};
use crate::generate::{Addition, Generator, Order, Recipe};
use crate::input;
use crate::ladder::{Ladder, Level};
use crate::output::style::harmless;
use crate::rate::Tenths;
use harvest::Harvest;

/// Make puzzles to order: by level, rating, technique, clues, symmetry and rules
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku generate
  sudoku generate --needs x-wing --count 10 --symmetry rotational --seed 1
  sudoku generate --level easy,medium,hard --count 60 | sudoku print > book.html
  sudoku generate --rules thermo,kropki --level medium
  sudoku generate --rating 8.5-9.0 --clues 22-24")]
pub struct Generate {
    /// How many puzzles to make [default: 1, or one of each level]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,

    /// Several levels, comma-separated, share the count and come in the order written
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    level: Vec<Level>,

    /// The Explainer's rating (ER): 2.6-4.2, 9- or one number
    #[arg(long, value_name = "A-B", value_parser = options::ratings)]
    rating: Option<RangeInclusive<Tenths>>,

    /// The id, or the group, of each puzzle's hardest technique
    #[arg(long, value_name = "ID", value_parser = Keys(Ladder::named), hide_possible_values = true)]
    needs: Option<Ladder>,

    /// The number of givens: 22-26, 30- or one number
    #[arg(long, value_name = "A-B", value_parser = options::clue_counts)]
    clues: Option<RangeInclusive<usize>>,

    /// The symmetry of the givens, and of new cages, regions and lines
    #[arg(long, default_value = "none")]
    symmetry: ClueSymmetry,

    /// A grid, typed or as a file, with `x` or a digit wherever a clue is to stand
    #[arg(long, value_name = "GRID", allow_hyphen_values = true)]
    pattern: Option<OsString>,

    /// A draft, typed or as a file, whose digits and rules each puzzle keeps
    #[arg(long, value_name = "PUZZLE", allow_hyphen_values = true)]
    from: Option<OsString>,

    /// The size of the grid [default: 9, or the draft's or the pattern's]
    #[arg(long, value_name = "N", value_parser = options::sizes())]
    size: Option<Size>,

    /// More rules, comma-separated; the puzzles are then written as ISS text
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    rules: Vec<Addition>,

    /// The same seed gives the same puzzles [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Give up after this many tries in a row without a new puzzle [default: 200000; fewer under
    /// other rules and on large grids]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    tries: Option<u64>,

    #[command(flatten)]
    jobs: Jobs,
}

impl ValueEnum for Addition {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<Addition>> = LazyLock::new(|| Addition::all().collect());
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.key().into())
    }
}

/// A pattern's file is read no further than this.
const PATTERN_BYTES: u64 = 1 << 16;

impl Generate {
    pub fn run(self, console: &Console) -> Result<Exit> {
        let draft = self
            .from
            .as_ref()
            .map(|it| read_draft(it, self.size, console));
        let draft = draft.transpose().context("--from")?;
        let size = draft.as_ref().map(Clues::size).or(self.size);
        let pattern = self.pattern.as_ref().map(|it| read_pattern(it, size));
        let pattern = pattern.transpose().context("--pattern")?;
        let size = size
            .or(pattern.as_ref().map(Grid::size))
            .unwrap_or(Size::NINE);
        let draft = draft.unwrap_or_else(|| Grid::empty(size).into());
        let recipe = Recipe::from_draft(draft, &self.rules, self.symmetry)?;

        let levels = self.level.iter().copied().unique().map(Some);
        let levels = levels.pad_using(1, |_| None).collect_vec();
        let (shares, count) = (
            levels.len() as u64,
            self.count.unwrap_or(levels.len() as u64),
        );
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let (mut harvest, mut exit) = (Harvest::new(console, count), Exit::Success);
        // Those that are impossible are told first, and the others are still made.
        let mut generators = Vec::new();
        for (number, level) in (0..).zip(levels) {
            let order = Order {
                level,
                needs: self.needs.clone(),
                rating: self.rating.clone(),
                givens: self.clues.clone(),
                pattern: pattern.as_ref().map(Grid::filled),
            };
            if let Err(impossible) = order.check(&recipe) {
                harvest.complain(&impossible.to_string());
                exit = Exit::Negative;
                continue;
            }
            let mut generator = Generator::new(&recipe, order, seed);
            generator.most_tries = self.tries.unwrap_or(generator.most_tries);
            let share = count / shares + u64::from(number < count % shares);
            generators.push((generator, share, level));
        }
        for (generator, share, level) in generators {
            if !harvest.gather(&generator, share, level, self.jobs.plan())? {
                exit = Exit::Negative;
            }
        }
        Ok(exit)
    }
}

fn read_draft(argument: &OsString, size: Option<Size>, console: &Console) -> Result<Clues> {
    let draft = inputs::read_entries(argument, size, console)?;
    if draft.marks().is_some() {
        bail!("the draft has pencil marks, which a new puzzle cannot keep");
    }
    Ok(draft)
}

fn read_pattern(argument: &OsString, size: Option<Size>) -> Result<Grid> {
    let mut text = argument.to_string_lossy().into_owned();
    if let Ok(file) = std::fs::File::open(argument) {
        text.clear();
        file.take(PATTERN_BYTES).read_to_string(&mut text)?;
    }
    let records = input::read_typed(&text.replace(['x', 'X'], "1"), size);
    match &records[..] {
        [record] => match &record.content {
            Ok(clues) if size.is_none_or(|size| size == clues.size()) => Ok(clues.filled().clone()),
            Ok(clues) => bail!("it is {}, unlike the puzzles", clues.size()),
            Err(fault) => bail!("neither a file nor a grid: {}", harmless(&fault.cause)),
        },
        _ => bail!("expected one grid, found {}", records.len()),
    }
}
