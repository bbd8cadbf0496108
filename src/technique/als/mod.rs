use super::{Entry, Position};

pub const ENTRIES: &[Entry] = &[];

pub struct AlsTable;

impl AlsTable {
    pub fn new(_: &Position) -> Self {
        Self
    }
}
