//! Sue de Coq: a core of cells where a line meets a box, with a wing of further cells in each.
//!
//! A digit of the line's wing fits at most once in that wing and the core; so does a digit of the
//! box's wing, and a digit of the core alone. If these are only as many as the cells, all are used.

use super::prelude::*;
use super::subsets::Subsets;

/// The smallest so many wings on each side are tried, which on a classic 9×9 is all of them.
const MOST_WINGS: usize = 128;

pub struct SueDeCoq;

impl Technique for SueDeCoq {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let shape = position.shape();
        let (mut found, mut search) = (Vec::new(), MeetingSearch::default());
        for Meeting { components, .. } in shape.meetings() {
            let [sub_grid, line] = components;
            if !sub_grid.kind().is_line() && line.index() < sub_grid.index() {
                search.at_meeting([*line, *sub_grid], position, &mut found);
            }
        }
        found.sort_by_key(|(_, pattern)| pattern.cells().len());
        let mut removed = Candidates::EMPTY;
        for (effect, pattern) in found {
            if !effect.eliminations.is_subset(&removed) {
                removed |= effect.eliminations;
                sink.offer(effect, || pattern)?;
            }
        }
        ControlFlow::Continue(())
    }
}

#[derive(Clone, Copy, Debug)]
struct CellGroup {
    cells: CellSet,
    digits: DigitSet,
}

/// Buffers that serve one meeting after another.
#[derive(Default)]
struct MeetingSearch {
    subsets: Subsets,
    cores: Vec<CellGroup>,
    /// In the line and in the box, each with how many more digits it has than cells.
    wings: [Vec<(CellGroup, usize)>; 2],
}

impl MeetingSearch {
    fn at_meeting(
        &mut self,
        homes: [Component; 2],
        position: &Position,
        found: &mut Vec<(Effect, Division)>,
    ) {
        let meeting = homes[0].cells() & homes[1].cells() & position.puzzle().open();
        if meeting.without_first().is_empty() {
            return;
        }
        self.list_cores(meeting, position);
        if self.cores.is_empty() {
            return;
        }
        let held = position.candidates().digits(meeting);
        for (wings, home) in self.wings.iter_mut().zip(homes) {
            let subsets = &mut self.subsets;
            subsets.load(home.cells() - meeting, meeting.len() - 1, position);
            wings.clear();
            for &(slots, surplus) in &subsets.tight {
                let (digits, surplus) = (subsets.digits(slots), usize::from(surplus));
                // A wing must be sure to take one of the core's digits.
                if (digits & held).len() > surplus {
                    let cells = subsets.cells(slots);
                    wings.push((CellGroup { cells, digits }, surplus));
                }
            }
            if wings.is_empty() {
                return;
            }
            if wings.len() > MOST_WINGS {
                wings.sort_by_key(|(wing, _)| wing.cells.len());
                wings.truncate(MOST_WINGS);
            }
        }
        for &core in &self.cores {
            self.join_wings(core, |wings| {
                let split = Division { homes, core, wings };
                let effect =
                    Effect::removing(split.targets(0) | split.targets(1), position.puzzle());
                if !effect.is_empty() {
                    found.push((effect, split));
                }
            });
        }
    }

    /// The meeting's cells, or all but one of them, if they have at least two digits to spare.
    fn list_cores(&mut self, meeting: CellSet, position: &Position) {
        let parts = meeting.iter().map(|cell| meeting - cell);
        let choices = parts
            .filter(|cells| cells.single().is_none())
            .chain([meeting]);
        let cores = choices.map(|cells| CellGroup {
            cells,
            digits: cells.iter().map(|cell| position.digits(cell)).collect(),
        });
        self.cores.clear();
        self.cores
            .extend(cores.filter(|core| core.digits.len() >= core.cells.len() + 2));
    }

    fn join_wings(&self, core: CellGroup, mut visit: impl FnMut([CellGroup; 2])) {
        let spare = core.digits.len() - core.cells.len();
        // How many of the core's digits a wing is sure to take.
        let takes = |&(wing, surplus): &(CellGroup, usize)| {
            (wing.digits & core.digits).len().saturating_sub(surplus)
        };
        for first in &self.wings[0] {
            let taken = takes(first);
            if !(1..spare).contains(&taken) {
                continue;
            }
            let barred = first.0.digits & core.digits;
            for second in &self.wings[1] {
                if !second.0.digits.intersects(barred) && taken + takes(second) == spare {
                    visit([first.0, second.0]);
                }
            }
        }
    }
}

#[derive(Debug)]
struct Division {
    /// The line, then the box.
    homes: [Component; 2],
    core: CellGroup,
    wings: [CellGroup; 2],
}

impl Division {
    fn cells(&self) -> CellSet {
        self.core.cells | self.wings[0].cells | self.wings[1].cells
    }

    /// The digits that the core and this side's wing hold for certain.
    fn locked(&self, side: usize) -> DigitSet {
        self.wings[side].digits | (self.core.digits - self.wings[1 - side].digits)
    }

    fn targets(&self, side: usize) -> Candidates {
        let others = self.homes[side].cells() - self.core.cells - self.wings[side].cells;
        Candidates::of(others, self.locked(side))
    }

    /// The count in which this side covers the digits that only the core has.
    fn cover(&self, side: usize) -> Proof {
        let places = |side: usize, digits: DigitSet| {
            digits
                .iter()
                .map(move |digit| Constraint::Place(self.homes[side], digit))
        };
        let covers =
            places(side, self.locked(side)).chain(places(1 - side, self.wings[1 - side].digits));
        Proof::Cover(Cover::new(
            self.cells().iter().map(Constraint::Cell),
            covers,
        ))
    }

    fn core_only(&self) -> DigitSet {
        self.core.digits - self.wings[0].digits - self.wings[1].digits
    }
}

impl Pattern for Division {
    fn variant(&self) -> Option<&'static str> {
        let is_basic = |wing: &CellGroup| wing.cells.single().is_some() && wing.digits.len() == 2;
        (!self.wings.iter().all(is_basic)).then_some("extended")
    }

    fn sentence(&self, scene: Scene) -> String {
        let [line, sub_grid] = self.homes;
        let spelled = |part: CellGroup| {
            words::and(
                part.cells
                    .iter()
                    .map(|cell| words::with_digits(cell, scene.before)),
            )
        };
        let in_homes = self.wings.iter().zip(self.homes);
        let shares =
            in_homes.map(|(wing, home)| format!("{} in {home}", words::braces(wing.digits)));
        let shared = Some(self.core_only()).filter(|digits| !digits.is_empty());
        let shared = shared.map(|digits| format!("{} where the two meet", words::braces(digits)));
        let count = words::number(self.cells().len());
        format!(
            "{} lie where {line} meets {sub_grid}. Add {} from the {}, and {} from the {}. These \
             {count} cells have just {count} digits to choose from, once each: {}. They use them all up, so {}.",
            spelled(self.core),
            spelled(self.wings[0]),
            line.kind().name(),
            spelled(self.wings[1]),
            sub_grid.kind().name(),
            words::and(shares.chain(shared)),
            scene.effect.conclusion()
        )
    }

    fn proof(&self, scene: Scene) -> Option<Proof> {
        let needs = |&side: &usize| {
            let own = self.homes[side].cells() - self.homes[1 - side].cells();
            scene
                .effect
                .eliminations
                .intersects(&Candidates::of(own, self.core_only()))
        };
        let mut sides = (0..2).filter(needs).collect_vec();
        if sides.is_empty() {
            sides.push(0);
        }
        Some(Proof::several(
            sides.into_iter().map(|side| self.cover(side)),
        ))
    }

    fn sketch(&self, _: Scene) -> Sketch {
        let [line, sub_grid] = self.homes;
        let each_once = |sketch: Sketch, cells, digits: DigitSet, role: Role<Mark>| {
            let places = digits.iter().map(|digit| Candidates::of(cells, digit));
            sketch.marks(places, role.claiming(Claim::Exactly(1)))
        };
        let core = Role::new(Area::Base, "core", format!("where {line} meets {sub_grid}"));
        let mut sketch = Sketch::default().area(self.core.cells, core);
        let sides = [
            (0, Mark::On, "line-wing", "line-digit"),
            (1, Mark::Off, "box-wing", "box-digit"),
        ];
        for (side, look, wing_key, digit_key) in sides {
            let (wing, home) = (self.wings[usize::from(side)], self.homes[usize::from(side)]);
            let cells = Role::new(
                Area::Set(side),
                wing_key,
                format!("further cells in {home}"),
            );
            let digits = Role::new(
                look,
                digit_key,
                format!("digits that fit only once, since they keep to {home}"),
            );
            sketch = each_once(
                sketch.area(wing.cells, cells),
                self.core.cells | wing.cells,
                wing.digits,
                digits,
            );
        }
        let shared = Role::new(
            Mark::Body,
            "core-digit",
            "digits that fit only once, since they keep to both",
        );
        let count = words::number(self.cells().len());
        each_once(sketch, self.core.cells, self.core_only(), shared)
            .because(format!("the {count} cells use up all {count} digits"))
    }
}
