//! The cases of a forcing argument, cut into the lines that a reader follows.
//!
//! A line goes to each supposition, each digit placed, each inner step and each contradiction.
//! That a placed digit rules out its rivals is said where it is needed, by its line's number.

mod clues;
mod sketching;
mod wording;

use super::width;

pub use clues::restriction_behind;
pub use wording::absurdity;

use super::width::grid::{Candidate, Candidates, Constraint, Puzzle, Shape};
use super::width::step::{Case, Fact, Inference, Proof, Reason};

pub struct Telling<'a> {
    before: &'a Puzzle,
    shape: &'a Shape,
    thoughts: Vec<Thought<'a>>,
    /// What has been stated under the open suppositions.
    known: Vec<Known>,
}

/// A line, before it is put into words or drawn. Lines are referred to by their index.
struct Thought<'a> {
    depth: usize,
    fact: Fact,
    /// What else it rules out, if it rests on a clue.
    further: Candidates,
    kind: ThoughtKind<'a>,
    /// What it rests on, other than the position.
    grounds: Vec<Known>,
    /// The last line before it that still stands.
    after: Option<usize>,
}

impl Thought<'_> {
    fn facts(&self) -> impl Iterator<Item = Fact> {
        self.further.iter().map(Fact::off).chain([self.fact])
    }
}

#[derive(Clone, Copy)]
enum ThoughtKind<'a> {
    Supposed,
    Inferred(&'a Reason),
    /// The end of an inner argument, which starts on this line.
    Concluded(usize),
    /// The inference states the opposite of something known.
    Contradiction(&'a Inference),
}

#[derive(Clone, Copy)]
struct Known {
    fact: Fact,
    /// The line that states it, or else the line that places `rival`.
    line: usize,
    rival: Option<Candidate>,
}

impl<'a> Telling<'a> {
    pub fn of(cases: &'a [Case], before: &'a Puzzle) -> Self {
        let mut telling = Self {
            before,
            shape: before.shape(),
            thoughts: Vec::new(),
            known: Vec::new(),
        };
        cases.iter().for_each(|case| telling.follow(case, 0));
        telling
    }

    fn follow(&mut self, case: &'a Case, depth: usize) {
        let outer = self.known.len();
        self.state(depth, case.assumption, ThoughtKind::Supposed, Vec::new());
        if let Some((last, others)) = case.inferences.split_last() {
            others
                .iter()
                .for_each(|inference| self.infer(inference, depth + 1));
            self.finish(last, depth + 1);
        }
        self.known.truncate(outer);
    }

    fn infer(&mut self, Inference { fact, reason }: &'a Inference, depth: usize) {
        let fact = *fact;
        if self.join_last_line(fact, reason, depth) {
            return;
        }
        match reason {
            Reason::Rival(rival) => self.known.extend(self.denied(fact, *rival)),
            Reason::Nested(proof) if let Proof::Net(cases) = &**proof => {
                let start = self.thoughts.len();
                cases.iter().for_each(|case| self.follow(case, depth));
                self.state(depth, fact, ThoughtKind::Concluded(start), Vec::new());
            }
            _ => self.state(
                depth,
                fact,
                ThoughtKind::Inferred(reason),
                self.grounds(fact, reason),
            ),
        }
    }

    /// A case's last inference gets a line whatever it is.
    fn finish(&mut self, last: &'a Inference, depth: usize) {
        let Inference { fact, reason } = last;
        let Some(opposite) = self.find(!*fact) else {
            return match reason {
                Reason::Rival(_) => self.state(
                    depth,
                    *fact,
                    ThoughtKind::Inferred(reason),
                    self.grounds(*fact, reason),
                ),
                _ => self.infer(last, depth),
            };
        };
        let mut grounds = match reason {
            Reason::Nested(_) if restriction_behind(reason).is_none() => {
                self.infer(last, depth);
                Vec::from_iter(self.find(*fact))
            }
            _ => self.grounds(*fact, reason),
        };
        grounds.push(opposite);
        self.state(depth, *fact, ThoughtKind::Contradiction(last), grounds);
    }

    fn state(&mut self, depth: usize, fact: Fact, kind: ThoughtKind<'a>, grounds: Vec<Known>) {
        let after = self.known.iter().rfind(|known| known.rival.is_none());
        let (after, line) = (after.map(|known| known.line), self.thoughts.len());
        self.thoughts.push(Thought {
            depth,
            fact,
            further: Candidates::EMPTY,
            kind,
            grounds,
            after,
        });
        self.known.push(Known {
            fact,
            line,
            rival: None,
        });
    }

    fn find(&self, fact: Fact) -> Option<Known> {
        self.known.iter().rfind(|known| known.fact == fact).copied()
    }

    fn denied(&self, fact: Fact, rival: Candidate) -> Option<Known> {
        let line = self.find(Fact::on(rival))?.line;
        Some(Known {
            fact,
            line,
            rival: Some(rival),
        })
    }

    fn grounds(&self, fact: Fact, reason: &Reason) -> Vec<Known> {
        if let Some(restriction) = restriction_behind(reason) {
            return self.known_of(restriction);
        }
        let members = |constraints: &[Constraint]| Constraint::union(constraints, self.shape);
        let mut needed = match reason {
            Reason::Rival(rival) => return Vec::from_iter(self.denied(fact, *rival)),
            Reason::Clause(clause) => {
                return clause
                    .denials(fact)
                    .filter_map(|denial| self.find(denial))
                    .collect();
            }
            Reason::Last(constraint) => constraint.members(self.shape) - fact.candidate,
            Reason::Nested(proof) => match &**proof {
                Proof::Cover(cover) => members(&cover.bases) - members(&cover.covers),
                _ => Candidates::EMPTY,
            },
        };
        let is_needed = |known: &&Known| {
            let is_needed = !known.fact.holds && needed.contains(known.fact.candidate);
            if is_needed {
                needed.remove(known.fact.candidate);
            }
            is_needed
        };
        self.known.iter().filter(is_needed).copied().collect()
    }
}
