//! A supposition through clues in words, as a proof and as a picture; and phrases about clues.

use std::rc::Rc;

use itertools::{Itertools, iproduct};

use super::supposition::{DeadEnd, Move, Trigger};
use super::width::grid::{Candidate, Candidates, Cell, CellSet, Constraint, DigitSet, Part, Shape};
use super::width::step::{
    Area, Case, Claim, Fact, Inference, Mark, Pattern, Proof, Reason, Role, Scene, Sketch,
    SumProof, words,
};
use crate::game::rule::Layout;
use crate::game::{Clue, Marks, Size};

/// What the clue asks, as the start of a sentence.
pub fn gist(clue: &Clue, size: Size) -> String {
    words::capitalized((clue.rule.gist)(clue, size))
}

/// The gist, and the ways to meet a part that these digits leave.
pub fn grounds(part: &Part, digits: &[DigitSet], shape: &Shape) -> String {
    let ways = part.restriction.reason(digits).unwrap_or_else(|| {
        let pairs = iproduct!(digits[0], digits[1])
            .filter(|&(one, other)| part.restriction.holds(&[one, other]));
        let pairs = pairs.map(|(one, other)| words::braces(DigitSet::from(one) | other));
        format!(
            "{} can only hold {}",
            words::and(part.cells),
            words::or(pairs.sorted().dedup())
        )
    });
    let sentences = [gist(part.clue(shape), shape.rules().size), ways];
    sentences
        .iter()
        .filter(|it| !it.is_empty())
        .map(|it| format!("{it}."))
        .join(" ")
}

pub fn nudge(clue: &Clue, cells: CellSet) -> String {
    match clue.rule.layout {
        Layout::Grid => format!("Try {clue} around {}.", words::and(cells)),
        _ => format!("Look at {clue}."),
    }
}

pub fn clue_area(clue: &Clue) -> Role<Area> {
    Role::new(Area::Base, "clue", clue.to_string())
}

/// `3 or 5`, or `not 4` if that is shorter.
pub fn holding(held: DigitSet, lacking: DigitSet) -> String {
    match held.len() <= lacking.len().max(2) || lacking.is_empty() {
        true => words::or(held),
        false => format!("not {}", words::or(lacking)),
    }
}

/// `r1c1 and r1c2 are not 4 and r2c1 is 3`, from what each cell is.
pub fn states(cells: impl IntoIterator<Item = (Cell, String)>) -> String {
    let by_words = cells
        .into_iter()
        .map(|(cell, words)| (words, cell))
        .into_grouping_map()
        .fold(CellSet::EMPTY, |cells, _, cell| cells | cell);
    let in_order = by_words
        .into_iter()
        .sorted_by_key(|(words, cells)| (cells.first(), words.clone()));
    let clauses = in_order.map(|(words, cells)| match cells.single() {
        Some(cell) => format!("{cell} is {words}"),
        None => format!("{} are {words}", words::and(cells)),
    });
    words::and(clauses)
}

#[derive(Debug)]
pub struct Refutation {
    /// The first is the supposition.
    moves: Vec<Move>,
    dead_end: DeadEnd,
    /// The position where it was found. Elsewhere a cell may have fewer digits, but never more.
    marks: Box<Marks>,
}

impl Refutation {
    pub fn new(moves: Vec<Move>, dead_end: DeadEnd, marks: &Marks) -> Self {
        let marks = Box::new(marks.clone());
        Self {
            moves,
            dead_end,
            marks,
        }
    }

    /// To find a clue unmet is a move too.
    pub fn length(&self) -> usize {
        self.moves.len() + usize::from(matches!(self.dead_end, DeadEnd::Unmet(_)))
    }

    /// Those that it draws on, by their places in `Shape::parts`.
    pub fn parts(&self) -> impl Iterator<Item = usize> {
        let last = match self.dead_end {
            DeadEnd::Unmet(part) => Some(Trigger::Part(part)),
            DeadEnd::Emptied(_) => None,
        };
        let triggers = self.moves.iter().map(|it| it.trigger).chain(last);
        triggers.filter_map(|trigger| match trigger {
            Trigger::Part(part) => Some(part),
            _ => None,
        })
    }

    fn supposed(&self) -> Candidate {
        placed_by(self.moves[0].trigger).expect("the first move is the supposition")
    }

    /// What is emptied in the end. For a clue that is not met, any of its cells would do.
    fn emptied(&self, shape: &Shape) -> Constraint {
        match self.dead_end {
            DeadEnd::Emptied(constraint) => constraint,
            DeadEnd::Unmet(part) => {
                let cells = &shape.parts()[part].restriction.cells;
                Constraint::Cell(
                    cells
                        .iter()
                        .copied()
                        .min_by_key(|&cell| self.marks[cell].len())
                        .unwrap_or(cells[0]),
                )
            }
        }
    }
}

fn placed_by(trigger: Trigger) -> Option<Candidate> {
    match trigger {
        Trigger::Supposed(placed) | Trigger::Last(placed, _) => Some(placed),
        Trigger::Part(_) => None,
    }
}

/// Its clue, and for a rule about the whole grid, where it is applied.
fn name(part: &Part, shape: &Shape) -> String {
    match part.clue(shape) {
        clue if clue.rule.layout == Layout::Grid => {
            format!("{clue}, between {}", words::and(part.cells))
        }
        clue => clue.to_string(),
    }
}

impl Pattern for Refutation {
    fn sentence(&self, scene: Scene) -> String {
        let (shape, mut marks) = (scene.before.shape(), (*self.marks).clone());
        let (mut sentences, mut told) = (Vec::new(), Vec::new());
        let name_of = |it: &Move| match it.trigger {
            Trigger::Part(part) => Some(name(&shape.parts()[part], shape)),
            _ => None,
        };
        for moves in self
            .moves
            .chunk_by(|one, next| name_of(one).is_some() && name_of(one) == name_of(next))
        {
            let (trigger, removed) = (
                moves[0].trigger,
                moves.iter().map(|it| it.removed).collect::<Candidates>(),
            );
            removed.iter().for_each(|it| marks[it.cell] -= it.digit);
            let Some(Candidate { cell, digit }) = placed_by(trigger) else {
                // One digit that goes is what the next move turns on.
                let state = |cell| match removed.digits(cell).single() {
                    Some(digit) => (cell, format!("not {digit}")),
                    None => {
                        told.extend(marks[cell].single().map(|_| cell));
                        (cell, holding(marks[cell], removed.digits(cell)))
                    }
                };
                let states = states(removed.occupied().iter().map(state));
                sentences.push(format!(
                    "By {}, {states}.",
                    name_of(&moves[0]).unwrap_or_default()
                ));
                continue;
            };
            marks[cell] = digit.into();
            let peers = words::and(removed.cells(digit) - cell);
            let clearing = if peers.is_empty() {
                peers.clone()
            } else {
                format!(", which takes {digit} from {peers}")
            };
            sentences.push(match trigger {
                Trigger::Last(_, Constraint::Place(home, _)) => {
                    format!("Then {home} has only {cell} for {digit}{clearing}.")
                }
                Trigger::Last(..) if told.contains(&cell) => {
                    format!("The {digit} in {cell} takes that digit from {peers}.")
                }
                Trigger::Last(..) => format!("Then {cell} can only be {digit}{clearing}."),
                _ => format!("Suppose {cell} is {digit}{clearing}."),
            });
        }
        sentences.push(match self.dead_end {
            DeadEnd::Emptied(Constraint::Place(home, digit)) => {
                format!("Now {home} has no place for {digit}.")
            }
            DeadEnd::Emptied(cell) => format!("Now {cell} has no digit left."),
            DeadEnd::Unmet(part) => {
                let part = &shape.parts()[part];
                let is_shown =
                    |&cell: &Cell| part.cells.len() <= 4 || marks[cell] != self.marks[cell];
                let state = |cell| format!("{cell} {}", words::braces(marks[cell]));
                let cells = words::and(part.cells.iter().filter(is_shown).map(state));
                format!(
                    "That leaves {cells}, with no way to meet {}.",
                    name(part, shape)
                )
            }
        });
        let Candidate { cell, digit } = self.supposed();
        format!("{} So {cell} cannot be {digit}.", sentences.join(" "))
    }

    fn nudge(&self, scene: Scene) -> Option<String> {
        let shape = scene.before.shape();
        let clue = shape.parts()[self.parts().next()?].clue(shape);
        Some(format!(
            "Try each digit of {} against {clue}.",
            self.supposed().cell
        ))
    }

    fn proof(&self, scene: Scene) -> Option<Proof> {
        let (shape, mut inferences) = (scene.before.shape(), Vec::new());
        let by_part = |part: usize| {
            Reason::Nested(Rc::new(Proof::Sum(SumProof::within(
                shape.parts()[part].cells,
            ))))
        };
        let off = |removed: Candidates, reason: Reason| {
            removed.iter().map(move |it| Inference {
                fact: Fact::off(it),
                reason: reason.clone(),
            })
        };
        let last = |it, constraint| Inference {
            fact: Fact::on(it),
            reason: Reason::Last(constraint),
        };
        for &Move { trigger, removed } in &self.moves {
            if let Trigger::Last(it, constraint) = trigger {
                inferences.push(last(it, constraint));
            }
            inferences.extend(off(
                removed,
                match trigger {
                    Trigger::Supposed(it) | Trigger::Last(it, _) => Reason::Rival(it),
                    Trigger::Part(part) => by_part(part),
                },
            ));
        }
        let emptied = self.emptied(shape);
        if let DeadEnd::Unmet(part) = self.dead_end {
            let gone: Candidates = self.moves.iter().map(|it| it.removed).collect();
            inferences.extend(off(
                (emptied.members(shape) & scene.before.possible()) - gone,
                by_part(part),
            ));
        }
        inferences.push(last(emptied.members(shape).iter().next()?, emptied));
        Some(Proof::Net(vec![Case {
            assumption: Fact::on(self.supposed()),
            inferences,
        }]))
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        let shape = scene.before.shape();
        let (broken, legend) = match self.dead_end {
            DeadEnd::Emptied(it) => (it.members(shape).occupied(), "where nothing would be left"),
            DeadEnd::Unmet(part) => (shape.parts()[part].cells, "the clue that could not be met"),
        };
        let clues = self
            .parts()
            .unique()
            .map(|part| shape.parts()[part].cells)
            .filter(|&cells| cells != broken);
        let supposed =
            Role::new(Mark::Supposed, "start", "supposed true").claiming(Claim::Supposed(true));
        let mut sketch = Sketch::default()
            .areas(
                clues,
                Role::new(Area::Base, "clue", "a clue that passes it on"),
            )
            .area(broken, Role::new(Area::Contradiction, "emptied", legend))
            .mark(self.supposed(), supposed);
        for &Move { trigger, removed } in &self.moves {
            // That a cell with a digit has no other goes without showing.
            let own = placed_by(trigger).map(|it| Candidates::of(it.cell, shape.digits()));
            let removed =
                (removed & *scene.before.candidates()) - own.unwrap_or_default() - self.supposed();
            if let Trigger::Last(it, _) = trigger {
                sketch = sketch.mark(
                    it,
                    Role::new(Mark::On, "then-true", "then true").claiming(Claim::Follows(true)),
                );
            }
            sketch = sketch.mark(
                removed,
                Role::new(Mark::Off, "then-false", "then false").claiming(Claim::Follows(false)),
            );
            if let Some(placed) = placed_by(trigger) {
                sketch = removed
                    .iter()
                    .fold(sketch, |sketch, peer| sketch.weak(placed, peer));
            }
        }
        sketch.because("it leads to a dead end")
    }
}
