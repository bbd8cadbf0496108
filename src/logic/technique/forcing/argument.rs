//! A forcing step's pattern: just the implications that its conclusion rests on.

use std::rc::Rc;

use itertools::Itertools;

use super::telling::{self, Telling};
use super::width::grid::{Candidate, Candidates, Constraint, Puzzle, Shape};
use super::width::implication::{Board, Cause, Literal, Origin, Trail};
use super::width::step::{
    Case, Clause, ClauseSource, Effect, Fact, Inference, Line, Pattern, Proof, Reason, Scene,
    Sketch, SumProof, words,
};

/// A trail whose lemmas carry their reasons.
pub type Track<'a> = Trail<'a, Reason>;

#[derive(Debug)]
pub struct Argument {
    pub cases: Vec<Case>,
    /// Without one, a lone case fails.
    pub split: Option<Split>,
    pub conclusion: Fact,
}

/// The candidates that the cases assume, of which one is true.
#[derive(Debug)]
pub enum Split {
    Constraint(Constraint),
    Clause(Rc<Clause>),
}

pub fn effect(conclusion: Literal, puzzle: &Puzzle) -> Effect {
    match conclusion.is_on() {
        true => Effect::placing(conclusion.candidate(), puzzle),
        false => Effect::removing(conclusion.candidate(), puzzle),
    }
}

/// The part of a trail that leads to the goals.
pub fn case(trail: &Track, goals: &[Literal]) -> Case {
    let mut inferences = Vec::new();
    trail.trace(goals, |node| {
        let reason = match node.cause {
            Cause::Assumed => return,
            Cause::Rival(rival) => Reason::Rival(rival.candidate()),
            Cause::Last(unit) => Reason::Last(trail.start().constraint(unit)),
            Cause::Restriction(number) => {
                Reason::Nested(Proof::Sum(restriction(trail.start(), number)).into())
            }
            Cause::Lemma(number) => trail.lemma(number).detail.clone(),
        };
        let fact = node.literal.fact();
        inferences.push(Inference { fact, reason });
    });
    if trail.start().restrictions().is_some() {
        // In the order of discovery, what one clue rules out stands together and shares a line.
        inferences.sort_by_key(|inference| trail.place(inference.fact.literal()));
    }
    // The cases of a trace take most of the memory that a hard puzzle needs.
    inferences.shrink_to_fit();
    Case {
        assumption: trail.nodes()[0].literal.fact(),
        inferences,
    }
}

fn restriction(board: &Board, number: u16) -> SumProof {
    match board.restrictions().map(|all| all.get(number)) {
        Some((cells, &Origin::Clue(clue))) => SumProof {
            clue: Some(board.shape().rules().clues[clue].clone()),
            ..SumProof::within(cells.iter().copied())
        },
        Some((_, Origin::Sum(remainder))) => SumProof::of([remainder.sum.clone()]),
        None => SumProof::of([]),
    }
}

/// The proofs nested directly within a case. A clue is a rule of the puzzle, and so is none.
pub fn lemmas(case: &Case) -> impl Iterator<Item = &Proof> {
    case.inferences
        .iter()
        .filter_map(|inference| match &inference.reason {
            Reason::Nested(proof) if !matches!(**proof, Proof::Sum(_)) => Some(&**proof),
            _ => None,
        })
}

/// The clauses that a case draws on, at any depth.
pub fn clauses(case: &Case) -> Vec<&Clause> {
    let own = case
        .inferences
        .iter()
        .filter_map(|inference| match &inference.reason {
            Reason::Clause(clause) => Some(&**clause),
            _ => None,
        });
    own.chain(inner_cases(case).flat_map(clauses)).collect()
}

/// The cases nested directly within a case.
pub fn inner_cases(case: &Case) -> impl Iterator<Item = &Case> {
    lemmas(case).flat_map(|proof| match proof {
        Proof::Net(cases) => cases.as_slice(),
        _ => &[],
    })
}

/// The facts that a case states, at any depth.
pub fn size(case: &Case) -> usize {
    1 + case.inferences.len() + inner_cases(case).map(size).sum::<usize>()
}

/// The lines that a case takes to tell: a rival that is ruled out gets none of its own.
pub fn length(case: &Case) -> usize {
    let is_told = |inference: &&Inference| !matches!(inference.reason, Reason::Rival(_));
    let told = case.inferences.iter().rev().skip(1).filter(is_told).count();
    2 + told + inner_cases(case).map(length).sum::<usize>()
}

/// How many assumptions are open at once, at most.
pub fn depth(case: &Case) -> usize {
    1 + inner_cases(case).map(depth).max().unwrap_or(0)
}

/// The candidates that a case takes to be false without saying why.
pub fn relies_on(case: &Case, shape: &Shape) -> Candidates {
    let members = |constraints: &[Constraint]| Constraint::union(constraints, shape);
    let mut needed: Candidates = inner_cases(case)
        .map(|inner| relies_on(inner, shape))
        .collect();
    for Inference { fact, reason } in &case.inferences {
        match reason {
            Reason::Last(constraint) => needed |= constraint.members(shape) - fact.candidate,
            Reason::Clause(clause) => {
                let denied = clause.denials(*fact).filter(|denial| !denial.holds);
                denied.for_each(|denial| needed.insert(denial.candidate));
            }
            _ => {}
        }
        if let Some(restriction) = telling::restriction_behind(reason) {
            needed |= restriction.members(shape);
        }
    }
    for proof in lemmas(case) {
        if let Proof::Cover(cover) = proof {
            needed |= members(&cover.bases) - members(&cover.covers);
        }
    }
    needed - stated(case, false)
}

/// The candidates that the case itself says are true, or are false.
fn stated(case: &Case, holds: bool) -> Candidates {
    let mut candidates = Candidates::EMPTY;
    let facts = case.inferences.iter().map(|inference| inference.fact);
    for fact in facts
        .chain([case.assumption])
        .filter(|fact| fact.holds == holds)
    {
        candidates.insert(fact.candidate);
    }
    candidates
}

impl Argument {
    /// The patterns that it draws on.
    fn sources(&self) -> impl Iterator<Item = &ClauseSource> {
        let split = match &self.split {
            Some(Split::Clause(clause)) => Some(&**clause),
            _ => None,
        };
        let all = split.into_iter().chain(self.cases.iter().flat_map(clauses));
        all.map(|clause| &*clause.source)
            .unique_by(|source| &source.introduction)
    }

    /// Only a constraint can split a net. So suppose the opposite of the conclusion: each case
    /// then fails, and leaves the clause with nothing.
    fn proof_by(&self, clause: &Rc<Clause>) -> Proof {
        let failing = self.cases.iter().map(|case| Inference {
            fact: !case.assumption,
            reason: Reason::Nested(Proof::Net(vec![case.clone()]).into()),
        });
        let last = Inference {
            fact: clause.facts[0],
            reason: Reason::Clause(Rc::clone(clause)),
        };
        Proof::Net(vec![Case {
            assumption: !self.conclusion,
            inferences: failing.chain([last]).collect(),
        }])
    }
}

impl Pattern for Argument {
    fn variant(&self) -> Option<&'static str> {
        let case = self.cases.first()?;
        let is_flat = lemmas(case).next().is_none();
        match (&self.split, depth(case)) {
            (Some(Split::Clause(_)), _) => Some("guardians"),
            (Some(Split::Constraint(Constraint::Cell(_))), _) => Some("cell"),
            (Some(_), _) => Some("region"),
            (None, 1) if is_flat && !clauses(case).is_empty() => Some("contradiction"),
            // With one digit it is a Nishio, which has no finer name.
            (None, _) if is_flat => stated(case, false)
                .digits_used()
                .single()
                .is_none()
                .then_some("contradiction"),
            (None, 1) => Some("inner patterns"),
            (None, 2) => Some("inner chains"),
            (None, _) => Some("doubly nested"),
        }
    }

    fn sentence(&self, scene: Scene) -> String {
        let assumed = self.cases.iter().map(|case| case.assumption.candidate);
        let conclusion = scene.effect.conclusion();
        let sources = self
            .sources()
            .map(|source| source.introduction.clone() + " ");
        sources.collect::<String>()
            + &match self.split {
                Some(Split::Clause(_)) => {
                    format!("Each guardian leads to the same result. So {conclusion}.")
                }
                Some(Split::Constraint(Constraint::Cell(cell))) => format!(
                    "{cell} is {}, and each case leads to the same result. So {conclusion}.",
                    words::or(assumed.map(|candidate| candidate.digit))
                ),
                Some(Split::Constraint(Constraint::Place(home, digit))) => format!(
                    "In {home}, {digit} fits only in {}, and each case leads to the same result. So {conclusion}.",
                    words::or(assumed.map(|candidate| candidate.cell))
                ),
                _ => {
                    let Candidate { cell, digit } = self.conclusion.candidate;
                    let last = self.cases.iter().filter_map(|case| case.inferences.last());
                    format!(
                        "If {cell} were {digit}, {}. So {conclusion}.",
                        words::and(last.map(telling::absurdity))
                    )
                }
            }
    }

    fn argument(&self, scene: Scene) -> Vec<Line> {
        Telling::of(&self.cases, scene.before).lines()
    }

    fn argument_length(&self) -> usize {
        self.cases.iter().map(length).sum()
    }

    fn argument_sketches(&self, scene: Scene) -> Vec<Sketch> {
        Telling::of(&self.cases, scene.before).line_sketches()
    }

    fn proof(&self, _: Scene) -> Option<Proof> {
        Some(match &self.split {
            Some(Split::Clause(clause)) => self.proof_by(clause),
            _ => Proof::Net(self.cases.clone()),
        })
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        let sketch = Telling::of(&self.cases, scene.before).sketch();
        self.sources().fold(sketch, |sketch, source| {
            sketch.area(source.cells, source.role())
        })
    }
}
