//! The lines of a forcing argument in words.

use itertools::Itertools;

use super::clues::breach;
use super::width::grid::{Candidate, Constraint};
use super::width::step::{Cover, Fact, Inference, Line, Proof, Reason, words};
use super::{Known, Telling, Thought, ThoughtKind, restriction_behind};

impl Telling<'_> {
    pub fn lines(&self) -> Vec<Line> {
        let line = |(index, thought): (usize, &Thought)| Line {
            depth: thought.depth,
            text: self.text(index, thought),
        };
        self.thoughts.iter().enumerate().map(line).collect()
    }

    fn text(&self, index: usize, thought: &Thought) -> String {
        if let Some(restriction) = thought.restriction() {
            return self.clue_line(index, restriction);
        }
        let (fact, grounds) = (spoken(thought.fact), &thought.grounds);
        let lines = || words::and(grounds.iter().map(|known| known.line + 1).sorted());
        match thought.kind {
            ThoughtKind::Supposed if thought.depth > 0 => format!("Suppose further that {fact}."),
            ThoughtKind::Supposed => format!("Suppose {fact}."),
            ThoughtKind::Inferred(Reason::Rival(_)) => {
                format!(
                    "So {fact}{}.",
                    grounds.iter().map(|it| self.source(it)).join("")
                )
            }
            ThoughtKind::Inferred(Reason::Last(constraint)) => {
                match (constraint, self.losses(grounds, Some(*constraint))) {
                    (Constraint::Place(home, _), None) => {
                        format!("{fact}, the only place in {home}.")
                    }
                    (Constraint::Place(home, _), Some(losses)) => {
                        format!("{fact}, the last place in {home}: not {losses}.")
                    }
                    (_, None) => format!("{fact}, its only candidate."),
                    (_, Some(losses)) => format!("{fact}, since it cannot be {losses}."),
                }
            }
            ThoughtKind::Inferred(Reason::Nested(proof)) => match &**proof {
                Proof::Cover(cover) => match self.losses(grounds, None) {
                    Some(losses) => format!("With no {losses}, {}. So {fact}.", lock(cover)),
                    None => format!("Here {}. So {fact}.", lock(cover)),
                },
                _ => format!("{fact}."),
            },
            ThoughtKind::Inferred(Reason::Clause(clause)) => {
                format!("{fact}, as {}{}.", clause.rule, cited(grounds))
            }
            ThoughtKind::Concluded(start) if start + 2 == index => {
                format!("So {fact} (lines {} and {index}).", start + 1)
            }
            ThoughtKind::Concluded(start) => format!("So {fact} (lines {} to {index}).", start + 1),
            ThoughtKind::Contradiction(last) => match last.reason {
                Reason::Clause(_) => format!("But then {}{}.", absurdity(last), cited(grounds)),
                Reason::Last(emptied) => {
                    let losses = self
                        .losses(grounds, Some(emptied))
                        .map(|it| format!(": not {it}"));
                    format!(
                        "But then {}{}.",
                        absurdity(last),
                        losses.unwrap_or_default()
                    )
                }
                Reason::Rival(rival)
                    if let Some(sight) =
                        words::sight(rival.cell, last.fact.candidate.cell, self.shape) =>
                {
                    format!("But then {} (lines {}, {sight}).", absurdity(last), lines())
                }
                _ => format!("But then {} (lines {}).", absurdity(last), lines()),
            },
        }
    }

    /// What has gone, and by which lines: `2 or 7 (line 3), nor 5 (line 4)`. Within one
    /// constraint, a digit or a cell is enough to name a candidate.
    fn losses(&self, grounds: &[Known], within: Option<Constraint>) -> Option<String> {
        let name = |known: &Known| {
            let Candidate { cell, digit } = known.fact.candidate;
            match within {
                Some(Constraint::Cell(_)) => digit.to_string(),
                Some(Constraint::Place(..)) => cell.to_string(),
                _ => format!("{digit} in {cell}"),
            }
        };
        let sorted = grounds
            .iter()
            .sorted_by_key(|known| (known.line, known.fact));
        let by_source = sorted.chunk_by(|known| self.source(known));
        let mut clauses = by_source
            .into_iter()
            .map(|(source, lost)| format!("{}{source}", words::or(lost.map(name))));
        (!grounds.is_empty()).then(|| clauses.join(", nor "))
    }

    /// ` (line 3)`, or ` (line 3, by a knight's move)`.
    fn source(&self, known: &Known) -> String {
        let cell = known.fact.candidate.cell;
        match known
            .rival
            .and_then(|rival| words::sight(rival.cell, cell, self.shape))
        {
            Some(sight) => format!(" (line {}, {sight})", known.line + 1),
            None => format!(" (line {})", known.line + 1),
        }
    }
}

/// The contradiction that a case's last inference makes.
pub fn absurdity(Inference { fact, reason }: &Inference) -> String {
    let Candidate { cell, digit } = fact.candidate;
    match reason {
        Reason::Last(Constraint::Cell(_)) => format!("no digit would fit {cell}"),
        Reason::Last(Constraint::Place(home, _)) => {
            format!("{home} would have no place for {digit}")
        }
        Reason::Rival(rival) if rival.cell == cell => {
            format!("{cell} would be both {digit} and {}", rival.digit)
        }
        Reason::Rival(rival) => format!(
            "{cell} and {}, which see each other, would both be {digit}",
            rival.cell
        ),
        Reason::Clause(clause) => clause.breach.to_owned(),
        _ if let Some(restriction) = restriction_behind(reason) => breach(restriction),
        Reason::Nested(_) | Reason::Last(_) => format!("{cell} would and would not be {digit}"),
    }
}

/// ` (lines 2 and 5)`.
pub(super) fn cited(grounds: &[Known]) -> String {
    match grounds
        .iter()
        .map(|known| known.line + 1)
        .sorted()
        .dedup()
        .collect_vec()[..]
    {
        [] => String::new(),
        [only] => format!(" (line {only})"),
        ref several => format!(" (lines {})", words::and(several)),
    }
}

fn spoken(Fact { candidate, holds }: Fact) -> String {
    let verb = if holds { "is" } else { "is not" };
    format!("{} {verb} {}", candidate.cell, candidate.digit)
}

/// `r1c2 and r1c5 hold the naked pair 3 and 7`.
fn lock(cover: &Cover) -> String {
    let (mut cells, mut homes, mut digits) = (Vec::new(), Vec::new(), Vec::new());
    for constraint in cover.bases.iter().chain(&cover.covers) {
        match *constraint {
            Constraint::Cell(cell) => cells.push(cell),
            Constraint::Place(home, digit) => {
                homes.push(home);
                digits.push(digit);
            }
            Constraint::Peers(..) => {}
        }
    }
    let (digits, cells) = (words::and(digits.iter().unique()), words::and(cells));
    let size = if cover.bases.len() == 2 {
        "pair"
    } else {
        "triple"
    };
    match (cover.bases.first(), cover.covers.first(), homes.as_slice()) {
        (Some(Constraint::Cell(_)), ..) => format!("{cells} hold the naked {size} {digits}"),
        (_, Some(Constraint::Cell(_)), [home, ..]) => {
            format!("{home} has the hidden {size} {digits} in {cells}")
        }
        (.., [base, cover]) => {
            let name = if base.kind().is_line() {
                "claiming"
            } else {
                "pointing"
            };
            format!("the {digits} of {base} lies in {cover} ({name})")
        }
        _ => {
            let (bases, covers) = homes.split_at(homes.len() / 2);
            let (bases, covers) = (
                words::houses(bases.to_vec()),
                words::houses(covers.to_vec()),
            );
            format!("the places for {digits} in {bases} lie in {covers} (an X-wing)")
        }
    }
}
