//! A forcing argument as pictures: one of the whole, and one for each line.

use std::iter::successors;

use super::width::grid::{Candidate, Candidates, Constraint};
use super::width::step::{Area, Arrow, Claim, Fact, Inference, Mark, Proof, Reason, Role, Sketch};
use super::{Telling, Thought, ThoughtKind};

impl Telling<'_> {
    /// The outermost level alone: inner chains drawn over it would contradict it.
    pub fn sketch(&self) -> Sketch {
        let is_outermost = |thought: &&Thought| match thought.kind {
            ThoughtKind::Supposed => thought.depth == 0,
            _ => thought.depth == 1,
        };
        let outermost = self.thoughts.iter().filter(is_outermost);
        let starts = outermost.clone().filter(|thought| thought.depth == 0);
        let is_split = starts.clone().count() > 1;
        let when = if is_split {
            "in the case that leads to it"
        } else {
            "under the supposition"
        };
        let start = |sketch: Sketch, thought: &Thought| match is_split {
            true => {
                let role = Role::new(
                    Mark::Supposed,
                    "case",
                    "the cases, supposed in turn: one of them holds",
                );
                sketch.mark(thought.fact.candidate, role.claiming(Claim::Case))
            }
            // The effect hides the supposed candidate's own mark.
            false => {
                let Candidate { cell, digit } = thought.fact.candidate;
                let role = Role::new(
                    Area::Base,
                    "start",
                    format!("the start, supposed to be {digit}"),
                );
                supposed(sketch.area(cell, role), thought)
            }
        };
        let sketch = outermost.fold(Sketch::default(), |sketch, thought| match thought.kind {
            ThoughtKind::Supposed => start(sketch, thought),
            ThoughtKind::Contradiction(last) => {
                self.contradiction(linked(sketch, thought, when), thought, last)
            }
            _ => thought
                .facts()
                .fold(linked(sketch, thought, when), |sketch, fact| {
                    followed(sketch, fact, when)
                }),
        });
        let numbered = self.thoughts.iter().zip(1..).filter(|(thought, _)| {
            is_outermost(thought) && !matches!(thought.kind, ThoughtKind::Contradiction(_))
        });
        let lines = numbered
            .map(|(thought, line)| (thought.fact.candidate, line))
            .collect();
        // One case's start is what another rules out.
        let sketch = starts
            .filter(|_| is_split)
            .fold(Sketch { lines, ..sketch }, start);
        sketch.because(match is_split {
            true => "follows in every case",
            false => "the supposition, since it leads to the contradiction",
        })
    }

    pub fn line_sketches(&self) -> Vec<Sketch> {
        self.thoughts
            .iter()
            .map(|thought| self.line_sketch(thought))
            .collect()
    }

    fn line_sketch(&self, thought: &Thought) -> Sketch {
        const WHEN: &str = "under what is supposed";
        let before = |thought: &&Thought| Some(&self.thoughts[thought.after?]);
        let standing = Vec::from_iter(successors(before(&thought), before));
        let sketch =
            standing
                .iter()
                .rfold(Sketch::default(), |sketch, earlier| match earlier.kind {
                    ThoughtKind::Supposed => supposed(sketch, earlier),
                    _ => earlier
                        .facts()
                        .fold(sketch, |sketch, fact| followed(sketch, fact, WHEN)),
                });
        let cells = thought.restriction().map(|it| self.empty_cells(it));
        let role = Role::new(Area::Base, "sum", "the cells of the clue or the sum");
        let sketch = linked(sketch, thought, WHEN).areas(cells, role);
        let Fact { candidate, holds } = thought.fact;
        let found = |holds| {
            let role = match holds {
                true => Role::new(Mark::Key, "found-true", "what this line finds true"),
                false => Role::new(Mark::Key, "found-false", "what this line finds false"),
            };
            role.claiming(Claim::Follows(holds))
        };
        let sketch = match thought.kind {
            ThoughtKind::Supposed => return supposed(sketch, thought),
            ThoughtKind::Contradiction(last) => return self.contradiction(sketch, thought, last),
            ThoughtKind::Inferred(Reason::Last(constraint)) => {
                let role = Role::new(Area::Base, "last", "where only one candidate is left");
                self.outlined(sketch, &[*constraint], role)
            }
            ThoughtKind::Inferred(Reason::Nested(proof)) if let Proof::Cover(cover) = &**proof => {
                let bases = Role::new(Area::Base, "base", "where the inner pattern lies");
                let covers = Role::new(Area::Cover, "cover", "where it acts");
                self.outlined(
                    self.outlined(sketch, &cover.bases, bases),
                    &cover.covers,
                    covers,
                )
            }
            ThoughtKind::Inferred(Reason::Clause(clause)) => {
                sketch.area(clause.source.cells, clause.source.role())
            }
            ThoughtKind::Inferred(_) | ThoughtKind::Concluded(_) => sketch,
        };
        let further = thought.further.iter();
        let sketch = further.fold(sketch, |sketch, lost| match holds {
            true => followed(sketch, Fact::off(lost), WHEN),
            false => sketch.mark(lost, found(false)),
        });
        sketch.mark(candidate, found(holds))
    }

    fn contradiction(&self, sketch: Sketch, thought: &Thought, last: &Inference) -> Sketch {
        let marked = |sketch: Sketch, members: Candidates, legend: &'static str, holds| {
            let role = Role::new(Mark::Contradiction, "contradiction", legend);
            sketch.marks(members.iter(), role.claiming(Claim::Follows(holds)))
        };
        let candidate = Candidates::from(last.fact.candidate);
        match last.reason {
            Reason::Last(emptied) => {
                let lost = thought.grounds.iter().map(|known| known.fact.candidate);
                let area = Role::new(
                    Area::Contradiction,
                    "emptied",
                    match emptied {
                        Constraint::Cell(_) => "would have no digit left".to_owned(),
                        Constraint::Place(_, digit) | Constraint::Peers(_, digit) => {
                            format!("would have no place left for {digit}")
                        }
                    },
                );
                let legend = "the contradiction: its last candidates would all be ruled out";
                marked(
                    self.outlined(sketch, &[emptied], area),
                    lost.collect(),
                    legend,
                    false,
                )
            }
            Reason::Rival(rival) => marked(
                sketch,
                candidate | rival,
                "the contradiction: rivals that would both be true",
                true,
            ),
            Reason::Clause(ref clause) => {
                let role = Role::new(
                    Mark::Contradiction,
                    "contradiction",
                    "the contradiction: the pattern does not allow all of this",
                );
                let facts = thought.grounds.iter().map(|known| known.fact);
                let sketch = sketch.area(clause.source.cells, clause.source.role());
                facts.fold(sketch, |sketch, Fact { candidate, holds }| {
                    sketch.mark(candidate, role.clone().claiming(Claim::Follows(holds)))
                })
            }
            Reason::Nested(_) => marked(
                sketch,
                candidate,
                "the contradiction: it would be both true and false",
                true,
            ),
        }
    }

    fn outlined(&self, sketch: Sketch, constraints: &[Constraint], role: Role<Area>) -> Sketch {
        let cells = constraints
            .iter()
            .map(|it| it.members(self.shape).occupied());
        sketch.areas(cells, role)
    }
}

fn supposed(sketch: Sketch, thought: &Thought) -> Sketch {
    let Fact { candidate, holds } = thought.fact;
    let role = match holds {
        true => Role::new(Mark::Supposed, "supposed", "supposed true"),
        false => Role::new(Mark::Supposed, "supposed-false", "supposed false"),
    };
    sketch.mark(candidate, role.claiming(Claim::Supposed(holds)))
}

fn followed(sketch: Sketch, Fact { candidate, holds }: Fact, when: &str) -> Sketch {
    let role = match holds {
        true => Role::new(Mark::On, "then-true", format!("true {when}")),
        false => Role::new(Mark::Off, "then-false", format!("false {when}")),
    };
    sketch.mark(candidate, role.claiming(Claim::Follows(holds)))
}

/// Adds what a line rests on, with links from the digits that ruled it out, and on to a single.
fn linked(mut sketch: Sketch, thought: &Thought, when: &str) -> Sketch {
    for known in &thought.grounds {
        let lost = known.fact.candidate;
        sketch = followed(sketch, known.fact, when);
        if let Some(rival) = known.rival {
            let role = Role::new(Arrow::Weak, "rules-out", "rules out");
            sketch = sketch.link(rival, lost, role.claiming(Claim::AtMostOne));
        }
        if let ThoughtKind::Inferred(Reason::Last(_)) = thought.kind {
            let role = Role::new(Arrow::Strong, "leaves", "leaves as the last candidate");
            sketch = sketch.link(lost, thought.fact.candidate, role);
        }
    }
    sketch
}
