//! What `batch` does with its rows in order, once the workers have written them.

use std::collections::HashSet;
use std::io::Write;

use anyhow::{Result, bail};

use super::held::HeldRows;
use super::kept::KeptColumns;
use crate::cli::console::Console;
use crate::game::equivalence::Fingerprint;
use crate::game::words;
use crate::input::OtherColumns;
use crate::output::rows::Rows;
use crate::output::style::harmless;
use crate::output::summary::Summary;

pub struct Collector {
    /// Without its line's end.
    header: Vec<u8>,
    seen: HashSet<Fingerprint>,
    /// Rows wait here until the header is out.
    held: Option<HeldRows>,
    /// Whether only the end of the input settles the header and the first row.
    waits_for_end: bool,
    kept: Option<KeptColumns>,
    /// By input.
    pub summaries: Vec<Summary>,
}

impl Collector {
    pub fn new(
        mut header: Vec<u8>,
        inputs: usize,
        is_sorted: bool,
        kept: Option<KeptColumns>,
    ) -> Self {
        header.pop();
        Self {
            header,
            seen: HashSet::new(),
            held: Some(HeldRows::default()),
            waits_for_end: is_sorted || (kept.is_some() && inputs > 1),
            kept,
            summaries: vec![Summary::default(); inputs],
        }
    }

    /// Leaves in `out` what can be printed now.
    pub fn revise(&mut self, input: usize, rows: Rows, out: &mut Vec<u8>) -> Result<()> {
        self.summaries[input] += &rows.summary;
        let written = if rows.undecided.is_empty() {
            Vec::new()
        } else {
            std::mem::take(out)
        };
        for row in rows.undecided {
            if row
                .fingerprint
                .is_some_and(|fingerprint| !self.seen.insert(fingerprint))
            {
                self.summaries[input].duplicates += 1;
                continue;
            }
            self.summaries[input].count(&row.findings);
            self.pass_on(&written[row.bytes], row.rank, row.others.as_deref(), out)?;
        }
        if self.held.is_some()
            && !self.waits_for_end
            && self.kept.as_ref().is_none_or(KeptColumns::has_met_a_table)
        {
            let mut first = Vec::new();
            self.release(|text| Ok(first.write_all(text)?))?;
            out.splice(..0, first);
        }
        Ok(())
    }

    fn pass_on(
        &mut self,
        row: &[u8],
        rank: u32,
        others: Option<&OtherColumns>,
        out: &mut Vec<u8>,
    ) -> Result<()> {
        let start = out.len();
        out.extend_from_slice(row);
        if let Some(kept) = &mut self.kept {
            out.pop();
            let count = kept.write_fields(out, others);
            // Later tables may bring more columns, which this row will then be padded for.
            if self.held.is_some() {
                put!(out, " {count}");
            }
            putln!(out);
        }
        if let Some(held) = &mut self.held {
            held.add(rank, &out[start..])?;
            out.truncate(start);
        }
        Ok(())
    }

    pub fn finish(&mut self, console: &Console) -> Result<()> {
        self.release(|text| console.write(text))?;
        if let Some(lost @ [_, ..]) = self.kept.as_ref().map(KeptColumns::left_out) {
            let names = words::and(lost.iter().map(|name| format!("`{}`", harmless(name))));
            bail!(
                "a later table has columns that the header lacks, and they were left out: {names}; give each table its own file"
            );
        }
        Ok(())
    }

    /// Writes the header and the rows that waited, unless that is done.
    fn release(&mut self, mut write: impl FnMut(&[u8]) -> Result<()>) -> Result<()> {
        let Some(held) = self.held.take() else {
            return Ok(());
        };
        let fields = self
            .kept
            .as_mut()
            .map(|kept| kept.write_headings(&mut self.header));
        self.header
            .extend((!self.header.is_empty()).then_some(b'\n'));
        write(&self.header)?;
        held.release(|rows| match fields {
            Some(fields) => write(padded(str::from_utf8(rows)?, fields)?.as_bytes()),
            None => write(rows),
        })
    }
}

/// Each row ends in the number of kept fields that it has, and is to have so many.
fn padded(rows: &str, fields: usize) -> Result<String> {
    let pad = |(row, count): (&str, &str)| {
        Ok(format!(
            "{row}{}\n",
            ",".repeat(fields - count.parse::<usize>()?)
        ))
    };
    rows.lines()
        .filter_map(|row| row.rsplit_once(' '))
        .map(pad)
        .collect()
}
