//! What the INPUT arguments stand for: files, stdin, or a puzzle typed out.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};
use itertools::Itertools;

use super::console::Console;
use super::options;
use crate::game::{Clues, Size, Variant};
use crate::input::{self, Fault, ReadOptions, Reader, Record};
use crate::output::fault;
use crate::output::style::harmless;

/// Nothing was named, and stdin is a terminal.
#[derive(Debug, thiserror::Error)]
#[error("no input")]
pub struct NoInput;

#[derive(Args)]
pub struct InputArgs {
    /// Files, a typed puzzle, or `-` or nothing for stdin
    #[arg(value_hint = ValueHint::FilePath)]
    pub input: Vec<OsString>,

    /// Take no other size up to 9×9 for plain lines and grids; a 3×3 in a file needs it
    #[arg(long, value_name = "N", value_parser = options::sizes())]
    pub size: Option<Size>,

    /// Rules to add to those that a puzzle's text has, comma-separated
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true, value_parser = variants())]
    pub rules: Vec<Variant>,
}

pub enum Input {
    Stream(Stream),
    Typed(Vec<Record>),
}

pub enum Stream {
    Stdin,
    File(PathBuf),
}

fn variants() -> impl TypedValueParser<Value = Variant> {
    PossibleValuesParser::new(Variant::ALL.map(Variant::key)).try_map(|key| key.parse::<Variant>())
}

impl InputArgs {
    pub fn options(&self) -> ReadOptions {
        ReadOptions {
            size: self.size,
            variants: self.rules.clone(),
            ..ReadOptions::default()
        }
    }

    /// The inputs in order. Arguments that name no file are joined where the first of them stands.
    pub fn resolve(&self, console: &Console) -> Result<Vec<Input>> {
        if self.input.is_empty() {
            return Ok(vec![Input::Stream(Stream::unnamed()?)]);
        }
        let streams = self
            .input
            .iter()
            .map(|argument| Stream::named(argument))
            .collect_vec();
        let words = self
            .input
            .iter()
            .zip(&streams)
            .filter(|(_, stream)| stream.is_none());
        let words = words.map(|(word, _)| word.to_string_lossy()).collect_vec();
        // Beside a puzzle it would pass for a label, and a path can hold enough digits for a 3×3.
        if let Some(name) = words.iter().find(|word| looks_like_a_file(word)) {
            bail!(
                "`{}` is neither a file nor a puzzle: there is no such file",
                harmless(name)
            );
        }
        let words = words.iter().map(|word| &**word).collect_vec();
        let mut typed = (!words.is_empty())
            .then(|| read_typed(&words, self.size, console))
            .transpose()?;
        typed
            .iter_mut()
            .for_each(|records| self.options().add_rules(records));
        let inputs = streams.into_iter().filter_map(|stream| {
            stream
                .map(Input::Stream)
                .or_else(|| typed.take().map(Input::Typed))
        });
        Ok(inputs.collect())
    }
}

/// One word with an extension such as `.txt`, and no link, ISS text or large grid. An `x` may be
/// a blank.
fn looks_like_a_file(word: &str) -> bool {
    let is_extension = |end: &str| {
        end.bytes().all(|byte| byte.is_ascii_alphabetic()) && end.replace(['x', 'X'], "").len() >= 2
    };
    word.rsplit_once('.')
        .is_some_and(|(_, end)| is_extension(end))
        && !word.contains("://")
        && !word.contains('~')
        && !word.contains("..") | word.contains('/')
        && !word.contains('^')
        && !word.contains(char::is_whitespace)
}

/// A player's grid so far, typed or in a file. It may have marks in some cells only.
pub fn read_entries(argument: &OsStr, size: Option<Size>, console: &Console) -> Result<Clues> {
    let (name, mut records) = (argument.to_string_lossy(), Vec::new());
    match Stream::named(argument) {
        None => records = input::read_typed(&name, size),
        Some(stream) => {
            let mut reader = stream.reader(&ReadOptions {
                size,
                ..ReadOptions::default()
            })?;
            (0..2)
                .try_for_each(|_| reader.read(&mut records, 2))
                .with_context(|| harmless(&name))?;
        }
    }
    let Ok([record]) = <[Record; 1]>::try_from(records) else {
        bail!("expected exactly one grid in {}", harmless(&name))
    };
    let content = record
        .content
        .or_else(|mut fault| fault.partly_marked.take().map(|clues| *clues).ok_or(fault));
    match content {
        Ok(clues) => Ok(record.entries.map_or(clues, |saved| *saved)),
        Err(fault) if Stream::named(argument).is_none() => Err(refusal(&name, &fault, console)),
        Err(fault) => bail!(fault::message(&name, &fault, console.message_ink)),
    }
}

fn read_typed(words: &[&str], size: Option<Size>, console: &Console) -> Result<Vec<Record>> {
    let records = input::read_arguments(words, size);
    match &records[..] {
        [
            Record {
                content: Err(fault),
                ..
            },
        ] => Err(refusal(&words.join(" "), fault, console)),
        _ => Ok(records),
    }
}

fn refusal(text: &str, fault: &Fault, console: &Console) -> anyhow::Error {
    let shown = match text.char_indices().nth(40) {
        Some((cut, _)) if !text.contains(['/', '\\']) => format!("{}…", &text[..cut]),
        _ => text.to_owned(),
    };
    let excerpt = if fault.spot.is_some() {
        fault::excerpt(fault, console.message_ink)
    } else {
        String::new()
    };
    anyhow!(
        "`{}` is neither a file nor a puzzle: {}{excerpt}",
        harmless(&shown),
        harmless(&fault.cause)
    )
}

impl Input {
    pub fn name(&self) -> String {
        match self {
            Self::Stream(stream) => stream.name(),
            Self::Typed(_) => "argument".to_owned(),
        }
    }
}

impl Stream {
    pub fn named(argument: &OsStr) -> Option<Self> {
        // A file that we may not look at is still a file, and opening it will say so.
        let is_file = match Path::new(argument).symlink_metadata() {
            Ok(_) => true,
            Err(error) => error.kind() == io::ErrorKind::PermissionDenied,
        };
        if argument == "-" {
            Some(Self::Stdin)
        } else {
            is_file.then(|| Self::File(argument.into()))
        }
    }

    pub fn unnamed() -> Result<Self> {
        if io::stdin().is_terminal() {
            Err(NoInput.into())
        } else {
            Ok(Self::Stdin)
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::Stdin => "stdin".to_owned(),
            Self::File(path) => path.display().to_string(),
        }
    }

    pub fn open(&self) -> Result<Box<dyn Read + Send>> {
        let failure = || format!("cannot read {}", harmless(&self.name()));
        Ok(match self {
            Self::Stdin => Box::new(io::stdin()),
            Self::File(path) if path.is_dir() => {
                bail!("{}: it is a folder; name the files in it", failure())
            }
            Self::File(path) => Box::new(File::open(path).with_context(failure)?),
        })
    }

    pub fn reader(&self, options: &ReadOptions) -> Result<Reader> {
        let path = match self {
            Self::Stdin => Path::new("/dev/stdin"),
            Self::File(path) => path,
        };
        let options = ReadOptions {
            is_live: !path.is_file(),
            ..options.clone()
        };
        Ok(Reader::new(self.open()?, options))
    }

    /// A guess from the start of a plain file, for the progress bar.
    pub fn estimate_lines(&self) -> Option<u64> {
        let Self::File(path) = self else { return None };
        // Reading ahead in a named pipe would take its data.
        let length = path.metadata().ok().filter(|about| about.is_file())?.len();
        let mut sample = Vec::new();
        File::open(path)
            .ok()?
            .take(1 << 16)
            .read_to_end(&mut sample)
            .ok()?;
        let lines = memchr::memchr_iter(b'\n', &sample).count() as u64;
        let is_gzip = sample.starts_with(input::GZIP);
        (lines > 1 && !is_gzip).then(|| length.saturating_mul(lines) / sample.len() as u64)
    }
}
