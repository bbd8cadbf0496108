//! Cages and regions, from forms that only tell which neighbors belong together.

use itertools::Itertools;

use crate::game::{Cell, Clue, Size};

/// For each cell in reading order, the first cell of the patch that these pairs join it to.
pub fn joined(size: Size, pairs: impl IntoIterator<Item = (usize, usize)>) -> Vec<usize> {
    let mut firsts = Vec::from_iter(0..size.cell_count());
    for (one, other) in pairs {
        let (kept, gone) = (
            firsts[one].min(firsts[other]),
            firsts[one].max(firsts[other]),
        );
        firsts
            .iter_mut()
            .filter(|first| **first == gone)
            .for_each(|first| *first = kept);
    }
    firsts
}

/// The left-right neighbors row by row, then the up-down ones column by column.
pub fn neighbors(size: Size) -> impl Iterator<Item = (usize, usize)> {
    let (size, pairs) = (size.get(), (0..size.get()).cartesian_product(1..size.get()));
    let across = pairs
        .clone()
        .map(move |(row, at)| (row * size + at - 1, row * size + at));
    across.chain(pairs.map(move |(column, at)| ((at - 1) * size + column, at * size + column)))
}

/// A cage for each patch. Its sum is the one that any of its cells has, where 0 is none.
/// `Err` is a cell that has a second sum.
pub fn cages(size: Size, patches: &[usize], sums: &[usize]) -> Result<Vec<Clue>, Cell> {
    let cells = size.cells().zip(patches.iter().zip(sums));
    let by_patch = cells
        .sorted_by_key(|(_, (patch, _))| **patch)
        .chunk_by(|(_, (patch, _))| **patch);
    let mut cages = Vec::new();
    for (_, patch) in &by_patch {
        let (mut total, mut cells) = (None, Vec::new());
        for (cell, (_, &sum)) in patch {
            if sum != 0 && total.replace(sum.min(u16::MAX.into()) as u16).is_some() {
                return Err(cell);
            }
            cells.push(cell);
        }
        cages.push(Clue::cage(total, cells));
    }
    cages.retain(|cage| cage.sum().is_some() || cage.cells.len() > 1);
    Ok(cages)
}
