//! What an Exocet implies, candidate by candidate, for chains to draw on.

use std::rc::Rc;

use super::prelude::*;
use super::{Exocet, Target, search};

/// A rule, and its breach.
type Wording = [&'static str; 2];

const SAME_DIGITS: Wording = [
    "base and targets match",
    "the Exocet's base and targets would hold different digits",
];
const DIFFERENT: Wording = [
    "the targets differ",
    "the Exocet's targets would hold the same digit",
];
const MIRROR: Wording = [
    "target and mirror match",
    "a target's digit would be missing from its mirror",
];
const CROSS_LINES: Wording = [
    "a base digit uses up its cross-lines",
    "a digit of the Exocet would lack a place in its base, its targets or a cross-line",
];

pub fn clauses(position: &Position) -> Vec<Clause> {
    let exocets = search::exocets(position);
    exocets
        .iter()
        .flat_map(|exocet| exocet.clauses(position))
        .collect()
}

impl Exocet {
    fn clauses(&self, position: &Position) -> Vec<Clause> {
        let (shape, marks) = (position.shape(), position.puzzle().possible());
        let (base, targets) = (self.base, self.target_cells());
        let source = Rc::new(ClauseSource {
            key: "exocet",
            legend: "an Exocet's base and targets, which hold the same two digits",
            cells: base | targets,
            introduction: self.introduction(),
        });
        let each = |cells: CellSet, digit: Digit| {
            let places = (cells & position.cells(digit)).iter();
            places.map(move |cell| Candidate::new(cell, digit))
        };
        let mut clauses = Vec::new();
        // If the candidate is true, so is one of the facts.
        let mut add = |candidate,
                       facts: &mut dyn Iterator<Item = Fact>,
                       mirrored: &[Target],
                       [rule, breach]: Wording| {
            clauses.push(Clause {
                facts: [Fact::off(candidate)].into_iter().chain(facts).collect(),
                proof: self.fillings(mirrored),
                source: Rc::clone(&source),
                rule,
                breach,
            });
        };
        for digit in self.digits {
            let placed = position.puzzle().placed().cells(digit);
            for (here, there) in [(base, targets), (targets, base)] {
                for held in each(here, digit).filter(|_| !placed.intersects(there)) {
                    add(
                        held,
                        &mut each(there, digit).map(Fact::on),
                        &[],
                        SAME_DIGITS,
                    );
                }
            }
            for target in self
                .targets
                .into_iter()
                .filter(|it| !placed.intersects(it.mirror))
            {
                for held in each(target.cell.into(), digit) {
                    add(
                        held,
                        &mut each(target.mirror, digit).map(Fact::on),
                        &[target],
                        MIRROR,
                    );
                }
            }
            let cleared = self.cleared_by(digit, &marks, shape);
            for held in each(base | targets, digit) {
                let is_target = targets.contains(held.cell);
                let out_of_sight = |cells: CellSet| cells - shape.peers(held.cell) - held.cell;
                for twin in each(out_of_sight(targets), digit).filter(|&it| is_target && held < it)
                {
                    add(held, &mut [Fact::off(twin)].into_iter(), &[], DIFFERENT);
                }
                for gone in each(out_of_sight(cleared - targets), digit) {
                    add(held, &mut [Fact::off(gone)].into_iter(), &[], CROSS_LINES);
                }
            }
        }
        clauses
    }
}
