//! A command to be measured.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::str::FromStr;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

pub const SUDOKU: &str = env!("CARGO_BIN_EXE_sudoku");

#[derive(Clone)]
pub struct Program {
    pub name: String,
    /// The executable and its arguments, with `{}` for the puzzle file.
    words: Vec<String>,
    cores: usize,
}

impl FromStr for Program {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, command) = text.split_once('=').context("expected NAME=COMMAND")?;
        ensure!(!command.trim().is_empty(), "the command is empty");
        Ok(Self::new(name, command.split_whitespace()))
    }
}

impl Program {
    fn new<'a>(name: &str, words: impl Iterator<Item = &'a str>) -> Self {
        Self {
            name: name.into(),
            words: words.map(String::from).collect(),
            cores: 1,
        }
    }

    pub fn build(name: &str, path: &str, arguments: &str) -> Self {
        Self::new(name, [path].into_iter().chain(arguments.split(' ')))
    }

    pub fn on_cores(self, cores: usize) -> Self {
        Self { cores, ..self }
    }

    /// The wall time of the whole process, held to its cores where `taskset` can do that.
    pub fn time(&self, file: &Path) -> Result<Duration> {
        let cores = format!("0-{}", self.cores - 1);
        let pin = ["taskset", "-c", &cores];
        let probe = Command::new(pin[0]).args(&pin[1..]).arg("true").output();
        let can_pin = probe.is_ok_and(|probe| probe.status.success());
        let start = Instant::now();
        let status = self.spawn(if can_pin { &pin } else { &[] }, file)?.wait()?;
        let elapsed = start.elapsed();
        self.check(status).map(|()| elapsed)
    }

    pub fn peak_megabytes(&self, file: &Path) -> Result<f64> {
        let mut child = self.spawn(&[], file)?;
        let mut peak = None;
        loop {
            peak = peak_kilobytes(&child).or(peak);
            if let Some(status) = child.try_wait()? {
                self.check(status)?;
                return Ok(peak.context("peak memory is read from /proc")? / 1024.0);
            }
            thread::sleep(Duration::from_millis(2));
        }
    }

    fn spawn(&self, prefix: &[&str], file: &Path) -> Result<Child> {
        let path = file.to_string_lossy();
        let words = self.words.iter().map(|word| word.replace("{}", &path));
        let words: Vec<String> = prefix
            .iter()
            .map(|&word| word.into())
            .chain(words)
            .collect();
        Command::new(&words[0])
            .args(&words[1..])
            .stdin(File::open(file)?)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .with_context(|| format!("cannot run {}", words[0]))
    }

    /// Exit code 1 says only that some puzzle was not solved.
    fn check(&self, status: ExitStatus) -> Result<()> {
        ensure!(
            matches!(status.code(), Some(0 | 1)),
            "{} ended with {status}",
            self.name
        );
        Ok(())
    }
}

fn peak_kilobytes(child: &Child) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    peak.split_whitespace().next()?.parse().ok()
}
