//! The name that stands beside a puzzle or above a grid.

use std::ops::Range;

use super::choice::Role;
use super::fold::Folded;
use super::symbol;

const LONGEST_TITLE: usize = 60;

/// The text after `#`, or else an id or name before or after the puzzle at `span`.
pub fn beside<'a>(line: &Folded<'a>, span: Range<usize>) -> Option<&'a str> {
    let text = &*line.bytes;
    let hash = memchr::memchr(b'#', &text[span.end..]).map(|at| span.end + at);
    let note = hash
        .map(|at| line.after(at).trim())
        .filter(|note| !note.is_empty());
    note.or_else(|| {
        let name = before(text, 0..span.start)
            .or_else(|| after(text, span.end..hash.unwrap_or(text.len())));
        Some(line.original(name?))
    })
}

fn before(text: &[u8], side: Range<usize>) -> Option<Range<usize>> {
    let delimiter = text[side.clone()]
        .iter()
        .rev()
        .copied()
        .find(|byte| !b" \"'".contains(byte))?;
    let name = names(text, side, delimiter).next()?;
    let name = symbol::trimmed(text, name, |byte| byte == b'.');
    let is_heading = str::from_utf8(&text[name.clone()]).is_ok_and(|name| {
        name.bytes().all(|byte| byte.is_ascii_alphabetic()) && Role::of(name) != Role::Other
    });
    (!is_heading).then_some(name)
}

/// A bare number after a puzzle is a rating or a count, and so is `ED=7.2/1.2/1.2`.
fn after(text: &[u8], side: Range<usize>) -> Option<Range<usize>> {
    let delimiter = text[side.clone()]
        .iter()
        .copied()
        .find(|byte| !b" \"'".contains(byte))?;
    let has_letters = text[side.clone()]
        .iter()
        .fold(false, |any, &byte| any | symbol::is_letter(byte));
    if !has_letters || b"&/".contains(&delimiter) {
        return None;
    }
    names(text, side, delimiter).find(|name| {
        text[name.clone()]
            .iter()
            .any(|&byte| symbol::is_letter(byte))
    })
}

/// The fields on one side of a puzzle, without links, settings and solutions.
fn names(text: &[u8], side: Range<usize>, delimiter: u8) -> impl Iterator<Item = Range<usize>> {
    let is_delimited = b",;\t|".contains(&delimiter);
    let fields = symbol::words(text, side, move |byte| is_delimited && byte == delimiter);
    fields.filter_map(|field| {
        let is_noise = |word: &Range<usize>| {
            let word = &text[word.clone()];
            word.len() > 80 || word.contains(&b'=') || word.windows(3).any(|part| part == b"://")
        };
        let mut words = symbol::words(text, field, |byte| byte == b' ')
            .skip_while(is_noise)
            .take_while(|word| !is_noise(word));
        let first = words.next()?;
        let name = first.start..words.last().unwrap_or(first).end;
        let name = without_frame(text, name);
        text[name.clone()]
            .iter()
            .any(|&byte| byte.is_ascii_digit() || symbol::is_letter(byte))
            .then_some(name)
    })
}

/// Without the signs around a name, except a bracket whose partner is inside it.
fn without_frame(text: &[u8], name: Range<usize>) -> Range<usize> {
    let mut inner = symbol::trimmed(text, name.clone(), |byte| {
        symbol::is_separator(byte) || b"-*_#".contains(&byte)
    });
    if inner.end < name.end && text[inner.end] == b')' && text[inner.clone()].contains(&b'(') {
        inner.end += 1;
    }
    inner
}

/// The line as the title of a grid, if it is short and no sentence.
pub fn title<'a>(line: &Folded<'a>) -> Option<&'a str> {
    let text = &*line.bytes;
    let name = without_frame(text, 0..text.len());
    let words = &text[name.clone()];
    let is_title = words.len() <= LONGEST_TITLE
        && words.last().is_some_and(|last| !b".?".contains(last))
        && !words.contains(&b'=')
        && !text.starts_with(b"```");
    is_title.then(|| line.original(name))
}
