//! Running a command over every record of the inputs, in order and on all cores.

use std::collections::HashSet;
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::Result;

use super::Exit;
use super::console::{Console, WriteFailure};
use super::entries::Entries;
use super::feed::Feed;
use super::inputs::{Input, InputArgs, Stream};
use super::meter::Meter;
use crate::activity;
use crate::brute::{self, Verdict};
use crate::cli::pipeline::{self, Output, Plan, TimeSlice};
use crate::game::{Alphabet, Clues};
use crate::input::{ReadOptions, Record};
use crate::output::fault;
use crate::output::rows::Rows;
use crate::output::style::harmless;

/// A page is sent on when it grows past this, however little time it took.
const PAGE_BYTES: usize = 1 << 20;

/// Each note is given once, and no more than so many.
const MOST_NOTES: usize = 1000;

/// No puzzle takes a file of more bytes than this.
const LONE_FILE_BYTES: u64 = 1 << 18;

/// One record with its verdict.
#[derive(Clone, Copy)]
pub struct JudgedRecord<'a> {
    /// The input's name, where there are several.
    pub file: Option<&'a str>,
    /// Whether it is the only record, typed or in a file.
    pub is_alone: bool,
    /// Its place among all the records, from 1.
    pub number: usize,
    pub record: &'a Record,
    /// Absent for an invalid record.
    pub judged: Option<(&'a Clues, &'a Verdict)>,
}

pub struct Run<'a> {
    console: &'a Console,
    inputs: Vec<Input>,
    names: Vec<String>,
    options: ReadOptions,
    entries: Option<Entries>,
    is_alone: bool,
}

/// What some records in a row came to.
#[derive(Default)]
pub struct Page {
    pub out: Vec<u8>,
    pub rows: Option<Box<Rows>>,
    complaints: Vec<String>,
    /// Doubts about the reading, each with its line. They do not fail the run.
    notes: Vec<(u64, String)>,
    exit: Exit,
    records: u64,
    /// The input and the line of the last record.
    reached: (usize, u64),
}

/// A page being written.
pub struct PageWriter<'a> {
    pub page: Page,
    input: &'a str,
    slice: &'a TimeSlice<'a, Page>,
}

// As trait objects, so that the pipeline is compiled once for all the commands.
type Render<'a> = &'a (dyn Fn(JudgedRecord, &mut PageWriter) -> Exit + Sync);
type Revise<'a> = &'a mut (dyn FnMut(usize, Rows, &mut Vec<u8>) -> Result<()> + Send);

pub struct Totals {
    pub exit: Exit,
    pub records: u64,
}

impl PageWriter<'_> {
    /// Says on stderr why the record at this line is invalid.
    pub fn complain(&mut self, line: u64, cause: &str) {
        self.page
            .complaints
            .push(format!("{}, line {line}: {cause}", harmless(self.input)));
    }

    /// Shows what is written so far without waiting for the rest of the record. Says whether
    /// anyone is still reading.
    pub fn flush(&mut self) -> bool {
        self.slice.send_ahead(Page {
            out: std::mem::take(&mut self.page.out),
            ..Page::default()
        })
    }
}

impl Output for Page {
    fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.rows.as_deref().map_or(0, Rows::bytes)
            + self.out.capacity()
            + self.complaints.iter().map(String::len).sum::<usize>()
    }
}

impl<'a> Run<'a> {
    pub fn new(args: &InputArgs, console: &'a Console) -> Result<Self> {
        let inputs = args.resolve(console)?;
        let names = inputs.iter().map(Input::name).collect();
        let is_alone = match &inputs[..] {
            [Input::Typed(records)] => records.len() == 1,
            [Input::Stream(stream)] => holds_one_record(stream, &args.options()),
            _ => false,
        };
        Ok(Self {
            is_alone,
            console,
            inputs,
            names,
            options: args.options(),
            entries: None,
        })
    }

    /// Has each record carry the other columns of its table.
    pub fn keeping_columns(mut self) -> Self {
        self.options.keeps_columns = true;
        self
    }

    /// Has each puzzle start from the position that these entries reach.
    pub fn playing(self, entries: Option<Entries>) -> Self {
        Self { entries, ..self }
    }

    pub fn is_typed(&self) -> bool {
        matches!(self.inputs[..], [Input::Typed(_)])
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn has_several_inputs(&self) -> bool {
        self.inputs.len() > 1
    }

    /// Whether there is just one record, typed or in a file. A pipe cannot tell that in time.
    pub fn is_alone(&self) -> bool {
        self.is_alone
    }

    /// Writes `opening` before the first record, and then whatever `render` makes of each.
    pub fn each(
        &self,
        plan: Plan,
        opening: &[u8],
        render: impl Fn(JudgedRecord, &mut PageWriter) -> Exit + Sync,
    ) -> Result<Totals> {
        self.each_revised(plan, opening, &render, &mut |_, _, _| Ok(()))
    }

    /// Also has `revise` see the rows of each page in order, with their input's number and their text.
    pub fn each_revised(
        &self,
        mut plan: Plan,
        opening: &[u8],
        render: Render,
        revise: Revise,
    ) -> Result<Totals> {
        if self.is_alone {
            plan.jobs = NonZero::<usize>::MIN;
        }
        let meter = Meter::start(&self.inputs);
        let mut totals = Totals {
            exit: Exit::Success,
            records: 0,
        };
        let (mut opening, has_complained) = (opening, AtomicBool::new(false));
        let complain = |message: &str| {
            has_complained.store(true, Relaxed);
            meter.progress.aside(|| self.console.complain(message));
        };
        let mut noted = HashSet::new();
        let source = Feed::new(
            &self.inputs,
            &self.options,
            self.entries.as_ref(),
            &complain,
        );
        let work = |records: &[Record], input, slice: &TimeSlice<Page>| {
            self.write_page(records, input, plan, slice, render)
        };
        let ending = pipeline::run(plan, source, work, |mut page: Page| {
            if let Some(rows) = page.rows {
                revise(page.reached.0, *rows, &mut page.out)?;
            }
            if !(opening.is_empty() && page.out.is_empty()) {
                meter.progress.aside(|| {
                    [std::mem::take(&mut opening), &page.out]
                        .into_iter()
                        .try_for_each(|bytes| self.console.write(bytes))
                })?;
            }
            page.complaints.iter().for_each(|message| complain(message));
            for (line, note) in page
                .notes
                .into_iter()
                .filter(|(_, note)| noted.len() < MOST_NOTES && noted.insert(note.clone()))
            {
                let message = harmless(&format!(
                    "note: {}, line {line}: {note}",
                    self.names[page.reached.0]
                )) + "\n";
                meter
                    .progress
                    .aside(|| self.console.remark(message.as_bytes()));
            }
            totals.exit = totals.exit.max(page.exit);
            totals.records += page.records;
            if page.records > 0 {
                meter.show(page.reached, totals.records);
            }
            Ok(())
        });
        match ending {
            Err(error) if error.is::<WriteFailure>() => return Err(error),
            // What was read before a refused input still gets its summary or its closing tags.
            Err(error) => complain(&format!("{error:#}")),
            Ok(()) => {}
        }
        if has_complained.into_inner() {
            totals.exit = Exit::Trouble;
        }
        Ok(totals)
    }

    #[inline]
    fn write_page(
        &self,
        records: &[Record],
        input: usize,
        plan: Plan,
        slice: &TimeSlice<Page>,
        render: Render,
    ) -> (usize, Page) {
        let name = &self.names[input];
        let (file, is_alone) = (
            self.has_several_inputs().then_some(name.as_str()),
            self.is_alone,
        );
        let mut verdicts = brute::verdicts(
            records
                .iter()
                .filter_map(|record| record.content.as_ref().ok()),
        );
        let mut writer = PageWriter {
            page: Page {
                out: Vec::with_capacity(96 * records.len()),
                ..Page::default()
            },
            input: name,
            slice,
        };
        for (number, record) in (slice.start + 1..).zip(records) {
            let mut verdict = record
                .content
                .as_ref()
                .ok()
                .and_then(|_| verdicts.lend_next());
            let mut rejected = None;
            if record.caveat.is_some() {
                match record.doubt(matches!(verdict, Some(Verdict::Unique(_)))) {
                    Ok(note) => writer
                        .page
                        .notes
                        .extend(note.map(|note| (record.line, note))),
                    Err(cause) => {
                        (rejected, verdict) = (Some(Box::new(record.rejected(cause))), None)
                    }
                }
            }
            let record = rejected.as_deref().unwrap_or(record);
            if let Err(fault) = &record.content {
                let message = fault::message(name, fault, self.console.message_ink);
                writer.page.complaints.push(message);
            }
            let clues = record.content.as_ref().ok();
            if let Some(Verdict::Undecided) = verdict {
                writer.complain(record.line, &brute::why_undecided());
            }
            let judged = clues.zip(verdict);
            let alphabet = judged.map_or(Alphabet::Usual, |(clues, _)| clues.alphabet());
            activity::begin((!is_alone).then_some(record.line));
            let exit = alphabet.using(|| {
                render(
                    JudgedRecord {
                        file,
                        is_alone,
                        number,
                        record,
                        judged,
                    },
                    &mut writer,
                )
            });
            writer.page.exit = writer.page.exit.max(exit);
            writer.page.records += 1;
            writer.page.reached = (input, record.line);
            let is_quick = plan.is_quick && clues.is_none_or(Clues::is_classic_nine);
            if !is_quick && (writer.page.out.len() > PAGE_BYTES || slice.is_over()) {
                break;
            }
        }
        activity::end();
        (writer.page.records as usize, writer.page)
    }
}

fn holds_one_record(stream: &Stream, options: &ReadOptions) -> bool {
    let is_small = |about: std::fs::Metadata| about.is_file() && about.len() < LONE_FILE_BYTES;
    let mut records = Vec::new();
    matches!(stream, Stream::File(path) if path.metadata().is_ok_and(is_small))
        && stream
            .reader(options)
            .is_ok_and(|mut reader| (0..2).all(|_| reader.read(&mut records, 2).is_ok()))
        && records.len() == 1
}
