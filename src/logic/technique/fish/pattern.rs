//! A fish of any kind: what it removes, and how it is told.

use std::cmp::Ordering;

use super::prelude::*;

/// Each base needs the digit, and there are as many covers as bases. Unless a fin holds the
/// digit, the bases put it in every cover, and leave none for the covers' other cells.
#[derive(Debug)]
pub struct Fish {
    pub digit: Digit,
    pub bases: Vec<Component>,
    pub covers: Vec<Component>,
    pub variant: Option<&'static str>,
}

/// The digit's places, by the part that they play.
pub struct Anatomy {
    /// In a base and covered.
    pub body: CellSet,
    /// In more bases than covers: uncovered, or shared by two bases (an endo-fin).
    pub fins: CellSet,
    /// In more covers than bases, and in sight of every fin.
    pub targets: CellSet,
    /// Whether some base would be down to a single, or to nothing, without the fins.
    pub is_sashimi: bool,
}

impl Fish {
    pub fn effect(&self, puzzle: &Puzzle) -> Effect {
        let targets = self.anatomy(puzzle).targets;
        Effect::removing(Candidates::of(targets, self.digit), puzzle)
    }

    pub fn anatomy(&self, puzzle: &Puzzle) -> Anatomy {
        let places = puzzle.candidates().cells(self.digit);
        let (mut fins, mut surplus) = (CellSet::EMPTY, CellSet::EMPTY);
        for cell in places {
            match holding(&self.covers, cell).cmp(&holding(&self.bases, cell)) {
                Ordering::Less => fins |= cell,
                Ordering::Greater => surplus |= cell,
                Ordering::Equal => {}
            }
        }
        let body = (places & cells_of(&self.bases)) - fins;
        let is_thin = |base: &Component| (body & base.cells()).len() < 2;
        Anatomy {
            body,
            is_sashimi: self.bases.iter().any(is_thin),
            fins,
            targets: surplus & puzzle.shape().common_peers(fins),
        }
    }

    /// The places that would serve several bases, and use up as many covers.
    fn doubles(&self, body: CellSet) -> impl Iterator<Item = Cell> {
        body.iter().filter(|&cell| holding(&self.bases, cell) > 1)
    }

    /// A sentence for each cell that counts twice, which a player would not expect.
    fn overlaps(&self, fins: CellSet, scene: Scene) -> String {
        let endo_fins = fins.iter().filter(|&fin| holding(&self.bases, fin) > 1);
        let cannibals = scene.effect.eliminations.occupied() & cells_of(&self.bases);
        let around = |cell, components: &[Component]| {
            words::and(
                components
                    .iter()
                    .filter(|c| c.cells().contains(cell))
                    .sorted(),
            )
        };
        let serving = endo_fins.map(|cell| {
            format!(
                " {cell} counts as a fin, since it would serve {} at once.",
                around(cell, &self.bases)
            )
        });
        let using = cannibals.iter().map(|cell| {
            format!(
                " {cell} would use up {} at once, and leave too few.",
                around(cell, &self.covers)
            )
        });
        let doubles = self.doubles(self.anatomy(scene.before).body).map(|cell| {
            let [bases, covers] = [&self.bases, &self.covers].map(|side| around(cell, side));
            format!(" {cell} would serve {bases} at once, but use up {covers} too.")
        });
        serving.chain(doubles).chain(using).collect()
    }
}

impl Pattern for Fish {
    fn variant(&self) -> Option<&'static str> {
        self.variant
    }

    fn name(&self, scene: Scene) -> Option<String> {
        let sizes = [
            "X-Wing",
            "Swordfish",
            "Jellyfish",
            "Squirmbag",
            "Whale",
            "Leviathan",
        ];
        let size = sizes.get(self.bases.len().checked_sub(2)?)?;
        let has = |side: &[Component], kind| side.iter().any(|house| house.kind() == kind);
        let lines = [&self.bases, &self.covers]
            .map(|side| [Kind::Row, Kind::Column].map(|kind| has(side, kind)));
        let is_line = |house: &Component| matches!(house.kind(), Kind::Row | Kind::Column);
        let breed = match lines {
            [[true, true], _]
            | [_, [true, true]]
            | [[true, _], [true, _]]
            | [[_, true], [_, true]] => Some("Mutant"),
            _ if self.bases.iter().chain(&self.covers).all(is_line) => None,
            _ => Some("Franken"),
        };
        let Anatomy {
            fins, is_sashimi, ..
        } = self.anatomy(scene.before);
        let fins = (!fins.is_empty()).then_some(if is_sashimi && breed.is_none() {
            "Sashimi"
        } else {
            "Finned"
        });
        (fins.is_some() || breed.is_some() || self.bases.len() > 4)
            .then(|| [fins, breed, Some(size)].into_iter().flatten().join(" "))
    }

    fn sentence(&self, scene: Scene) -> String {
        let (digit, fins) = (self.digit, self.anatomy(scene.before).fins);
        let [bases, covers] =
            [&self.bases, &self.covers].map(|side| words::houses(side.iter().copied()));
        let (need, room, them) = match self.bases.len() {
            1 => ("needs its", "it has room", "it"),
            _ => ("each need their own", "they have room", "them"),
        };
        let need = format!("{} {need} {digit}", words::capitalized(bases));
        let supply = match self.covers.len() {
            1 => format!("{} gets its {digit} from {them}", those(&self.covers)),
            _ => format!(
                "{} get their {digits} from {them}",
                those(&self.covers),
                digits = digit.plural()
            ),
        };
        let overlaps = self.overlaps(fins, scene);
        let (noun, one, all) = match fins.len() {
            0 => {
                let conclusion = scene.effect.conclusion();
                return format!(
                    "{need}, and {room} for it only in {covers}.{overlaps} So {supply}, and {conclusion}."
                );
            }
            1 => ("fin", "the fin", "the fin".to_owned()),
            count => ("fins", "a fin", format!("{} fins", words::all(count))),
        };
        let targets = scene.effect.eliminations.occupied();
        let homes = self
            .covers
            .iter()
            .filter(|cover| cover.cells().intersects(targets));
        let (lie, see, they) = match targets.len() {
            1 => ("lies", "sees", "it"),
            _ => ("lie", "see", "they"),
        };
        format!(
            "{need}. Apart from the {noun} {}, {room} for it only in {covers}. \
             So either {one} is {digit}, or {supply}.{overlaps} \
             {} {lie} in {} and {see} {all}, so {they} cannot be {digit}.",
            words::and(fins),
            words::and(targets),
            words::houses(homes.copied()),
        )
    }

    fn proof(&self, _: Scene) -> Option<Proof> {
        let place = |&component| Constraint::Place(component, self.digit);
        let (bases, covers) = (self.bases.iter().map(place), self.covers.iter().map(place));
        Some(Proof::Cover(Cover::new(bases, covers)))
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        let (digit, Anatomy { body, fins, .. }) = (self.digit, self.anatomy(scene.before));
        let [body, fins] = [body, fins].map(|cells| Candidates::of(cells, digit));
        let [bases, covers] =
            [&self.bases, &self.covers].map(|side| side.iter().map(|it| it.cells()));
        let sketch = Sketch::default()
            .areas(
                bases,
                Role::new(
                    Area::Base,
                    "base",
                    format!("the bases, which each need their own {digit}"),
                ),
            )
            .areas(
                covers,
                Role::new(
                    Area::Cover,
                    "cover",
                    format!("the covers, with room for one {digit} each"),
                ),
            );
        if fins.is_empty() {
            let role = Role::new(
                Mark::Body,
                "place",
                format!(
                    "all the {digits} of the bases: each cover gets its {digit} from these",
                    digits = digit.plural()
                ),
            );
            let role = role.claiming(match self.doubles(body.occupied()).next() {
                None => Claim::Exactly(self.bases.len()),
                Some(_) => Claim::AtLeastOne,
            });
            return sketch.mark(body, role).because(format!(
                "the other {digits} of the covers",
                digits = digit.plural()
            ));
        }
        let places = format!(
            "the bases' {digits}, which supply every cover unless a fin is {digit}",
            digits = digit.plural()
        );
        sketch
            .mark(body, Role::new(Mark::Body, "place", places))
            .mark(
                fins,
                Role::new(
                    Mark::Key,
                    "fin",
                    format!("a fin: an extra {digit} in a base"),
                ),
            )
            .ties(fins.iter(), scene)
            .because("lies in a cover, and sees every fin")
    }
}

fn holding(components: &[Component], cell: Cell) -> usize {
    let holds = |component: &&Component| component.cells().contains(cell);
    components.iter().filter(holds).count()
}

fn cells_of(components: &[Component]) -> CellSet {
    components.iter().map(|c| c.cells()).collect()
}

/// `those columns`, or `those three houses` if they are of several kinds.
fn those(houses: &[Component]) -> String {
    match houses.iter().map(|house| house.kind()).all_equal_value() {
        Ok(_) if houses.len() == 1 => words::and(houses),
        Ok(kind) => format!("those {}", kind.plural()),
        Err(_) => format!("those {} houses", words::number(houses.len())),
    }
}
