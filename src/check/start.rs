//! The puzzle that a record states, and the looser puzzles within it.

use std::sync::Arc;

use serde_json::value::RawValue;

use super::NotATrace;
use super::bits::{CandidateSet, Cells};
use super::facts::Facts;
use super::geometry::Geometry;
use super::record::{Record, Text};
use crate::game::{Candidate, Clues, Grid, Marks, RulesJson};

/// The rules of a 16×16 with a sign on every edge take a tenth of this.
const RULES_LIMIT: usize = 256 << 10;

/// How many solutions a puzzle has, counted up to two, or `None` if the search gives up. The
/// checker itself never searches for one.
pub type CountSolutions<'a> = &'a dyn Fn(&Clues) -> Option<u64>;

/// Digits and marks that a solution must keep.
#[derive(Clone, Copy, PartialEq)]
pub struct Statement {
    pub filled: CandidateSet,
    /// What the marks leave of the empty cells' digits. All of them, without marks.
    pub allowed: CandidateSet,
}

pub struct Start<'a> {
    pub geometry: Arc<Geometry>,
    /// `puzzle` with its `candidates`.
    pub stated: Statement,
    pub givens: Option<CandidateSet>,
    clues: Clues,
    count_solutions: CountSolutions<'a>,
}

impl<'a> Start<'a> {
    pub fn new(record: &'a Record, count_solutions: CountSolutions<'a>) -> Result<Self, NotATrace> {
        let Text(grid) = record
            .puzzle
            .as_ref()
            .ok_or(NotATrace::Content("it has no puzzle"))?;
        if record
            .rules
            .is_some_and(|rules| rules.get().len() > RULES_LIMIT)
        {
            return Err(NotATrace::Rules("they are too long".to_owned()));
        }
        // First, since it refuses more clues than any puzzle has.
        let clues = for_the_solver(grid, record.rules).map_err(NotATrace::Rules)?;
        let geometry = Geometry::shared(grid.size().get(), record.rules.map(RawValue::get))?;
        let filled = digits_of(grid);
        let givens = record.givens.as_ref().map(|givens| digits_of(&givens.0));
        if givens.is_some_and(|givens| !(givens - filled).is_empty()) {
            return Err(NotATrace::Content(
                "`givens` has a digit that `puzzle` lacks",
            ));
        }
        let mut allowed = geometry.candidates();
        if let Some(marks) = &record.candidates {
            if marks.len() != geometry.cells.len() {
                return Err(NotATrace::Content(
                    "`candidates` does not have one entry for each cell",
                ));
            }
            let marked = geometry
                .cells
                .iter()
                .zip(marks)
                .flat_map(|(cell, Text(marks))| {
                    marks.0.iter().map(move |digit| Candidate::new(cell, digit))
                });
            let ignored = CandidateSet::of(filled.occupied(), geometry.digits());
            allowed = allowed & (ignored | marked.collect());
        }
        let stated = Statement { filled, allowed };
        Ok(Self {
            geometry,
            stated,
            givens,
            clues,
            count_solutions,
        })
    }

    /// Filled cells are true. Their rivals are false, and so is whatever the marks leave out.
    pub fn facts(&self) -> Facts {
        let Statement { filled, allowed } = self.stated;
        let mut rivals = CandidateSet::default();
        filled
            .iter()
            .for_each(|held| self.geometry.add_rivals(held, &mut rivals));
        Facts {
            on: filled,
            possible: allowed - rivals,
        }
    }

    /// The puzzle of these digits alone.
    pub fn unmarked(&self, filled: CandidateSet) -> Statement {
        Statement {
            filled,
            allowed: self.geometry.candidates(),
        }
    }

    /// The stated digits outside these cells.
    pub fn filled_outside(&self, cells: Cells) -> CandidateSet {
        self.stated.filled - CandidateSet::of(cells, self.geometry.digits())
    }

    /// Up to two, as the solver counts them under the record's rules.
    pub fn solutions(&self, statement: &Statement) -> Option<u64> {
        let grid = self
            .clues
            .filled()
            .keeping(statement.filled.occupied().iter().collect());
        let has_marks = statement.allowed != self.geometry.candidates();
        let marks = has_marks.then(|| statement.allowed.iter().collect::<Marks>());
        (self.count_solutions)(&self.clues.restated(Clues::new(grid, None, marks)))
    }
}

/// The puzzle as the solver reads it. This serves only to count solutions, never to judge a proof.
fn for_the_solver(grid: &Grid, rules: Option<&RawValue>) -> Result<Clues, String> {
    let clues = Clues::from(grid.clone());
    let Some(rules) = rules else { return Ok(clues) };
    let stated: RulesJson = serde_json::from_str(rules.get()).map_err(|error| error.to_string())?;
    let rules = stated.rules(grid.size());
    rules
        .and_then(|rules| clues.with_rules(rules))
        .map_err(|flaw| flaw.to_string())
}

pub fn digits_of(grid: &Grid) -> CandidateSet {
    grid.entries().collect()
}
