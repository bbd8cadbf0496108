//! A Sudoku solver that works as a person would, and proves every step.

/// `write!` for a `Vec<u8>`, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        let _ = std::io::Write::write_fmt(&mut *$out, format_args!($($format)*));
    }};
}

/// `writeln!` for a `Vec<u8>`.
macro_rules! putln {
    ($out:expr) => { $out.push(b'\n') };
    ($out:expr, $($format:tt)*) => {{
        put!($out, $($format)*);
        putln!($out);
    }};
}

mod activity;
mod brute;
mod check;
mod cli;
mod game;
mod generate;
mod input;
mod ladder;
mod logic;
mod output;
mod play;
mod rate;
#[cfg(test)]
mod testing;

fn main() -> std::process::ExitCode {
    cli::run()
}
