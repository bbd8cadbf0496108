mod harvest;

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::io::Read;
use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail};
use clap::Args;
use itertools::Itertools;

use super::Exit;
use super::console::Console;
use super::options::{self, Jobs, Keys};
use crate::game::equivalence::ClueSymmetry;
use crate::game::{Grid, Size};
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

    /// The number of clues: 22-26, 30- or one number
    #[arg(long, value_name = "A-B", value_parser = options::clue_counts)]
    clues: Option<RangeInclusive<usize>>,

    /// The symmetry of the clues' places
    #[arg(long, default_value = "none")]
    symmetry: ClueSymmetry,

    /// A grid, typed or as a file, with `x` or a digit wherever a clue is to stand
    #[arg(long, value_name = "GRID", allow_hyphen_values = true)]
    pattern: Option<OsString>,

    /// The size of the grid [default: 9, or the pattern's]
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

options::keyed_values!(ClueSymmetry, Addition);

/// A pattern's file is read no further than this.
const PATTERN_BYTES: u64 = 1 << 16;

impl Generate {
    pub fn run(self, console: &Console) -> Result<Exit> {
        let pattern = self
            .pattern
            .as_ref()
            .map(|argument| read_pattern(argument, self.size))
            .transpose()
            .context("--pattern")?;
        let size = pattern
            .as_ref()
            .map(Grid::size)
            .or(self.size)
            .unwrap_or(Size::NINE);
        let recipe = Recipe::new(size, &self.rules)?;
        let levels = self
            .level
            .iter()
            .copied()
            .unique()
            .map(Some)
            .pad_using(1, |_| None);
        let order = |level| Order {
            level,
            needs: self.needs.clone(),
            rating: self.rating.clone(),
            clues: self.clues.clone(),
            symmetry: self.symmetry,
            pattern: pattern.as_ref().map(Grid::filled),
        };
        let orders = levels.map(order).collect_vec();
        if let Err(impossible) = orders.iter().try_for_each(|order| order.check(&recipe)) {
            console.complain(&impossible.to_string());
            return Ok(Exit::Negative);
        }
        let (shares, seed) = (
            orders.len() as u64,
            self.seed.unwrap_or_else(|| RandomState::new().hash_one(())),
        );
        let count = self.count.unwrap_or(shares);
        let mut harvest = Harvest::new(console, count);
        for (number, order) in (0..).zip(orders) {
            let mut generator = Generator::new(&recipe, order, seed);
            generator.most_tries = self.tries.unwrap_or(generator.most_tries);
            let share = count / shares + u64::from(number < count % shares);
            if let Some(why) = harvest.gather(&generator, share, self.jobs.plan())? {
                drop(harvest);
                console.complain(&why);
                return Ok(Exit::Negative);
            }
        }
        Ok(Exit::Success)
    }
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
            Ok(clues) => Ok(clues.filled().clone()),
            Err(fault) => bail!("neither a file nor a grid: {}", harmless(&fault.cause)),
        },
        _ => bail!("expected one grid, found {}", records.len()),
    }
}
