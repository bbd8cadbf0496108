//! Times the release binary beside other programs, and prints the figures as a table.

mod program;
mod sample;

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::{Parser, ValueEnum};

use program::Program;
use sample::Sample;

/// A run is made at least this long by repeating its puzzles, so that start-up does not count.
const LONG_ENOUGH: Duration = Duration::from_millis(200);
const PATTERNS: &str = "only-one,intersections,subsets,fish,xy-wing,xyz-wing";
/// The options of `generate` for each sample of `variants`, and its number of puzzles.
const VARIANTS: [(&str, usize); 7] = [
    ("--rules diagonal", 200),
    ("--rules windoku", 200),
    ("--rules jigsaw", 200),
    ("--rules anti-knight", 100),
    ("--rules killer", 100),
    ("--size 12", 50),
    ("--size 16", 20),
];

/// Times the release binary beside other programs
///
/// A peer is given as NAME=COMMAND. The command is split at spaces, with no shell; `{}` stands for
/// the puzzle file, which is also on its stdin.
#[derive(Parser)]
#[command(bin_name = "cargo bench --")]
struct Options {
    /// Files with a puzzle on each line [default: 2000 generated puzzles]
    files: Vec<PathBuf>,
    /// What to measure, comma-separated [default: everything]
    #[arg(long, value_delimiter = ',')]
    only: Vec<Job>,
    /// A peer for `solve`
    #[arg(long, value_name = "NAME=COMMAND")]
    solver: Vec<Program>,
    /// A peer for `patterns`, `ladder`, `minimal` and `trace`
    #[arg(long, value_name = "NAME=COMMAND")]
    grader: Vec<Program>,
    /// A peer for `rate`
    #[arg(long, value_name = "NAME=COMMAND")]
    rater: Vec<Program>,
    /// Another build of `sudoku`, to be given the same arguments, except in `check` and `variants`
    #[arg(long, value_name = "PATH")]
    baseline: Option<String>,
    /// Take only the first N puzzles of each file
    #[arg(long, value_name = "N")]
    limit: Option<NonZero<usize>>,
    /// Runs of each program, in turns; the quickest counts
    #[arg(long, value_name = "N", default_value = "5")]
    rounds: NonZero<usize>,
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Job {
    /// `solve` on one core
    Solve,
    /// `batch --no-guess` with singles, intersections, subsets, basic fish, XY- and XYZ-wing
    Patterns,
    /// `batch` with the whole ladder
    Ladder,
    /// `batch --minimal`
    Minimal,
    /// `trace --format json`
    Trace,
    /// `check` of those traces
    Check,
    /// `rate` on one core
    Rate,
    /// `solve` and `batch` on generated puzzles of other rules and sizes, whatever the files
    Variants,
    /// `solve` and `batch` on two cores against one
    Threads,
    /// Peak memory on 200,000 and 2,000,000 puzzles
    Memory,
    /// One puzzle as the argument, from start to exit
    Start,
}

fn main() -> Result<()> {
    // Only `cargo bench` passes this flag; `cargo test --all-targets` runs us without it.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let options = Options::parse();
    let limit = options.limit.map_or(usize::MAX, NonZero::get);
    let read = |path: &PathBuf| Sample::read(path, limit);
    let samples = match &options.files[..] {
        [] => vec![Sample::generate("", limit.min(2000))?],
        files => files.iter().map(read).collect::<Result<_>>()?,
    };
    let jobs = match &options.only[..] {
        [] => Job::value_variants(),
        jobs => jobs,
    };
    println!("| Job | Puzzles | Program | Figure | Against the first |");
    println!("| --- | --- | --- | ---: | ---: |");
    for &job in jobs {
        let used = if job == Job::Variants {
            1
        } else {
            samples.len()
        };
        for sample in &samples[..used] {
            options.measure(job, sample)?;
        }
    }
    Ok(())
}

impl Options {
    fn measure(&self, job: Job, sample: &Sample) -> Result<()> {
        let beside = |title, arguments: &str, peers: &[Program]| {
            self.race(title, sample, &[&self.builds(arguments), peers].concat())
        };
        match job {
            Job::Solve => beside("solve", "solve", &self.solver),
            Job::Patterns => {
                let arguments = format!("batch --format csv --no-guess --only {PATTERNS}");
                beside("patterns", &arguments, &self.grader)
            }
            Job::Ladder => beside("ladder", "batch --format csv", &self.grader),
            Job::Minimal => beside("minimal", "batch --minimal --format csv", &self.grader),
            Job::Trace => beside("trace", "trace --format json", &self.grader),
            // An older build may not read this one's traces.
            Job::Check => self.race("check", &sample.traces()?, &self.builds("check")[..1]),
            Job::Rate => beside("rate", "rate", &self.rater),
            Job::Variants => VARIANTS.into_iter().try_for_each(|(options, count)| {
                let sample = Sample::generate(options, count)?;
                self.race("solve", &sample, &self.builds("solve")[..1])?;
                self.race("ladder", &sample, &self.builds("batch --format csv")[..1])
            }),
            Job::Threads => ["solve", "batch"].into_iter().try_for_each(|command| {
                let on = |name, cores| {
                    Program::ours(name, &format!("{command} --jobs {cores} {{}}")).on_cores(cores)
                };
                self.race(command, sample, &[on("2 threads", 2), on("1 thread", 1)])
            }),
            Job::Memory => memory(sample),
            Job::Start => self.start_up(sample),
        }
    }

    /// This build on one thread, and then the baseline if there is one.
    fn builds(&self, arguments: &str) -> Vec<Program> {
        let arguments = format!("{arguments} --jobs 1 {{}}");
        let baseline = self
            .baseline
            .iter()
            .map(|path| Program::build("baseline", path, &arguments));
        std::iter::once(Program::ours("sudoku", &arguments))
            .chain(baseline)
            .collect()
    }

    /// Runs the programs in turns, so that noise hits them alike.
    fn race(&self, title: &str, sample: &Sample, programs: &[Program]) -> Result<()> {
        let mut entries = Vec::new();
        for program in programs {
            let mut file = sample.file(sample.len())?;
            let mut best = program.time(file.path())?;
            while best < LONG_ENOUGH && file.puzzles < 2_000_000 {
                let copies = LONG_ENOUGH.div_duration_f64(best) as usize + 1;
                file = sample.file(file.puzzles * copies.min(16))?;
                best = program.time(file.path())?;
            }
            entries.push((program, file, best));
        }
        for _ in 1..self.rounds.get() {
            for (program, file, best) in &mut entries {
                *best = program.time(file.path())?.min(*best);
            }
        }
        let figures = entries.iter().map(|(program, file, best)| {
            let microseconds = best.as_secs_f64() * 1e6 / file.puzzles as f64;
            (program.name.clone(), microseconds)
        });
        print_rows(title, sample, "µs", &figures.collect::<Vec<_>>());
        Ok(())
    }

    /// The median, since each run has a puzzle of its own.
    fn start_up(&self, sample: &Sample) -> Result<()> {
        let file = sample.file(0)?;
        let time = |puzzle| Program::ours("sudoku", &format!("solve {puzzle}")).time(file.path());
        let puzzles = sample.puzzles().take(20 * self.rounds.get());
        let mut times = puzzles.map(time).collect::<Result<Vec<_>>>()?;
        times.sort();
        let median = times[times.len() / 2].as_secs_f64() * 1e3;
        print_rows("start", sample, "ms", &[("sudoku".into(), median)]);
        Ok(())
    }
}

fn memory(sample: &Sample) -> Result<()> {
    for command in ["solve", "batch --upto subsets"] {
        let mut figures = Vec::new();
        for puzzles in [200_000, 2_000_000] {
            let program = Program::ours("sudoku", &format!("{command} {{}}"));
            match program.peak_megabytes(sample.file(puzzles)?.path())? {
                Some(peak) => figures.push((format!("{puzzles} puzzles"), peak)),
                None => eprintln!("peak memory is read from /proc, which this system lacks"),
            }
        }
        print_rows(command, sample, "MB", &figures);
    }
    Ok(())
}

fn print_rows(title: &str, sample: &Sample, unit: &str, figures: &[(String, f64)]) {
    for (name, figure) in figures {
        let (puzzles, ratio) = (&sample.name, figure / figures[0].1);
        println!("| {title} | {puzzles} | {name} | {figure:.2} {unit} | {ratio:.2}× |");
    }
}
