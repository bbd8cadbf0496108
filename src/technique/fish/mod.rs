use super::Entry;

pub const BASIC: &[Entry] = &[];
pub const FINNED: &[Entry] = &[];
pub const COMPLEX: &[Entry] = &[];
