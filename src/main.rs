//! A Sudoku solver that works as a person would, and proves every step.

mod brute;
mod grid;
mod input;
mod rate;
mod step;
mod technique;

fn main() {}
