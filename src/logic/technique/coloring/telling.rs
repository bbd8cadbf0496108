//! A coloring in words and as a picture, by the links that its conclusion needs.

use super::evidence::Evidence;
use super::prelude::*;
use super::{Colored, Joints, Rule};

impl Pattern for Colored {
    fn variant(&self) -> Option<&'static str> {
        Some(match self.rule {
            Rule::Trap => "color trap",
            Rule::Wrap => "color wrap",
            Rule::EmptiedCell(_) => "emptied cell",
            Rule::Bridge(..) => "type 1",
            Rule::SeesBoth(_) => "type 2",
        })
    }

    fn sentence(&self, scene: Scene) -> String {
        self.evidence_for(scene).sentence(scene)
    }

    fn proof(&self, scene: Scene) -> Option<Proof> {
        self.evidence_for(scene).proof()
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        self.evidence_for(scene).sketch(scene)
    }

    /// The proof needs some joints one way only, but the sentence says of each that it has two ends.
    fn relies_on(&self, scene: Scene) -> Option<Candidates> {
        let evidence = self.evidence_for(scene);
        let mut homes = Vec::from_iter(evidence.joints().filter_map(|it| evidence.home_of(it)));
        if let Rule::EmptiedCell(cell) = self.rule {
            homes.push(Constraint::Cell(cell));
        }
        Some(Constraint::union(&homes, evidence.shape) - self.marks)
    }
}

impl Colored {
    fn evidence_for<'a>(&'a self, scene: Scene<'a>) -> Evidence<'a> {
        self.evidence(scene.effect.eliminations, scene.before.shape())
    }
}

impl Evidence<'_> {
    fn sentence(&self, scene: Scene) -> String {
        let [a, b, c, d] = [0_u8, 1, 2, 3].map(words::set_letter);
        let clash = |&[witness, victim]: &[Candidate; 2]| {
            format!("{} sees {}", self.in_cell(witness), self.in_cell(victim))
        };
        let clashes = words::and(self.clashes.iter().map(clash));
        let falls = || format!("So {a} is false: {}", scene.effect.conclusion());
        let finding = match (&self.colored.rule, &self.clashes[..]) {
            (Rule::Trap, _) => format!(
                "One color is all true, and the other all false. {}",
                self.trapped()
            ),
            (Rule::Wrap, [[one, other]]) if one.cell == other.cell => {
                format!(
                    "One color is all true, but {a} would put two digits in {}. {}",
                    one.cell,
                    falls()
                )
            }
            (Rule::Wrap, clashes) => format!(
                "One color is all true, but {a} would put {} in {}, which see each other. {}",
                clashes[0][0].digit,
                words::and(clashes.iter().flatten().map(|it| it.cell)),
                falls()
            ),
            (Rule::EmptiedCell(cell), clashes) => format!(
                "One color is all true, but {a} would leave no digit for {cell}, which sees {}. {}",
                words::and(clashes.iter().map(|[witness, _]| self.spelled(*witness))),
                falls()
            ),
            (Rule::Bridge(..), _) => format!(
                "{a} or {b} is true, and so is {c} or {d}. But {clashes}, so {b} or {d} is true. {}",
                self.trapped()
            ),
            (Rule::SeesBoth(_), _) => format!("{c} or {d} is true, but {clashes}. {}", falls()),
        };
        format!("{}. {finding}.", self.coloring())
    }

    fn coloring(&self) -> String {
        let colored = |&it: &Candidate| match self.colored.joints {
            Joints::Places => self.letter(it).to_string(),
            Joints::PlacesAndCells => format!("{}: {}", it.digit, self.letter(it)),
        };
        let in_cell = |run: &[Candidate]| {
            format!("{} ({})", run[0].cell, run.iter().map(colored).format(", "))
        };
        let paths = self.paths.iter().map(|path| {
            path.chunk_by(|a, b| a.cell == b.cell)
                .map(in_cell)
                .format(", ")
        });
        let paths = paths.format("; and ");
        match self.colored.joints {
            Joints::Places => {
                let digit = words::or(self.colored.colors[0].digits_used());
                format!(
                    "Where a house has just two places for {digit}, give them opposite colors: {paths}"
                )
            }
            Joints::PlacesAndCells => {
                format!(
                    "Give opposite colors to a cell's only two digits, and a digit's only two places: {paths}"
                )
            }
        }
    }

    /// Each removal with where it meets the two colors.
    fn trapped(&self) -> String {
        let traps = self.traps.iter().flat_map(|&(targets, ends)| {
            words::blocks(targets)
                .into_iter()
                .map(move |block| (block, ends))
        });
        let clauses = traps.enumerate().map(|(index, ((digits, cells), ends))| {
            let verb = |verb: &str| format!("{verb}{}", if cells.len() == 1 { "s" } else { "" });
            let meeting = match ends.map(|end| cells.contains(end.cell)) {
                [true, true] => "holds both colors".to_owned(),
                [false, false] => format!(
                    "{} both {}",
                    verb("see"),
                    words::and(ends.map(|end| self.in_cell(end)))
                ),
                [is_first, _] => {
                    let [held, seen] = if is_first { ends } else { [ends[1], ends[0]] };
                    format!(
                        "holds {} and sees {}",
                        self.letter(held),
                        self.in_cell(seen)
                    )
                }
            };
            match index {
                0 => format!(
                    "So {} cannot go in {}, which {meeting}",
                    words::and(digits),
                    words::or(cells)
                ),
                _ => format!(
                    "nor {} in {}, which {meeting}",
                    words::or(digits),
                    words::or(cells)
                ),
            }
        });
        clauses.format("; ").to_string()
    }

    fn letter(&self, candidate: Candidate) -> char {
        words::set_letter(self.color(candidate))
    }

    /// `A in r1c2`.
    fn in_cell(&self, candidate: Candidate) -> String {
        format!("{} in {}", self.letter(candidate), candidate.cell)
    }

    /// `5 in r1c2`, or the cell alone where there is only one digit to speak of.
    fn spelled(&self, Candidate { cell, digit }: Candidate) -> String {
        match self.colored.joints {
            Joints::Places => cell.to_string(),
            Joints::PlacesAndCells => format!("{digit} in {cell}"),
        }
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        let [a, b, c, d] = [0_u8, 1, 2, 3].map(words::set_letter);
        let is_a_false = self.traps.is_empty();
        let joints = match self.colored.joints {
            Joints::Places => "the only two places in a house",
            Joints::PlacesAndCells => "a cell's only two digits and a digit's only two places",
        };
        let witnesses =
            |ends: [Candidate; 2]| ends.map(|end| self.in_cell(end)).join(", or else by ");
        let trapped = self.traps.iter().map(|&(_, ends)| witnesses(ends)).unique();
        let trapped = format!("ruled out by {}", trapped.format("; or by "));
        let roles = [
            Role::new(Mark::On, "color-a", format!("color {a}")),
            Role::new(
                Mark::Off,
                "color-b",
                format!(
                    "color {b}; {joints} get opposite colors, so one is all true and the other all false"
                ),
            ),
            Role::new(Mark::Key, "color-c", format!("color {c}")),
            Role::new(
                Mark::Body,
                "color-d",
                format!("color {d}; one of {c} and {d} is all true as well"),
            ),
        ];
        let mut sketch = Sketch::default();
        for member in self
            .paths
            .iter()
            .flatten()
            .sorted_by_key(|&&it| self.color(it))
        {
            let color = self.color(*member);
            sketch = sketch.mark(
                *member,
                roles[usize::from(color)]
                    .clone()
                    .claiming(Claim::Color(color)),
            );
        }
        for [one, other] in self.joints() {
            sketch = sketch.conjugate(one, other);
        }
        for &[witness, victim] in &self.clashes {
            sketch = sketch.weak(witness, victim);
        }
        let clashing: Candidates = self.clashes.iter().flatten().copied().collect();
        let broken = |legend: String| Role::new(Area::Contradiction, "clash", legend);
        let meeting = |legend: String| Role::new(Area::Base, "meeting", legend);
        let sketch = match self.colored.rule {
            Rule::Trap => sketch,
            Rule::Wrap => sketch.area(
                clashing.occupied(),
                broken(format!("where color {a} clashes with itself")),
            ),
            Rule::EmptiedCell(cell) => {
                sketch.area(cell, broken(format!("color {a} would leave it no digit")))
            }
            Rule::Bridge(..) => sketch.area(
                clashing.occupied(),
                meeting(format!("where {a} sees {c}, so that {b} or {d} is true")),
            ),
            Rule::SeesBoth(_) => sketch.area(
                clashing.occupied(),
                meeting(format!("where {a} sees both {c} and {d}")),
            ),
        };
        match is_a_false {
            true => sketch.because(format!("color {a}, which is false")),
            false => sketch.because(trapped).ties(
                self.traps.iter().flat_map(|&(_, ends)| ends).unique(),
                scene,
            ),
        }
    }
}
