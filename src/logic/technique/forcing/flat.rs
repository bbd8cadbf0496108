//! Arguments in which nothing is nested: Nishio, forcing chains and dynamic chains.

use std::cell::OnceCell;
use std::ops::ControlFlow;
use std::rc::Rc;

use itertools::Itertools;

use super::argument::{self, Argument, Split, Track};
use super::clauses::Clauses;
use super::merit::{Merit, gain, most_telling_first};
use super::width::implication::{
    Board, Cause, Literal, LiteralSet, Logic, Restrictions, Unit, agreed,
};
use super::width::step::Clause;
use super::width::technique::chains::Chains;
use super::width::technique::exotic::tridagon_clauses;
use super::width::technique::{Goal, Position, Sink, Technique};

/// What to spend on the clues of a position, before a choice among the refutations found so far.
const ENOUGH_NODES: usize = 30_000;

/// Follows every candidate by this logic.
pub struct Flat(pub Logic);

impl Technique for Flat {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        if self.0 == Logic::NISHIO && position.unused_by_templates().is_empty() {
            return ControlFlow::Continue(());
        }
        offer(self.0, &Clauses::default(), position, sink)
    }
}

/// Dynamic chains that also know that a tridagon needs a guardian.
pub struct TridagonChain;

impl Technique for TridagonChain {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let clauses = Clauses::from_iter(tridagon_clauses(position));
        if clauses.is_empty() {
            return ControlFlow::Continue(());
        }
        offer(Logic::DYNAMIC, &clauses, position, sink)
    }
}

fn offer(logic: Logic, clauses: &Clauses, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
    let board = position.board();
    let survey = Survey::new(&board, logic, clauses);
    let mut leads = match board.restrictions() {
        Some(restrictions) if logic.follows_clues && sink.goal() == Goal::First => {
            survey.first_refutations(restrictions)
        }
        _ => Vec::new(),
    };
    if leads.is_empty() {
        leads = survey.leads(&promising_units(&board, logic, position));
    }
    if sink.goal() == Goal::First {
        let mut scratch = Track::new(&board);
        let merits = leads.into_iter().map(|lead| {
            let (gain, size) = (gain(&board, lead.conclusion, &mut scratch), lead.size);
            (Merit { gain, size }, lead)
        });
        let best = merits.min_by(|a, b| a.0.rank(&b.0));
        leads = best.into_iter().map(|(_, lead)| lead).collect();
    } else {
        // Whatever places a candidate also removes its rivals.
        leads.retain(|lead| !lead.conclusion.is_on());
        leads.sort_by_key(|lead| lead.size);
    }
    leads.iter().try_for_each(|lead| {
        let effect = argument::effect(lead.conclusion, position.puzzle());
        sink.offer(effect, || survey.argument(lead))
    })
}

/// The units whose candidates may all lead to one conclusion.
fn promising_units(board: &Board, logic: Logic, position: &Position) -> Vec<Unit> {
    let units = board.all_units().filter(|&unit| board.left(unit).len() > 1);
    match logic {
        // Nishio is by definition one assumption that fails.
        Logic::NISHIO => Vec::new(),
        // Plain chains read both ways: they all rule a candidate out just if that rules them all out.
        Logic::CHAINS => {
            let excluders = Chains::Mixed.web(position).excluders(usize::MAX, position);
            let members = |unit| board.members(unit).map(Literal::candidate);
            units
                .filter(|&unit| !excluders.of_all(members(unit)).is_empty())
                .collect()
        }
        _ => units.collect(),
    }
}

/// The candidates that a lead follows.
#[derive(Clone, Copy)]
enum Cases<'a> {
    /// The conclusion's opposite, which ends in a clash.
    Opposite,
    /// Each of these implies the conclusion.
    Unit(Unit),
    Clause(&'a Rc<Clause>),
}

/// A conclusion, and how to reach it.
#[derive(Clone, Copy)]
struct Lead<'a> {
    conclusion: Literal,
    cases: Cases<'a>,
    size: usize,
}

/// What follows from each candidate, worked out when it is first asked for.
struct Survey<'a> {
    board: &'a Board<'a>,
    logic: Logic,
    clauses: &'a Clauses,
    candidates: Vec<Literal>,
    trails: Vec<OnceCell<Box<Track<'a>>>>,
}

impl<'a> Survey<'a> {
    fn new(board: &'a Board<'a>, logic: Logic, clauses: &'a Clauses) -> Self {
        let candidates = board.candidates().collect_vec();
        let trails = candidates.iter().map(|_| OnceCell::new()).collect();
        Self {
            board,
            logic,
            clauses,
            candidates,
            trails,
        }
    }

    fn trail(&self, candidate: Literal) -> &Track<'a> {
        let place = self.candidates.partition_point(|&other| other < candidate);
        self.trails[place].get_or_init(|| {
            let (mut trail, barred) = (Box::new(Track::new(self.board)), LiteralSet::default());
            (self.clauses).follow(&mut trail, self.board, self.logic, candidate, &barred);
            trail
        })
    }

    fn trails(&self, cases: Cases, conclusion: Literal) -> Vec<&Track<'a>> {
        match cases {
            Cases::Opposite => vec![self.trail(!conclusion)],
            Cases::Unit(unit) => self
                .board
                .members(unit)
                .map(|member| self.trail(member))
                .collect(),
            Cases::Clause(clause) => clause
                .facts
                .iter()
                .map(|fact| self.trail(fact.literal()))
                .collect(),
        }
    }

    /// To follow every candidate through the clues takes long, so this starts with those that are
    /// nearest to leaving a single, and stops when it has found some and spent enough.
    fn first_refutations(&self, restrictions: &Restrictions) -> Vec<Lead<'a>> {
        let suspects = most_telling_first(self.board);
        let (enough, mut leads) = (restrictions.nodes() + ENOUGH_NODES, Vec::new());
        for suspect in suspects {
            if !leads.is_empty() && restrictions.nodes() > enough {
                break;
            }
            let trail = self.trail(suspect);
            leads.extend(trail.clash().map(|_| Lead {
                conclusion: !suspect,
                cases: Cases::Opposite,
                size: size(trail, !suspect),
            }));
        }
        leads
    }

    /// The smallest lead for each conclusion. Where there are clauses, it must draw on one.
    fn leads(&self, units: &[Unit]) -> Vec<Lead<'a>> {
        let mut best: Vec<Option<Lead>> = vec![None; Literal::COUNT];
        let mut note = |conclusion: Literal, cases, trails: &[&Track]| {
            let size = trails.iter().map(|trail| size(trail, conclusion)).sum();
            let counts = || {
                self.clauses.is_empty()
                    || matches!(cases, Cases::Clause(_))
                    || trails.iter().any(|trail| has_lemma(trail, conclusion))
            };
            let slot = &mut best[conclusion.index()];
            if slot.is_none_or(|known| size < known.size) && counts() {
                *slot = Some(Lead {
                    conclusion,
                    cases,
                    size,
                });
            }
        };
        for &candidate in self.candidates.iter().filter(|_| self.logic.stops_at_clash) {
            let trail = self.trail(candidate);
            if trail.clash().is_some() {
                note(!candidate, Cases::Opposite, &[trail]);
            }
        }
        for cases in self
            .clauses
            .iter()
            .map(Cases::Clause)
            .chain(units.iter().copied().map(Cases::Unit))
        {
            let trails = self.trails(cases, Literal::default());
            let is_standing = |trail: &&Track| trail.clash().is_none();
            if trails.len() > 1 && trails.iter().all(is_standing) {
                agreed(&trails).for_each(|conclusion| note(conclusion, cases, &trails));
            }
        }
        best.into_iter().flatten().collect()
    }

    fn argument(&self, lead: &Lead) -> Argument {
        let trails = self.trails(lead.cases, lead.conclusion);
        let cases = trails.iter().map(|trail| match trail.clash() {
            Some(clash) => argument::case(trail, &[!clash, clash]),
            None => argument::case(trail, &[lead.conclusion]),
        });
        Argument {
            cases: cases.collect(),
            split: match lead.cases {
                Cases::Opposite => None,
                Cases::Unit(unit) => Some(Split::Constraint(self.board.constraint(unit))),
                Cases::Clause(clause) => Some(Split::Clause(Rc::clone(clause))),
            },
            conclusion: lead.conclusion.fact(),
        }
    }
}

/// The nodes that lead to the trail's clash, or else to the conclusion.
#[inline]
fn size(trail: &Track, conclusion: Literal) -> usize {
    let Some(clash) = trail.clash() else {
        return trail.size(conclusion);
    };
    let mut size = 0;
    trail.trace(&[!clash, clash], |_| size += 1);
    size
}

/// Whether one of those nodes follows by a lemma.
fn has_lemma(trail: &Track, conclusion: Literal) -> bool {
    let goals = trail
        .clash()
        .map_or([conclusion; 2], |clash| [!clash, clash]);
    let mut has_lemma = false;
    trail.trace(&goals, |node| {
        has_lemma |= matches!(node.cause, Cause::Lemma(_))
    });
    has_lemma
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::narrow::grid::{Puzzle, Size};
    use crate::testing::{generated, properties::stalls};

    #[test]
    fn no_forcing_chain_starts_from_a_unit_that_is_passed_over() {
        let (mut found, mut passed_over) = (0, 0);
        let grids = generated(Size::NINE, 13, 30).into_iter();
        for clues in grids.flat_map(|grid| stalls(&grid.into())).step_by(3) {
            let puzzle = Puzzle::new(&clues);
            let (position, clauses) = (Position::new(&puzzle), Clauses::default());
            let board = position.board();
            let survey = Survey::new(&board, Logic::CHAINS, &clauses);
            let promising = promising_units(&board, Logic::CHAINS, &position);
            let mut others = promising_units(&board, Logic::DYNAMIC, &position);
            others.retain(|unit| !promising.contains(unit));
            assert!(survey.leads(&others).is_empty(), "{puzzle:?}");
            found += survey.leads(&promising).len();
            passed_over += others.len();
        }
        assert!(found > 100 && passed_over > 100);
    }
}
