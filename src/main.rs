//! A Sudoku solver that works as a person would, and proves every step.

mod brute;
mod check;
mod cli;
mod generate;
mod grid;
mod human;
mod input;
mod output;
mod pipeline;
mod rate;
mod step;
mod technique;
#[cfg(test)]
mod testing;

fn main() -> std::process::ExitCode {
    cli::run()
}
