//! Where a JSON value ends, or where it is damaged, in text that is still arriving.

use serde::de::IgnoredAny;
use serde_json::Deserializer;

use crate::input::cells::grid;
use crate::input::fault::Defect;
use crate::input::programs::libresudoku;
use crate::input::record::Record;
use crate::input::text::run;
use crate::input::text::window::Window;

/// A longer list or object is opened, so that memory does not grow with it.
const LONGEST_WHOLE: usize = 256 << 10;
const UNCLOSED: &str = "it is never closed";

/// What the text at some place is.
pub enum Value {
    /// With its length.
    Whole(usize),
    Long,
    Damaged(Damage),
}

pub struct Damage {
    pub at: usize,
    reason: String,
}

/// The value that starts `from` here. One that is `needed_whole` is long only past the limit of a record.
pub fn value(window: &mut Window, from: usize, needed_whole: bool) -> Value {
    loop {
        let text = &window.rest()[from..];
        let mut values = Deserializer::from_str(text).into_iter::<IgnoredAny>();
        let (error, length) = match values.next() {
            Some(Err(error)) => (Some(error), text.len()),
            Some(Ok(_)) if values.byte_offset() < text.len() || text.ends_with(['"', ']', '}']) => {
                let is_long =
                    values.byte_offset() > LONGEST_WHOLE && !needed_whole && can_open(text);
                return if is_long {
                    Value::Long
                } else {
                    Value::Whole(values.byte_offset())
                };
            }
            _ => (None, text.len()),
        };
        if let Some(error) = error.filter(|error| !error.is_eof()) {
            let before: usize = text
                .split_inclusive('\n')
                .take(error.line() - 1)
                .map(str::len)
                .sum();
            let reason = error.to_string().split(" at line").take(1).collect();
            let at = from + text.floor_char_boundary((before + error.column()).saturating_sub(1));
            return Value::Damaged(Damage { at, reason });
        }
        if length > LONGEST_WHOLE && !needed_whole && can_open(text) {
            return Value::Long;
        }
        // A pipe may wait for the answer to a line that lacks its end, or to the entries of a list.
        let is_one_line =
            text.find('\n') == Some(length.max(1) - 1) && !text.trim_end().ends_with(['{', '[']);
        let is_answerable = is_one_line
            || text.starts_with('[') && first_entry(text).is_some_and(|it| it.len() > 64);
        let at = from + text.trim_end().len();
        if is_answerable && window.pauses() || window.byte(from + length).is_none() {
            let reason = UNCLOSED.to_owned();
            return Value::Damaged(Damage { at, reason });
        }
        while window.rest().len() < from + 2 * length && length > LONGEST_WHOLE && window.fill() {}
    }
}

/// A backup joins two lists, and so is read whole.
pub fn can_open(text: &str) -> bool {
    text.starts_with('[')
        || text.starts_with('{')
            && !libresudoku::is_backup(&text[..text.floor_char_boundary(LONGEST_WHOLE)])
}

pub fn first_entry(list: &str) -> Option<&str> {
    let text = list.strip_prefix('[')?.trim_start();
    let mut values = Deserializer::from_str(text).into_iter::<IgnoredAny>();
    values.next()?.ok().map(|_| &text[..values.byte_offset()])
}

/// Whether a `{` in the text has a key after it, and so is no array of C or Java.
pub fn has_object(text: &str) -> bool {
    text.split('{')
        .skip(1)
        .map(str::trim_start)
        .any(|inside| match inside.chars().next() {
            Some(quote @ ('"' | '\'')) => !inside
                .split(quote)
                .nth(2)
                .is_some_and(|it| it.trim_start().starts_with([',', '}'])),
            Some(first) => {
                first.is_alphabetic()
                    && inside[run(inside, char::is_alphanumeric).len()..].starts_with(':')
            }
            None => text.matches('{').count() == 1 && !text.contains('\n'),
        })
}

impl Damage {
    pub fn here(reason: &str) -> Self {
        Self {
            at: 0,
            reason: reason.to_owned(),
        }
    }

    pub fn record(&self, window: &Window) -> Record {
        let text = window.rest();
        let line = window.line + text[..self.at].matches('\n').count() as u64;
        let rest = if self.reason == UNCLOSED {
            ""
        } else {
            "; the rest of it was not read"
        };
        let defect = Defect::broken("JSON", format!("{}{rest}", self.reason));
        Record::new(line, text, Err(defect.at(self.at..self.at + 1)))
    }
}

/// Passes white space, and tells what follows.
pub fn next_sign(window: &mut Window, has_comments: bool) -> Result<u8, Damage> {
    loop {
        match window.byte(0).ok_or_else(|| Damage::here(UNCLOSED))? {
            sign if sign.is_ascii_whitespace() => window.pass(1, (sign == b'\n').into()),
            b'#' | b'/' if has_comments => window.skip_line(),
            sign => return Ok(sign),
        }
    }
}

pub fn expect(window: &mut Window, sign: u8, has_comments: bool) -> Result<(), Damage> {
    if next_sign(window, has_comments)? != sign {
        return Err(Damage::here(&format!("expected `{}`", char::from(sign))));
    }
    window.pass(1, 0);
    Ok(())
}

/// Whether a line is a record of its own, and no part of a document.
pub fn is_record(line: &str) -> bool {
    let is_whole = || serde_json::from_str::<IgnoredAny>(line).is_ok();
    line.starts_with(['{', '[']) && is_whole() || grid::plain(line.as_bytes()).is_some()
}

/// Passes the rest of a damaged document. It ends before a record, or an unindented paragraph.
pub fn skip_document(window: &mut Window) {
    let mut is_after_gap = false;
    loop {
        window.skip_line();
        if window.rest().is_empty() && window.pauses() || window.byte(0).is_none() {
            return;
        }
        let line = window.head();
        let is_inside = line.starts_with([' ', '\t', '"', ']', '}']) || line.ends_with("},");
        if is_record(line) || is_after_gap && !line.is_empty() && !is_inside {
            return;
        }
        is_after_gap = line.is_empty();
    }
}
