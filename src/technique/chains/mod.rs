use super::{Entry, Position};

pub const ENTRIES: &[Entry] = &[];

pub struct Links;

impl Links {
    pub fn new(_: &Position) -> Self {
        Self
    }
}
