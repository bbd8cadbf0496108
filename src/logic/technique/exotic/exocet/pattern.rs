//! How an Exocet is told, proved and drawn.

use itertools::iproduct;

use super::prelude::*;
use super::{Exocet, Target};

#[derive(Debug)]
pub struct Junior {
    pub(super) exocet: Exocet,
    /// For each target, whether its mirror helps.
    pub(super) is_mirrored: [bool; 2],
    /// The digits that are certainly in the base, and go from somewhere because of it.
    pub(super) known: DigitSet,
}

/// Two whose bases share four digits out between them.
#[derive(Debug)]
pub struct Double(pub(super) [Exocet; 2]);

impl Exocet {
    /// `base r1c12 {1,2,4}, targets r2c4 and r3c7`.
    fn parts(&self) -> String {
        let (base, digits) = (words::compact(self.base), words::braces(self.digits));
        format!(
            "base {base} {digits}, targets {}",
            words::and(self.target_cells())
        )
    }

    /// In each target's box, the cell of its cross-line that does not see the base.
    fn companions(&self, shape: &Shape) -> CellSet {
        let boxes = CellSet::from_iter(self.targets.map(|it| it.far_box.cells()));
        let lines = CellSet::from_iter(self.cross_lines.map(Component::cells));
        (boxes & lines) - self.target_cells() - shape.common_peers(self.base)
    }

    /// Rows make a band, and columns a stack.
    fn chute(&self) -> &'static str {
        match self.cross_lines[0].kind() {
            Kind::Column => "band",
            _ => "stack",
        }
    }

    /// `Outside the base's band, … twice`.
    fn shortage(&self) -> String {
        format!(
            "Outside the base's {}, the cross-lines ({}) have room for each base digit only twice",
            self.chute(),
            words::houses(self.cross_lines)
        )
    }

    /// The sentences that introduce it.
    pub(super) fn introduction(&self) -> String {
        let (parts, shortage) = (self.parts(), self.shortage());
        format!(
            "An Exocet has {parts}. {shortage}, so the targets hold the same two digits as the base."
        )
    }

    /// The base needs two digits, and each cross-line needs every one of them.
    fn needs(&self) -> impl Iterator<Item = Constraint> {
        let places = iproduct!(self.digits, self.cross_lines);
        let places = places.map(|(digit, line)| Constraint::Place(line, digit));
        self.base.iter().map(Constraint::Cell).chain(places)
    }

    /// The mirror of a target counts only if its box needs the digits too.
    pub(super) fn fillings(&self, mirrored: &[Target]) -> Proof {
        let places = iproduct!(self.digits, mirrored);
        let places = places.map(|(digit, target)| Constraint::Place(target.far_box, digit));
        Proof::Fillings(self.needs().chain(places).collect())
    }
}

fn sketch(exocets: &[Exocet], scene: Scene) -> Sketch {
    let all = |part: fn(&Exocet) -> CellSet| exocets.iter().map(part).collect::<CellSet>();
    let (bases, targets, s_cells) = (
        all(|e| e.base),
        all(Exocet::target_cells),
        all(|e| e.s_cells),
    );
    let shown = |cells| scene.before.possible() & Candidates::of(cells, exocets[0].digits);
    let filling = |cells: CellSet| Claim::Exactly(cells.len());
    let outside = format!("the cross-lines, outside the {}", exocets[0].chute());
    let twice = "a base digit there: it can serve only two of the three cross-lines";
    let third = "a base digit in a target, which must serve the third";
    let companions = exocets.iter().map(|it| it.companions(scene.before.shape()));
    let spare = "a target's companion, which has no base digit";
    Sketch::default()
        .areas(
            exocets.iter().map(|e| e.base),
            Role::new(Area::Base, "base", "the base"),
        )
        .area(s_cells, Role::new(Area::Cover, "cross-line", outside))
        .area(
            companions.collect::<CellSet>(),
            Role::new(Area::Set(0), "companion", spare),
        )
        .mark(
            shown(bases),
            Role::new(Mark::On, "base-digit", "a base digit").claiming(filling(bases)),
        )
        .mark(shown(s_cells), Role::new(Mark::Body, "s-cell", twice))
        .mark(
            shown(targets),
            Role::new(Mark::Key, "target", third).claiming(filling(targets)),
        )
}

impl Junior {
    fn mirrored(&self) -> impl Iterator<Item = Target> {
        let targets = self.exocet.targets.into_iter().zip(self.is_mirrored);
        targets.filter_map(|(target, is_used)| is_used.then_some(target))
    }
}

impl Pattern for Junior {
    fn variant(&self) -> Option<&'static str> {
        self.is_mirrored.contains(&true).then_some("mirror")
    }

    fn sentence(&self, scene: Scene) -> String {
        let exocet = &self.exocet;
        let mut text = exocet.introduction();
        if self.variant().is_some() {
            let pair = |t: Target| format!("{} in {}", t.cell, words::or(t.mirror));
            let pairs = self.mirrored().map(pair).join(", and ");
            text += &format!(" A target's digit repeats in its mirror: {pairs}.");
        }
        if !self.known.is_empty() {
            text += &format!(
                " The base must hold {}, and so must a target and the other two cross-lines outside the {}.",
                words::and(self.known),
                exocet.chute()
            );
        }
        format!("{text} So {}.", scene.effect.conclusion())
    }

    fn proof(&self, _: Scene) -> Option<Proof> {
        Some(self.exocet.fillings(&self.mirrored().collect_vec()))
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        let sketch = sketch(std::slice::from_ref(&self.exocet), scene);
        let sketch = self.mirrored().fold(sketch, |sketch, target| {
            let places = Candidates::of(target.mirror, self.exocet.digits);
            let role = Role::new(
                Mark::Off,
                "mirror",
                "a mirror: one of its cells repeats the far target's digit",
            );
            sketch.mark(
                scene.before.possible() & places,
                role.claiming(Claim::AtLeastOne),
            )
        });
        sketch.because("it would leave a digit of the base without a place in some house")
    }
}

impl Pattern for Double {
    fn variant(&self) -> Option<&'static str> {
        Some("double")
    }

    fn name(&self, _: Scene) -> Option<String> {
        Some("Double Exocet".into())
    }

    fn sentence(&self, scene: Scene) -> String {
        let [one, other] = &self.0;
        let shortages = self.0.iter().map(Exocet::shortage).dedup().join(". ");
        format!(
            "One Exocet has {}, and another {}. {shortages}, so each pair of targets holds the digits \
             of its base. No digit can be in both bases, so each is in one base, one of its targets \
             and its other two cross-lines. So {}.",
            one.parts(),
            other.parts(),
            scene.effect.conclusion()
        )
    }

    fn proof(&self, _: Scene) -> Option<Proof> {
        let needs = self.0.iter().flat_map(Exocet::needs);
        Some(Proof::Fillings(needs.unique().collect()))
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        sketch(&self.0, scene).because("it is ruled out whichever base holds the digit")
    }
}
