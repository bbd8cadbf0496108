//! What each form of proof shows. Every rule of inference that the checker trusts is here.

use super::Flaw;
use super::board::Board;
use super::format::{Case, Fact, Inference, Pair, Proof, Set, Text};
use crate::grid::{Candidate, Candidates, Cell, CellSet, Clues, Constraint, Digit, Shape};

/// The partial layouts that the exhaustion proofs of one record may try, in all.
const WORK_LIMIT: u64 = 50_000_000;

pub struct Prover<'a> {
    clues: &'a Clues,
    /// The puzzles that must have exactly one solution for the proofs so far to hold.
    premises: Vec<Clues>,
    work: u64,
}

impl<'a> Prover<'a> {
    pub fn new(clues: &'a Clues) -> Self {
        Self {
            clues,
            premises: Vec::new(),
            work: 0,
        }
    }

    pub fn premises(&self) -> &[Clues] {
        &self.premises
    }

    /// The board with all that the proof shows added to it.
    pub fn conclude(&mut self, proof: &Proof, board: Board) -> Result<Board, Flaw> {
        let sets = |names: &[Text<Set>]| {
            names
                .iter()
                .map(|name| members(name.0, board.shape))
                .collect::<Result<Vec<_>, _>>()
        };
        match proof {
            Proof::Cover { bases, covers } => Ok(count(&sets(bases)?, &sets(covers)?, board)),
            Proof::Deadly {
                pairs,
                bases,
                covers,
            } => {
                let mut bases = sets(bases)?;
                bases.push(self.guardians(pairs, board.shape)?);
                Ok(count(&bases, &sets(covers)?, board))
            }
            Proof::Net(cases) => self.by_cases(cases, board),
            Proof::Exhaustion { digit } => self.by_exhaustion(digit.0, board),
            Proof::Several(parts) => parts.iter().try_fold(board, |known, part| {
                let shown = self.conclude(part, board)?;
                Ok(Board {
                    on: known.on | shown.on,
                    off: known.off | shown.off,
                    ..board
                })
            }),
        }
    }

    /// One of the assumptions is true, so whatever holds in all the cases that survive is true.
    fn by_cases(&mut self, cases: &[Case], board: Board) -> Result<Board, Flaw> {
        let assumed: Vec<_> = cases.iter().map(|case| case.assume.0).collect();
        let everything = Candidates::all(board.shape);
        let mut common = match assumed[..] {
            // A lone assumption has its opposite as the other case, with nothing drawn from it.
            [lone] => board.with(lone.opposite()),
            _ if is_exhaustive(&assumed, &board) => Board {
                on: everything,
                off: everything,
                ..board
            },
            _ => return Err(Flaw::NotExhaustive),
        };
        for case in cases {
            let end = case
                .then
                .iter()
                .try_fold(board.with(case.assume.0), |known, inference| {
                    self.infer(inference, known)
                })?;
            if !end.is_contradictory() {
                common = Board {
                    on: common.on & end.on,
                    off: common.off & end.off,
                    ..board
                };
            }
        }
        Ok(common)
    }

    fn infer(&mut self, inference: &Inference, board: Board) -> Result<Board, Flaw> {
        let fact = inference.fact.0;
        let follows = match (inference.rival, inference.last, &inference.proof) {
            (Some(Text(rival)), None, None) => {
                !fact.holds
                    && rival.holds
                    && board.knows(rival)
                    && rival.candidate.is_rival(fact.candidate, board.shape)
            }
            (None, Some(Text(set)), None) => {
                let members = members(set, board.shape)?;
                fact.holds
                    && members.contains(fact.candidate)
                    && (members - fact.candidate).is_subset(&board.off)
            }
            (None, None, Some(proof)) => self.conclude(proof, board)?.knows(fact),
            _ => false,
        };
        if follows {
            Ok(board.with(fact))
        } else {
            Err(Flaw::DoesNotFollow(fact))
        }
    }

    /// The candidates of which one must be true, lest the pairs allow two solutions.
    fn guardians(&mut self, pairs: &[Pair], shape: Shape) -> Result<Candidates, Flaw> {
        let pattern: Candidates = pairs
            .iter()
            .flat_map(|pair| {
                pair.digits
                    .map(|digit| Candidate::new(pair.cell.0, digit.0))
            })
            .collect();
        let cells = pattern.occupied();
        if pairs.is_empty()
            || pattern.cells_with::<2>().len() != pairs.len()
            || !pattern.is_subset(&Candidates::all(shape))
        {
            return Err(Flaw::NotDeadly(
                "each must be a cell of its own with two digits of this grid".to_owned(),
            ));
        }
        // Then a component has as many of the pattern's digits as cells, and a swap keeps each once.
        for (component, digit) in shape
            .components()
            .flat_map(|component| Digit::all().map(move |digit| (component, digit)))
        {
            if !matches!((pattern.cells(digit) & component.cells()).len(), 0 | 2) {
                return Err(Flaw::NotDeadly(format!(
                    "{digit} is not in exactly two of them in {component}"
                )));
            }
        }
        let premise = self
            .start_that_allows(pattern)
            .ok_or_else(|| Flaw::NotDeadly("one of them may be a given".to_owned()))?;
        if !self.premises.contains(&premise) {
            self.premises.push(premise);
        }
        Ok(Candidates::of(cells, shape.digits()) - pattern)
    }

    /// The closest statement of the puzzle that both fillings would solve.
    fn start_that_allows(&self, pattern: Candidates) -> Option<Clues> {
        let (filled, cells) = (self.clues.filled(), pattern.occupied());
        if filled.filled().intersects(cells) {
            let givens = self
                .clues
                .givens()
                .filter(|givens| !givens.intersects(cells))?;
            return Some(filled.keeping(givens).into());
        }
        let is_within_marks = self
            .clues
            .marks()
            .is_none_or(|marks| pattern.is_subset(marks));
        Some(if is_within_marks {
            self.clues.clone()
        } else {
            (*filled).into()
        })
    }

    /// A solution lays the digit out once in every component, so a cell in no layout lacks it.
    fn by_exhaustion(&mut self, digit: Digit, board: Board) -> Result<Board, Flaw> {
        if !board.shape.digits().contains(digit) {
            return Err(Flaw::OffGrid(digit.to_string()));
        }
        let used = self.layouts(board.shape, 0, board.possible().cells(digit))?;
        Ok(Board {
            off: board.off | Candidates::of(board.shape.cells() - used, digit),
            ..board
        })
    }

    /// The cells of all the layouts within `free`, whose earlier rows are down to one cell each.
    fn layouts(&mut self, shape: Shape, row: usize, free: CellSet) -> Result<CellSet, Flaw> {
        self.work += 1;
        if self.work > WORK_LIMIT {
            return Err(Flaw::TooMuchWork);
        }
        if row == shape.size() {
            return Ok(free);
        }
        let choices = (0..shape.size())
            .map(|column| Cell::at(row, column))
            .filter(|&cell| free.contains(cell));
        choices
            .map(|cell| self.layouts(shape, row + 1, free - shape.peers(cell)))
            .collect()
    }
}

/// The counting argument. Each base holds at least one true candidate and each cover at most one,
/// so the weights (covers less bases) of the true candidates add up to `rank` at most.
fn count(bases: &[Candidates], covers: &[Candidates], board: Board) -> Board {
    let mut weights = [[0_i32; Digit::COUNT]; Cell::COUNT];
    let signed = bases
        .iter()
        .map(|set| (set, -1))
        .chain(covers.iter().map(|set| (set, 1)));
    let (mut rank, mut involved) = (0, Candidates::EMPTY);
    for (set, sign) in signed {
        set.iter()
            .for_each(|member| weights[member.cell.index()][member.digit.index()] += sign);
        (rank, involved) = (rank + sign, involved | *set);
    }
    let weight = |candidate: Candidate| weights[candidate.cell.index()][candidate.digit.index()];
    let fins: Candidates = (involved & board.possible())
        .iter()
        .filter(|&candidate| weight(candidate) < 0)
        .collect();
    // Were a rival of all the fins true, no true weight would be negative, and its own too much.
    let rivals_of_all = fins.iter().fold(board.possible(), |rivals, fin| {
        rivals & fin.rivals(board.shape)
    });
    let off: Candidates = rivals_of_all
        .iter()
        .filter(|&target| weight(target) > rank)
        .collect();
    // A negative rank needs a true fin. With no fin at all the board is impossible, and all follows.
    let on = match fins.len() {
        0 if rank < 0 => Candidates::all(board.shape),
        1 if rank < 0 => fins,
        _ => Candidates::EMPTY,
    };
    Board {
        on: board.on | on,
        off: board.off | off,
        ..board
    }
}

/// Whether there is a fact with its opposite, or all that a constraint has left.
fn is_exhaustive(assumed: &[Fact], board: &Board) -> bool {
    let [on, off] = [true, false].map(|holds| {
        assumed
            .iter()
            .filter(|fact| fact.holds == holds)
            .map(|fact| fact.candidate)
            .collect::<Candidates>()
    });
    let on_grid = on & Candidates::all(board.shape);
    let mut constraints = on_grid
        .iter()
        .flat_map(|candidate| Constraint::around(candidate, board.shape));
    on.intersects(&off)
        || constraints
            .any(|constraint| (constraint.members(board.shape) - on).is_subset(&board.off))
}

fn members(set: Set, shape: Shape) -> Result<Candidates, Flaw> {
    let constraint = match set {
        Set::Cell(cell) if shape.cells().contains(cell) => Constraint::Cell(cell),
        Set::Cell(cell) => return Err(Flaw::OffGrid(cell.to_string())),
        Set::Places {
            digit,
            kind,
            number,
        } => match shape.components_of_kind(kind).nth(number) {
            Some(component) if shape.digits().contains(digit) => {
                Constraint::Place(component, digit)
            }
            _ => {
                return Err(Flaw::OffGrid(format!(
                    "{digit} in {} {}",
                    kind.name(),
                    number + 1
                )));
            }
        },
    };
    Ok(constraint.members(shape))
}
