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

/// Evaluates `$body` with `$width` standing for `narrow` or `wide`, whichever suits the size.
macro_rules! with_width {
    ($size:expr, |$width:ident| $body:expr) => {
        if $size <= $crate::game::Size::NINE {
            use $crate::logic::narrow as $width;
            $body
        } else {
            use $crate::logic::wide as $width;
            $body
        }
    };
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
mod rate;
mod reuse;
#[cfg(test)]
mod testing;
mod vectors;

fn main() -> std::process::ExitCode {
    cli::run()
}
