//! A deduction from a sum, as a step: told, drawn and proved.

use itertools::Itertools;

use super::width::grid::{Candidates, CellSet, Component, Constraint, DigitSet, Puzzle};
use super::width::step::{
    Area, Claim, Effect, Mark, Pattern, Proof, Role, Scene, Sketch, SumProof, words,
};
use crate::game::arithmetic::{CageView, Deduction, Requirement, Sum};

pub fn effect(deduction: &Deduction, view: &CageView, puzzle: &Puzzle) -> Effect {
    match deduction.placement(view) {
        Some(placement) => Effect::placing(placement, puzzle),
        None => Effect::removing(Candidates::from_iter(deduction.removals(view)), puzzle),
    }
}

#[derive(Debug)]
pub struct SumPattern {
    deduction: Deduction,
    variant: Option<&'static str>,
}

impl SumPattern {
    pub fn new(deduction: Deduction, view: &CageView) -> Self {
        let variant = match (&deduction.sum, deduction.requirements.first()) {
            (_, Some(Requirement::Cell(_))) => Some("cell"),
            (_, Some(Requirement::Place(..))) => Some("house"),
            (_, Some(Requirement::Sum(_))) => Some("cage"),
            (Sum::Houses(..), None) if deduction.sum.remainder(view).subtracted.is_empty() => {
                Some(deduction.sum.kind(view))
            }
            _ => None,
        };
        Self { deduction, variant }
    }
}

impl Pattern for SumPattern {
    fn variant(&self) -> Option<&'static str> {
        self.variant
    }

    fn name(&self, _: Scene) -> Option<String> {
        let kind = self
            .variant
            .filter(|_| self.deduction.requirements.is_empty());
        kind.map(words::capitalized)
    }

    fn sentence(&self, scene: Scene) -> String {
        let view = scene.before.cage_view();
        let targets = scene.effect.eliminations.in_reading_order().collect_vec();
        let reasoning = self.deduction.reasoning(&targets, &view);
        let cells = self.deduction.sum.remainder(&view).cells();
        format!("{reasoning} So {}.", conclusion(cells.into(), scene))
    }

    fn proof(&self, scene: Scene) -> Option<Proof> {
        let mut proof = SumProof::of([self.deduction.sum.clone()]);
        for requirement in &self.deduction.requirements {
            match requirement {
                Requirement::Sum(sum) => proof.sums.push(sum.clone()),
                _ => proof.sets.extend(constraint(requirement, scene)),
            }
        }
        Some(Proof::Sum(proof))
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        let (view, before, shape) = (scene.before.cage_view(), scene.before, scene.before.shape());
        let Deduction {
            sum, requirements, ..
        } = &self.deduction;
        let mut sketch = areas(&self.deduction, &view);
        let counted = Candidates::of(sum.cells(), shape.digits()) & *before.placed();
        sketch = sketch.mark(
            counted,
            Role::new(Mark::Body, "counted", "a placed digit that is counted"),
        );
        let members = |requirement: &Requirement| match requirement {
            Requirement::Sum(sum) => Candidates::of(sum.remainder(&view).cells(), shape.digits()),
            _ => Constraint::union(constraint(requirement, scene).as_slice(), shape),
        };
        let legend = requirements.iter().map(|it| it.legend(&view)).join("; ");
        let needed =
            requirements.iter().map(members).collect::<Candidates>() & *before.candidates();
        sketch = sketch.mark(needed, Role::new(Mark::Key, "needed", legend));
        if scene.effect.placement.is_some() {
            return sketch.because("it is all that the sum leaves");
        }
        let inside =
            Candidates::of(sum.remainder(&view).cells(), shape.digits()) & *before.candidates();
        let outside = scene.effect.eliminations - inside;
        for digit in outside.digits_used() {
            let role = Role::new(Mark::On, "held", "a digit that all those combinations have");
            let places = Candidates::of(inside.cells(digit), digit);
            sketch = sketch.mark(places, role.claiming(Claim::AtLeastOne));
        }
        let own = match requirements.is_empty() {
            true => "no way to make the sum has it there",
            false => "every way to make the sum with it there starves a neighbor",
        };
        let elsewhere = "it sees all the places of a digit that the sum must have";
        match (
            outside.is_empty(),
            scene.effect.eliminations.intersects(&inside),
        ) {
            (true, _) => sketch.because(own),
            (false, false) => sketch.because(elsewhere),
            (false, true) => sketch.because(format!("{own}, or {elsewhere}")),
        }
    }

    fn nudge(&self, scene: Scene) -> Option<String> {
        Some(match &self.deduction.sum {
            Sum::Houses(tally, _) => format!(
                "Add up the cages of {}, and see what is left over.",
                tally.name()
            ),
            Sum::Split(sums) => {
                format!("Try splitting {}.", sums[0].name(&scene.before.cage_view()))
            }
            cage => format!(
                "Look at the ways to make {}.",
                cage.name(&scene.before.cage_view())
            ),
        })
    }

    fn effect_in(&self, puzzle: &Puzzle) -> Option<Effect> {
        Some(effect(&self.deduction, &puzzle.cage_view(), puzzle))
    }

    fn relies_on(&self, scene: Scene) -> Option<Candidates> {
        let (before, view) = (scene.before, scene.before.cage_view());
        let Some(Proof::Sum(proof)) = self.proof(scene) else {
            return None;
        };
        let gone = proof.members(before.shape()) - before.possible();
        // What the placed digits rule out takes no step, so there is no point in doing without it.
        let free: Candidates = before
            .placed()
            .iter()
            .map(|held| before.shape().rivals(held))
            .collect();
        let needed = match scene.effect.placement {
            Some(_) => Vec::new(),
            None => {
                let [targets, gone] =
                    [scene.effect.eliminations, gone - free].map(|all| all.iter().collect_vec());
                self.deduction.needs(&targets, &gone, &view)
            }
        };
        Some((gone & free) | Candidates::from_iter(needed))
    }
}

fn constraint(requirement: &Requirement, scene: Scene) -> Option<Constraint> {
    match *requirement {
        Requirement::Cell(cell) => Some(Constraint::Cell(cell)),
        Requirement::Place(house, digit) => {
            let home = Component::named(scene.before.shape(), house.name)?;
            Some(Constraint::Place(home, digit))
        }
        Requirement::Sum(_) => None,
    }
}

/// What stays in the sum's own cells, unless what goes is much sooner said, and what goes elsewhere.
fn conclusion(cells: CellSet, Scene { before, effect }: Scene) -> String {
    if effect.placement.is_some() {
        return effect.conclusion();
    }
    let inside = effect.eliminations & Candidates::of(cells, before.shape().digits());
    let after = *before.candidates() - inside;
    let mut blocks: Vec<(DigitSet, CellSet)> = Vec::new();
    for cell in inside.occupied() {
        match blocks
            .iter_mut()
            .find(|(same, _)| *same == after.digits(cell))
        {
            Some((_, cells)) => *cells |= cell,
            None => blocks.push((after.digits(cell), cell.into())),
        }
    }
    let clause = |(index, (digits, cells)): (usize, (DigitSet, CellSet))| {
        let verb = if index == 0 { "can only be" } else { "only" };
        format!("{} {verb} {}", words::and(cells), words::or(digits))
    };
    let stays = blocks.into_iter().enumerate().map(clause).join("; ");
    let [goes, elsewhere] = [inside, effect.eliminations - inside]
        .map(|part| Effect::removing(part, before).conclusion());
    let own = if 2 * stays.len() <= 3 * goes.len() {
        stays
    } else {
        goes
    };
    [own, elsewhere]
        .into_iter()
        .filter(|part| !part.is_empty())
        .join("; and ")
}

/// The houses that are added up, and over them the cells that are left, each with its arithmetic.
fn areas(deduction: &Deduction, view: &CageView) -> Sketch {
    let (sum, remainder) = (&deduction.sum, deduction.sum.remainder(view));
    let houses = |sum: &Sum| match sum {
        Sum::Houses(tally, _) => {
            let (name, total) = (tally.name(), tally.house_total(view));
            let legend = format!(
                "{name}: {total} in all, against {} in the cages",
                total - tally.surplus
            );
            Sketch::default().area(tally.house_cells, Role::new(Area::Base, "houses", legend))
        }
        _ => Sketch::default(),
    };
    let combinations = deduction.combinations_left(view);
    let left = [sum.working(view)]
        .into_iter()
        .chain(combinations)
        .join(", as ");
    let legend = format!("{}: {left}", sum.name(view));
    match sum {
        Sum::Cage { cells, .. } => {
            Sketch::default().area(*cells, Role::new(Area::Base, "cage", legend))
        }
        Sum::Houses(_, side) if !remainder.subtracted.is_empty() => {
            let [more, less] = side.nouns();
            houses(sum)
                .area(
                    remainder.added,
                    Role::new(
                        Area::Cover,
                        "added",
                        format!("the {more}s: more than the {less}s by {left}"),
                    ),
                )
                .area(
                    remainder.subtracted,
                    Role::new(Area::Set(0), "subtracted", format!("the {less}s")),
                )
        }
        Sum::Houses(..) => {
            houses(sum).area(remainder.added, Role::new(Area::Cover, "left", legend))
        }
        Sum::Split(sums) => {
            let part = format!("{}: {}", sums[1].name(view), sums[1].working(view));
            houses(&sums[1])
                .area(
                    sums[1].remainder(view).added,
                    Role::new(Area::Set(0), "part", part),
                )
                .area(remainder.added, Role::new(Area::Cover, "left", legend))
        }
    }
}
