//! The records of each input in turn.

use anyhow::Result;

use super::entries::Entries;
use super::inputs::Input;
use crate::cli::pipeline::Source;
use crate::input::{InputError, ReadOptions, Reader, Record};
use crate::output::style::harmless;

/// An input that is empty or cannot be read is reported and skipped. One past a limit ends the run.
pub struct Feed<'a> {
    inputs: &'a [Input],
    options: &'a ReadOptions,
    entries: Option<&'a Entries>,
    complain: &'a (dyn Fn(&str) + Sync),
    current: usize,
    reader: Option<Reader>,
    /// Whether the current input has given no record yet.
    is_empty: bool,
}

impl<'a> Feed<'a> {
    pub fn new(
        inputs: &'a [Input],
        options: &'a ReadOptions,
        entries: Option<&'a Entries>,
        complain: &'a (dyn Fn(&str) + Sync),
    ) -> Self {
        Self {
            inputs,
            options,
            entries,
            complain,
            current: 0,
            reader: None,
            is_empty: true,
        }
    }

    fn read_from(&mut self, input: &Input, records: &mut Vec<Record>, limit: usize) -> Result<()> {
        match (input, &mut self.reader) {
            (Input::Typed(typed), _) if self.is_empty => records.extend_from_slice(typed),
            (Input::Typed(_), _) => {}
            (Input::Stream(stream), reader) => {
                let reader = match reader {
                    Some(reader) => reader,
                    None => reader.insert(stream.reader(self.options)?),
                };
                let named = |error| anyhow::Error::new(error).context(harmless(&input.name()));
                reader.read(records, limit).map_err(named)?;
            }
        }
        Ok(())
    }
}

impl Source for Feed<'_> {
    type Item = Record;
    type Origin = usize;
    type Error = anyhow::Error;

    fn read(&mut self, records: &mut Vec<Record>, limit: usize) -> Result<()> {
        while let Some(input) = self.inputs.get(self.current) {
            match self.read_from(input, records, limit) {
                Err(error) if error.downcast_ref().is_some_and(InputError::is_refusal) => {
                    return Err(error);
                }
                Err(error) => (self.complain)(&format!("{error:#}")),
                Ok(()) if !records.is_empty() => {
                    self.is_empty = false;
                    if let Some(entries) = self.entries {
                        records.iter_mut().for_each(|record| entries.play(record));
                    }
                    break;
                }
                Ok(()) if self.is_empty => {
                    let name = harmless(&input.name());
                    (self.complain)(&match self.options.size {
                        Some(size) => format!("{name} holds no {size} puzzle"),
                        None => format!("{name} holds no puzzle; for a 3×3, pass --size 3"),
                    });
                }
                Ok(()) => {}
            }
            (self.current, self.reader, self.is_empty) = (self.current + 1, None, true);
        }
        Ok(())
    }

    fn origin(&self) -> usize {
        self.current
    }
}
