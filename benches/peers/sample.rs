//! The puzzles that the programs are given.

use std::fs;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use crate::program::SUDOKU;

pub struct Sample {
    pub name: String,
    puzzles: Vec<String>,
}

/// A temporary file in the plainest form, which every peer reads: 81 cells a line, `.` for a blank.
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

    pub fn generate(count: usize) -> Result<Self> {
        let arguments = ["generate", "--seed", "1", "--count", &count.to_string()];
        let output = Command::new(SUDOKU).args(arguments).output()?;
        Self::parse("generated", &output.stdout, count)
    }

    fn parse(name: &str, text: &[u8], limit: usize) -> Result<Self> {
        let is_cell = |symbol: char| symbol == '.' || symbol.is_ascii_digit();
        let puzzles: Vec<String> = String::from_utf8_lossy(text)
            .lines()
            .filter_map(|line| line.get(..81).filter(|cells| cells.chars().all(is_cell)))
            .map(|cells| cells.replace('0', "."))
            .take(limit)
            .collect();
        ensure!(
            !puzzles.is_empty(),
            "no line of {name} starts with 81 cells"
        );
        Ok(Self {
            name: name.into(),
            puzzles,
        })
    }

    pub fn len(&self) -> usize {
        self.puzzles.len()
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &String> {
        self.puzzles.iter()
    }

    /// A file of so many puzzles, going round the sample as often as it takes.
    pub fn file(&self, puzzles: usize) -> Result<PuzzleFile> {
        let mut writer = BufWriter::new(NamedTempFile::new()?);
        for puzzle in self.puzzles.iter().cycle().take(puzzles) {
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
