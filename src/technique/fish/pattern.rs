//! A fish of any kind: what it removes, and how it is told.

use std::cmp::Ordering;

use itertools::Itertools;

use crate::grid::{Candidates, Cell, CellSet, Component, Constraint, Digit, Kind, Puzzle};
use crate::step::{Area, Cover, Effect, Mark, Pattern, Proof, Scene, Sketch, words};

/// Each base needs the digit, and there are as many covers as bases. Unless a fin holds the
/// digit, the bases put it in every cover, and leave none for the covers' other cells.
#[derive(Debug)]
pub struct Fish {
    pub digit: Digit,
    pub bases: Vec<Component>,
    pub covers: Vec<Component>,
    pub(super) variant: Option<&'static str>,
}

/// The digit's places, by the part that they play.
pub(super) struct Anatomy {
    /// In a base and covered.
    pub body: CellSet,
    /// In more bases than covers: uncovered, or shared by two bases (an endo-fin).
    pub fins: CellSet,
    /// In more covers than bases, and in sight of every fin.
    pub targets: CellSet,
}

impl Fish {
    pub fn effect(&self, puzzle: &Puzzle) -> Effect {
        let targets = self.anatomy(puzzle).targets;
        Effect::removing(Candidates::of(targets, self.digit), puzzle)
    }

    pub(super) fn anatomy(&self, puzzle: &Puzzle) -> Anatomy {
        let places = puzzle.candidates().cells(self.digit);
        let (mut fins, mut surplus) = (CellSet::EMPTY, CellSet::EMPTY);
        for cell in places {
            match holding(&self.covers, cell).cmp(&holding(&self.bases, cell)) {
                Ordering::Less => fins |= cell,
                Ordering::Greater => surplus |= cell,
                Ordering::Equal => {}
            }
        }
        Anatomy {
            body: (places & cells_of(&self.bases)) - fins,
            fins,
            targets: surplus & puzzle.shape().common_peers(fins),
        }
    }

    /// Remarks on the cells that count twice, which a player would not expect.
    fn overlaps(&self, fins: CellSet, scene: Scene) -> String {
        let endo_fins = fins.iter().filter(|&fin| holding(&self.bases, fin) > 1);
        let cannibals = scene.effect.eliminations.occupied() & cells_of(&self.bases);
        let remark = |cell, components: &[Component], verb| {
            let both = components.iter().filter(|c| c.cells().contains(cell));
            format!(" ({cell} would {verb} {} at once)", words::and(both))
        };
        let serving = endo_fins.map(|cell| remark(cell, &self.bases, "serve"));
        let using = cannibals
            .iter()
            .map(|cell| remark(cell, &self.covers, "use up"));
        serving.chain(using).collect()
    }
}

impl Pattern for Fish {
    fn variant(&self) -> Option<&'static str> {
        self.variant
    }

    fn sentence(&self, scene: Scene) -> String {
        let (digit, fins) = (self.digit, self.anatomy(scene.before).fins);
        let (bases, covers) = (name(&self.bases), name(&self.covers));
        let fish = format!("In {bases}, {digit} fits only in {covers}");
        let used_up = format!("no {digit} is left for the rest of {covers}");
        let (overlaps, conclusion) = (self.overlaps(fins, scene), scene.effect.conclusion());
        let (noun, one) = match fins.len() {
            0 => return format!("{fish}. So {used_up}{overlaps}: {conclusion}."),
            1 => ("fin", "the fin"),
            _ => ("fins", "a fin"),
        };
        format!(
            "{fish}, apart from the {noun} {}{overlaps}. \
             Either {one} is {digit} or {used_up}, so {conclusion}.",
            words::and(fins)
        )
    }

    fn proof(&self, _: Scene) -> Option<Proof> {
        let place = |&component| Constraint::Place(component, self.digit);
        let (bases, covers) = (self.bases.iter().map(place), self.covers.iter().map(place));
        Some(Proof::Cover(Cover::new(bases, covers)))
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        let Anatomy { body, fins, .. } = self.anatomy(scene.before);
        let bases = self.bases.iter().map(|base| (base.cells(), Area::Base));
        let covers = self.covers.iter().map(|cover| (cover.cells(), Area::Cover));
        let areas = Sketch {
            areas: bases.chain(covers).collect(),
            ..Sketch::default()
        };
        areas
            .mark(Candidates::of(body, self.digit), Mark::Body)
            .mark(Candidates::of(fins, self.digit), Mark::Fin)
    }
}

fn holding(components: &[Component], cell: Cell) -> usize {
    let holds = |component: &&Component| component.cells().contains(cell);
    components.iter().filter(holds).count()
}

fn cells_of(components: &[Component]) -> CellSet {
    components.iter().map(|c| c.cells()).collect()
}

/// `rows 2 and 5`, or `rows 2 and 5 plus box 7`.
fn name(components: &[Component]) -> String {
    let of_kind = |(kind, plural): (Kind, &str)| {
        let members = components.iter().filter(|c| c.kind() == kind).sorted();
        match members.as_slice() {
            [] => None,
            [only] => Some(only.to_string()),
            _ => {
                let numbers = words::and(members.map(|c| c.number() + 1));
                Some(format!("{plural} {numbers}"))
            }
        }
    };
    let kinds = Kind::ALL.into_iter().zip(["rows", "columns", "boxes"]);
    kinds.filter_map(of_kind).join(" plus ")
}
