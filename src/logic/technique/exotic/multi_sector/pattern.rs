//! How a multi-sector locked set is told, proved and drawn.

use super::prelude::*;

#[derive(Debug)]
pub struct MultiSector {
    pub cells: CellSet,
    /// Only an SK loop has them.
    pub pivots: Option<CellSet>,
    pub sets: Vec<(Component, Digit)>,
}

impl MultiSector {
    fn digits_by_home(&self) -> impl Iterator<Item = (Component, DigitSet)> {
        let by_home = self
            .sets
            .iter()
            .copied()
            .into_group_map()
            .into_iter()
            .sorted_by_key(|&(key, _)| key);
        by_home.map(|(home, digits)| (home, DigitSet::from_iter(digits)))
    }
}

impl Pattern for MultiSector {
    fn sentence(&self, scene: Scene) -> String {
        let frame = self.pivots.unwrap_or(self.cells);
        let rows = words::and(frame.iter().map(|cell| cell.row() + 1).dedup());
        let columns = words::and(frame.iter().map(|cell| cell.column() + 1).sorted().dedup());
        let count = self.cells.len();
        let place = match self.pivots {
            Some(_) => format!(
                "Rows {rows} cross columns {columns} at four pivots. The {count} empty cells beside \
                 them in their boxes form a loop, and"
            ),
            None => format!("The {count} empty cells where rows {rows} cross columns {columns}"),
        };
        let sets = self.digits_by_home();
        format!(
            "{place} can draw only on {}. That is {count} digits for {count} cells, which use them \
             all up, so that those houses have them nowhere else{}. So {}.",
            words::and(sets.map(|(home, digits)| format!("{} in {home}", words::braces(digits)))),
            match scene.effect.eliminations.occupied().intersects(self.cells) {
                true => ", and no cell can use up two",
                false => "",
            },
            scene.effect.conclusion()
        )
    }

    fn proof(&self, _: Scene) -> Option<Proof> {
        let sets = self.sets.iter();
        Some(Proof::Cover(Cover::new(
            self.cells.iter().map(Constraint::Cell),
            sets.map(|&(home, digit)| Constraint::Place(home, digit)),
        )))
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        let locked = Role::new(Area::Base, "locked", "each cell takes one digit");
        let homes = self.digits_by_home().map(|(home, _)| home.cells());
        let sectors = Role::new(Area::Cover, "sector", "each gives digits up to those cells");
        let mut sketch = Sketch::default()
            .area(self.cells, locked)
            .areas(homes, sectors);
        if let Some(pivots) = self.pivots {
            let held =
                *scene.before.placed() & Candidates::of(pivots, scene.before.shape().digits());
            sketch = sketch.mark(held, Role::new(Mark::Body, "pivot", "a pivot"));
        }
        for (kind, look, key, legend) in [
            (Kind::Row, Mark::On, "row-digit", "used up in its row"),
            (
                Kind::Column,
                Mark::Off,
                "column-digit",
                "used up in its column",
            ),
            (Kind::SubGrid, Mark::Key, "box-digit", "used up in its box"),
        ] {
            let sets = self.sets.iter().filter(|(home, _)| home.kind() == kind);
            let covered = |&(home, digit): &(Component, _)| {
                *scene.before.candidates() & Candidates::of(home.cells() & self.cells, digit)
            };
            let members: Candidates = sets.clone().map(covered).collect();
            let role = Role::new(look, key, legend).claiming(Claim::Exactly(sets.count()));
            if !members.is_empty() {
                sketch = sketch.mark(members, role);
            }
        }
        sketch.because("it would leave the cells a digit short")
    }
}
