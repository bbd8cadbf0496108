//! Times every command of the release binary on every kind of puzzle, and beside other programs.

mod program;
mod sample;

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::Parser;
use clap::builder::PossibleValuesParser;
use itertools::Itertools;

use program::{Program, SUDOKU};
use sample::{KINDS, Sample};

/// A run is made at least this long by repeating its puzzles, so that start-up does not count.
const LONG_ENOUGH: Duration = Duration::from_millis(200);
/// A slow job takes only as many puzzles as fit in about this long.
const TOO_LONG: Duration = Duration::from_secs(1);
/// So many puzzles of a sample are each given to a process of their own.
const ONE_BY_ONE: usize = 10;

/// Each job's name and its arguments.
const JOBS: &[(&str, &str)] = &[
    ("solve", "solve"),
    ("solve-json", "solve -f json"),
    ("solve-grid", "solve -f grid"),
    ("count", "solve --count 1000"),
    (
        "patterns",
        "batch -f csv --no-guess --only only-one,intersections,subsets,fish,xy-wing,xyz-wing",
    ),
    ("ladder", "batch -f csv"),
    ("minimal", "batch -f csv --minimal"),
    ("batch-table", "batch"),
    ("batch-json", "batch -f json"),
    ("distinct", "batch -f line --distinct"),
    ("trace", "trace -f json"),
    ("trace-text", "trace"),
    ("trace-grids", "trace --grids"),
    ("trace-html", "trace -f html"),
    ("short", "trace --short -f json"),
    ("check", "check"),
    ("steps", "steps"),
    ("steps-json", "steps -f json"),
    ("hint", "hint --reveal"),
    ("hint-json", "hint -f json"),
    ("rate", "rate"),
    ("info", "info"),
    ("draft", "draft"),
    ("convert", "convert --to iss"),
    ("print", "print"),
    ("generate", "generate"),
    ("threads", "batch -f csv"),
    ("memory", "batch -f csv --upto subsets"),
];

/// Times the release binary on one core, and prints a table
///
/// A peer is given as NAME=COMMAND, and joins every job that is measured. The command is split at
/// spaces, with no shell; `{}` stands for the puzzle file, which is also on its stdin.
#[derive(Parser)]
#[command(bin_name = "cargo bench --")]
struct Options {
    /// Files with a puzzle on each line [default: generated puzzles of each kind]
    files: Vec<PathBuf>,
    /// The jobs to measure, comma-separated [default: all]
    #[arg(long, value_delimiter = ',', value_parser = PossibleValuesParser::new(JOBS.iter().map(|job| job.0)))]
    only: Vec<String>,
    /// The kinds of puzzle to generate, comma-separated [default: all]
    #[arg(long, value_delimiter = ',', value_parser = PossibleValuesParser::new(KINDS.iter().map(|kind| kind.name)))]
    kinds: Vec<String>,
    /// Another seed gives puzzles that nobody has tuned to
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Another program to time on the same puzzles
    #[arg(long, value_name = "NAME=COMMAND")]
    peer: Vec<Program>,
    /// Another build of `sudoku`, to be given the same arguments
    #[arg(long, value_name = "PATH")]
    baseline: Option<String>,
    /// Take only the first N puzzles of each sample
    #[arg(long, value_name = "N")]
    limit: Option<NonZero<usize>>,
    /// Runs of each program, in turns; the quickest counts
    #[arg(long, value_name = "N", default_value = "3")]
    rounds: NonZero<usize>,
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    // Only `cargo bench` passes this flag; `cargo test --all-targets` runs us without it.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let options = Options::parse();
    println!("| Job | Puzzles | One: median | One: worst | Each of many | Others, against that |");
    println!("| --- | --- | ---: | ---: | ---: | --- |");
    for sample in options.samples()? {
        for &(job, arguments) in JOBS.iter().filter(|(job, _)| is_chosen(job, &options.only)) {
            // A job that refuses this kind of puzzle, as `rate` does a killer, gets no figures.
            let figures = options.measure(job, arguments, &sample);
            let figures = figures.unwrap_or_else(|error| format!("| | | {error}"));
            println!("| {job} | {} | {figures} |", sample.name);
        }
    }
    Ok(())
}

fn is_chosen(name: &str, chosen: &[String]) -> bool {
    chosen.is_empty() || chosen.iter().any(|other| other == name)
}

impl Options {
    fn samples(&self) -> Result<Vec<Sample>> {
        let limit = self.limit.map_or(usize::MAX, NonZero::get);
        let kinds = KINDS
            .iter()
            .filter(|kind| is_chosen(kind.name, &self.kinds));
        match &self.files[..] {
            [] => kinds.map(|kind| kind.sample(self.seed, limit)).collect(),
            files => files.iter().map(|path| Sample::read(path, limit)).collect(),
        }
    }

    /// The row's last four fields.
    fn measure(&self, job: &str, arguments: &str, sample: &Sample) -> Result<String> {
        let on_threads = |threads| {
            let arguments = format!("{arguments} --jobs {threads} {{}}");
            Program::build(&format!("{threads} threads"), SUDOKU, &arguments).on_cores(threads)
        };
        match job {
            "check" => self.race(&sample.traces()?, &self.programs(arguments)),
            "generate" => generating(sample),
            "threads" => self.race(sample, &[on_threads(1), on_threads(2)]),
            "memory" => memory(sample, &on_threads(2)),
            _ => self.race(sample, &self.programs(arguments)),
        }
    }

    /// This build on one thread, the baseline if there is one, and the peers.
    fn programs(&self, arguments: &str) -> Vec<Program> {
        let arguments = format!("{arguments} --jobs 1 {{}}");
        let baseline = self.baseline.iter().map(|path| ("baseline", path.as_str()));
        let builds = [("sudoku", SUDOKU)].into_iter().chain(baseline);
        let builds = builds.map(|(name, path)| Program::build(name, path, &arguments));
        builds.chain(self.peer.clone()).collect()
    }

    /// Runs the programs in turns, so that noise hits them alike.
    fn race(&self, sample: &Sample, programs: &[Program]) -> Result<String> {
        let alone = |index| programs[0].time(sample.file(index..index + 1)?.path());
        let mut alone: Vec<_> = (0..sample.len().min(ONE_BY_ONE)).map(alone).try_collect()?;
        alone.sort();
        let first = programs[0].time(sample.file(0..alone.len())?.path())? / alone.len() as u32;
        let count = (TOO_LONG.div_duration_f64(first) as usize).clamp(alone.len(), sample.len());
        let mut entries = Vec::new();
        for program in programs {
            let mut file = sample.file(0..count)?;
            // A baseline may lack the command.
            let Ok(mut best) = program.time(file.path()) else {
                anyhow::ensure!(!entries.is_empty(), "some of the puzzles are refused");
                continue;
            };
            while best < LONG_ENOUGH && file.puzzles < 2_000_000 {
                let copies = LONG_ENOUGH.div_duration_f64(best) as usize + 1;
                file = sample.file(0..file.puzzles * copies.min(16))?;
                best = program.time(file.path())?;
            }
            entries.push((program, file, best));
        }
        for _ in 1..self.rounds.get() {
            for (program, file, best) in &mut entries {
                *best = program.time(file.path())?.min(*best);
            }
        }
        let each = entries
            .iter()
            .map(|(program, file, best)| (&program.name, best.as_secs_f64() / file.puzzles as f64));
        let each = each.collect_vec();
        let others = each[1..]
            .iter()
            .map(|(name, time)| format!("{name} {:.2}×", time / each[0].1));
        let [median, worst] =
            [alone.len() / 2, alone.len() - 1].map(|at| shown(alone[at].as_secs_f64()));
        Ok(format!(
            "{median} | {worst} | {} | {}",
            shown(each[0].1),
            others.format(", ")
        ))
    }
}

fn generating(sample: &Sample) -> Result<String> {
    let Some(order) = &sample.order else {
        anyhow::bail!("not generated")
    };
    let (nothing, count) = (sample.file(0..0)?, sample.len());
    let time = |count: usize| {
        let program = Program::build(
            "sudoku",
            SUDOKU,
            &format!("{order} --count {count} --jobs 1"),
        );
        anyhow::Ok(shown(
            program.time(nothing.path())?.as_secs_f64() / count as f64,
        ))
    };
    Ok(format!("{} | | {} |", time(1)?, time(count)?))
}

/// Flat memory is the same for ten times the puzzles.
fn memory(sample: &Sample, program: &Program) -> Result<String> {
    let peak = |copies| {
        let file = sample.file(0..copies * sample.len())?;
        let megabytes = program.peak_megabytes(file.path())?;
        anyhow::Ok(format!("{megabytes:.0} MB for {} puzzles", file.puzzles))
    };
    Ok(format!("| | | {}, {}", peak(10)?, peak(100)?))
}

fn shown(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{:.2} µs", seconds * 1e6),
        ..1.0 => format!("{:.1} ms", seconds * 1e3),
        _ => format!("{seconds:.1} s"),
    }
}
