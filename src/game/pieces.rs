//! Cells that hang together, as those of a region or a cage do.

use super::{Cell, Cells, Size};

impl Cell {
    /// The cell so many rows down and columns across. `None` off the grid.
    pub fn shifted(self, down: isize, across: isize, size: Size) -> Option<Self> {
        size.cell(
            self.row().checked_add_signed(down)?,
            self.column().checked_add_signed(across)?,
        )
    }

    /// The cells that share an edge with this one.
    pub fn neighbors(self, size: Size) -> Cells {
        [(-1, 0), (0, -1), (0, 1), (1, 0)]
            .into_iter()
            .filter_map(|(down, across)| self.shifted(down, across, size))
            .collect()
    }
}

impl Cells {
    /// The other cells that share an edge with one of these.
    pub fn border(self, size: Size) -> Self {
        Self::from_iter(self.iter().map(|cell| cell.neighbors(size))) - self
    }

    /// The parts that hang together by their edges, in reading order.
    pub fn pieces(self) -> Vec<Self> {
        self.pieces_by(|cell| cell.neighbors(Size::SIXTEEN))
    }

    /// The same where each cell hangs on to those that `links` gives. Links go both ways.
    pub fn pieces_by(mut self, links: impl Fn(Cell) -> Self) -> Vec<Self> {
        let mut pieces = Vec::new();
        while let Some(first) = self.first() {
            let (mut piece, mut rim) = (Self::EMPTY, Self::from(first));
            while !rim.is_empty() {
                (piece, self) = (piece | rim, self - rim);
                rim = self & Self::from_iter(rim.iter().map(&links));
            }
            pieces.push(piece);
        }
        pieces
    }

    pub fn is_connected(self) -> bool {
        self.pieces().len() <= 1
    }
}

#[test]
fn cells_that_touch_by_a_corner_are_separate_pieces() {
    let cells = |names: &str| -> Cells {
        let cell = |name: &str| name.parse::<Cell>().unwrap();
        names.split(' ').map(cell).collect()
    };
    let (hook, apart) = (cells("r1c1 r1c2 r1c3 r2c1 r2c3"), cells("r3c4"));
    assert_eq!((hook | apart).pieces(), [hook, apart]);
    assert_eq!(hook.border(Size::THREE), cells("r2c2 r3c1 r3c3"));
}
