//! The sizes of grid, and the geometry of each.

use std::fmt;

use super::{Cell, CellSet, Component, DigitSet, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shape {
    /// Rows and columns only.
    Three,
    Four,
    /// Sub-grids are two rows high and three columns wide.
    Six,
    Nine,
}

impl Shape {
    pub const ALL: [Self; 4] = [Self::Three, Self::Four, Self::Six, Self::Nine];

    /// The shape that has this many cells.
    pub fn with_cells(count: usize) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|shape| shape.cell_count() == count)
    }

    /// The number of rows, of columns and of digits.
    #[inline]
    pub const fn size(self) -> usize {
        [3, 4, 6, 9][self as usize]
    }

    #[inline]
    pub const fn cell_count(self) -> usize {
        self.size() * self.size()
    }

    /// A sub-grid's height and width.
    #[inline]
    pub const fn sub_grid_size(self) -> Option<(usize, usize)> {
        [None, Some((2, 2)), Some((2, 3)), Some((3, 3))][self as usize]
    }

    /// The height and width of the blocks that a drawing rules off: the whole grid if need be.
    pub fn block_size(self) -> (usize, usize) {
        self.sub_grid_size().unwrap_or((self.size(), self.size()))
    }

    #[inline]
    pub fn cells(self) -> CellSet {
        CellSet::from_bits(self.geometry().cells)
    }

    #[inline]
    pub fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.size()) - 1)
    }

    /// The other cells that share a component with this one.
    #[inline]
    pub fn peers(self, cell: Cell) -> CellSet {
        CellSet::from_bits(self.geometry().peers[cell.index()])
    }

    /// The cells that see every one of `cells`.
    #[inline]
    pub fn common_peers(self, cells: CellSet) -> CellSet {
        cells
            .iter()
            .fold(self.cells(), |seen, cell| seen & self.peers(cell))
    }

    /// Rows, then columns, then sub-grids.
    #[inline]
    pub fn components(self) -> impl Iterator<Item = Component> + Clone {
        self.geometry().components[..self.geometry().component_count]
            .iter()
            .copied()
    }

    #[inline]
    pub fn components_of_kind(self, kind: Kind) -> impl Iterator<Item = Component> + Clone {
        self.components()
            .skip(kind as usize * self.size())
            .take(self.size())
    }

    /// The cell's row, column and sub-grid.
    #[inline]
    pub fn components_of(self, cell: Cell) -> impl Iterator<Item = Component> + Clone {
        let lines = [
            Component::row(self, cell.row()),
            Component::column(self, cell.column()),
        ];
        lines.into_iter().chain(self.sub_grid_of(cell))
    }

    #[inline]
    pub fn sub_grid_of(self, cell: Cell) -> Option<Component> {
        Component::sub_grid(self, self.geometry().sub_grid_of[cell.index()].into())
    }

    /// The components that hold all of `cells`; none if there are no cells.
    #[inline]
    pub fn components_holding(self, cells: CellSet) -> impl Iterator<Item = Component> + Clone {
        let around = cells
            .first()
            .into_iter()
            .flat_map(move |cell| self.components_of(cell));
        around.filter(move |component| cells.is_subset(component.cells()))
    }

    #[inline]
    pub(super) fn geometry(self) -> &'static Geometry {
        static TABLES: [Geometry; 4] = [
            Geometry::of(Shape::Three),
            Geometry::of(Shape::Four),
            Geometry::of(Shape::Six),
            Geometry::of(Shape::Nine),
        ];
        &TABLES[self as usize]
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{0}×{0}", self.size())
    }
}

/// What follows from a shape, worked out at compile time.
pub(super) struct Geometry {
    cells: u128,
    peers: [u128; Cell::COUNT],
    sub_grid_of: [u8; Cell::COUNT],
    components: [Component; Component::COUNT],
    component_count: usize,
    /// By `Component::index`.
    pub(super) cells_of: [u128; Component::COUNT],
    /// By `Component::index`, then by slot.
    pub(super) members: [[Cell; 9]; Component::COUNT],
}

impl Geometry {
    const fn of(shape: Shape) -> Self {
        let size = shape.size();
        let kinds = if shape.sub_grid_size().is_some() {
            3
        } else {
            2
        };
        let mut table = Self {
            cells: 0,
            peers: [0; Cell::COUNT],
            sub_grid_of: [0; Cell::COUNT],
            components: [Component::row(shape, 0); Component::COUNT],
            component_count: kinds * size,
            cells_of: [0; Component::COUNT],
            members: [[Cell::at(0, 0); 9]; Component::COUNT],
        };
        let mut i = 0;
        while i < table.component_count {
            table.components[i] = Component::new(shape, Kind::ALL[i / size], i % size);
            table.add(shape, table.components[i]);
            i += 1;
        }
        table
    }

    const fn add(&mut self, shape: Shape, component: Component) {
        let (index, number) = (component.index(), component.number());
        let mut slot = 0;
        while slot < shape.size() {
            let cell = match (component.kind(), shape.sub_grid_size()) {
                (Kind::SubGrid, Some((high, wide))) => {
                    // As many sub-grids stand side by side as each has rows.
                    let (top, left) = (number / high * high, number % high * wide);
                    let cell = Cell::at(top + slot / wide, left + slot % wide);
                    self.sub_grid_of[cell.index()] = number as u8;
                    cell
                }
                (Kind::Column, _) => Cell::at(slot, number),
                _ => Cell::at(number, slot),
            };
            self.members[index][slot] = cell;
            self.cells_of[index] |= 1 << cell.index();
            slot += 1;
        }
        self.cells |= self.cells_of[index];
        while slot > 0 {
            slot -= 1;
            let cell = self.members[index][slot].index();
            self.peers[cell] |= self.cells_of[index] & !(1 << cell);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_component_tiles_the_grid() {
        for shape in Shape::ALL {
            for kind in Kind::ALL {
                let parts: Vec<_> = shape
                    .components_of_kind(kind)
                    .map(Component::cells)
                    .collect();
                if (shape, kind) == (Shape::Three, Kind::SubGrid) {
                    assert!(parts.is_empty());
                    continue;
                }
                assert!(parts.iter().all(|cells| cells.len() == shape.size()));
                assert_eq!(parts.into_iter().collect::<CellSet>(), shape.cells());
            }
        }
    }

    #[test]
    fn every_cell_has_the_peers_that_its_shape_implies() {
        for (shape, peers) in Shape::ALL.into_iter().zip([4, 7, 12, 20]) {
            assert!(
                shape
                    .cells()
                    .iter()
                    .all(|cell| shape.peers(cell).len() == peers)
            );
        }
    }

    #[test]
    fn six_by_six_sub_grids_are_two_high_and_three_wide() {
        let sub_grid = Shape::Six.sub_grid_of(Cell::at(2, 3)).unwrap();
        assert_eq!(sub_grid.to_string(), "box 4");
        assert_eq!(
            format!("{:?}", sub_grid.cells()),
            "{r3c4, r3c5, r3c6, r4c4, r4c5, r4c6}"
        );
    }
}
