//! The puzzles that the programs are given.

use std::fs;
use std::io::{BufWriter, Write};
use std::ops::Range;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use crate::program::SUDOKU;

/// A kind of puzzle: so many from `generate` with these options, each then rewritten.
pub struct Kind {
    pub name: &'static str,
    options: &'static str,
    count: usize,
    rewrite: Option<fn(&str) -> String>,
}

#[rustfmt::skip]
pub const KINDS: &[Kind] = &[
    Kind { name: "classic", options: "", count: 1000, rewrite: None },
    Kind { name: "marks", options: "", count: 200, rewrite: Some(as_marks) },
    Kind { name: "several", options: "", count: 100, rewrite: Some(less_a_clue) },
    Kind { name: "jigsaw", options: "--rules jigsaw --level hard", count: 40, rewrite: None },
    Kind { name: "killer", options: "--rules killer", count: 20, rewrite: None },
    Kind { name: "lines", options: "--rules thermo,arrow --level hard", count: 10, rewrite: None },
    Kind { name: "dots", options: "--rules kropki --level medium", count: 10, rewrite: None },
    Kind { name: "16x16", options: "--size 16 --level hard", count: 10, rewrite: None },
];

pub struct Sample {
    pub name: String,
    /// The call of `generate` that makes such puzzles.
    pub order: Option<String>,
    puzzles: Vec<String>,
}

impl Kind {
    pub fn sample(&self, seed: u64, limit: usize) -> Result<Sample> {
        let order = format!("generate --seed {seed} {}", self.options)
            .trim()
            .to_owned();
        let output = Command::new(SUDOKU)
            .args(order.split(' '))
            .args(["--count", &self.count.min(limit).to_string()])
            .output()?;
        let mut sample = Sample::parse(self.name, &output.stdout, limit)?;
        match self.rewrite {
            Some(rewrite) => sample.puzzles = sample.puzzles.iter().map(|it| rewrite(it)).collect(),
            None => sample.order = Some(order),
        }
        Ok(sample)
    }
}

/// Nine places for each cell: a given is its cell's only mark.
fn as_marks(puzzle: &str) -> String {
    let places = |cell| {
        ('1'..='9').map(move |mark| {
            if cell == '.' || cell == mark {
                mark
            } else {
                '.'
            }
        })
    };
    puzzle.chars().flat_map(places).collect()
}

/// The puzzle is minimal, so this has several solutions.
fn less_a_clue(puzzle: &str) -> String {
    puzzle.replacen(char::is_numeric, ".", 1)
}

/// A temporary file. Classic puzzles are in the form that every peer reads: 81 cells, `.` for a blank.
pub struct PuzzleFile {
    pub puzzles: usize,
    file: NamedTempFile,
}

impl Sample {
    pub fn read(path: &Path, limit: usize) -> Result<Self> {
        let text = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        Self::parse(&name, &text, limit)
    }

    /// The JSON trace of each puzzle in its place.
    pub fn traces(&self) -> Result<Self> {
        let file = self.file(0..self.len())?;
        let output = Command::new(SUDOKU)
            .args(["trace", "--format", "json"])
            .arg(file.path())
            .output()?;
        Self::parse(&self.name, &output.stdout, usize::MAX)
    }

    /// A line that starts with a classic puzzle is cut to that. JSON and ISS text stay whole.
    fn parse(name: &str, text: &[u8], limit: usize) -> Result<Self> {
        let is_cell = |symbol: char| symbol == '.' || symbol.is_ascii_digit();
        let is_large = |line: &str| {
            line.bytes()
                .take_while(|&it| it == b'.' || it.is_ascii_alphanumeric())
                .count()
                >= 100
        };
        let puzzle = |line: &str| match line.get(..81).filter(|cells| cells.chars().all(is_cell)) {
            Some(cells) if !is_large(line) => Some(cells.replace('0', ".")),
            _ => (is_large(line) || line.starts_with(['{', '.'])).then(|| line.to_owned()),
        };
        let text = String::from_utf8_lossy(text);
        let puzzles: Vec<String> = text.lines().filter_map(puzzle).take(limit).collect();
        ensure!(!puzzles.is_empty(), "no line of {name} holds a puzzle");
        Ok(Self {
            name: name.into(),
            order: None,
            puzzles,
        })
    }

    pub fn len(&self) -> usize {
        self.puzzles.len()
    }

    /// A file of these puzzles, going round the sample as often as it takes.
    pub fn file(&self, range: Range<usize>) -> Result<PuzzleFile> {
        let puzzles = range.len();
        let mut writer = BufWriter::new(NamedTempFile::new()?);
        for puzzle in self.puzzles.iter().cycle().skip(range.start).take(puzzles) {
            writeln!(writer, "{puzzle}")?;
        }
        let file = writer.into_inner()?;
        Ok(PuzzleFile { puzzles, file })
    }
}

impl PuzzleFile {
    pub fn path(&self) -> &Path {
        self.file.path()
    }
}
