//! Bytes: encodings, slow pipes and the limits.

use std::io::{self, Read, Write};
use std::sync::mpsc;
use std::time::Duration;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::writers::rows;
use super::{PUZZLES, Trickle, read, read_from, readings};
use crate::game::Size;
use crate::input::fault::{MAX_DEPTH, MAX_RECORD};
use crate::input::{InputError, ReadOptions, Reader};

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn every_encoding_and_line_end_reads_alike() {
    for end in ["\n", "\r\n", "\r", "\u{2028}"] {
        let text = format!(
            "# set{end}{} # Rätsel{end}{}{end}",
            PUZZLES[0].replace('.', "·"),
            PUZZLES[1]
        );
        let mut encodings = vec![gzip(text.as_bytes())];
        for text in [text.clone(), format!("\u{feff}{text}")] {
            encodings.push(text.into_bytes());
        }
        let units = [0xfeff].into_iter().chain(text.encode_utf16());
        encodings.push(units.clone().flat_map(u16::to_le_bytes).collect());
        encodings.push(units.flat_map(u16::to_be_bytes).collect());
        encodings.push(gzip(&encodings[3]));
        if end.is_ascii() {
            encodings.push(encoding_rs::WINDOWS_1252.encode(&text).0.into());
        }
        for bytes in encodings {
            let (records, _) = read_from(Trickle(io::Cursor::new(bytes), 24), Size::NINE);
            assert_eq!(readings(&records), PUZZLES[..2]);
            assert_eq!(
                (records[0].label.as_deref(), records[1].line),
                (Some("Rätsel"), 3)
            );
        }
    }
}

/// The far end of a pipe that waits for an answer before it writes more.
struct Waiting(mpsc::Receiver<()>);

impl Read for Waiting {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        let ending = self.0.recv_timeout(Duration::from_secs(60));
        assert_eq!(
            ending,
            Err(mpsc::RecvTimeoutError::Disconnected),
            "the reader waited"
        );
        Ok(0)
    }
}

#[test]
fn a_whole_record_is_given_without_waiting_for_more() {
    let grid = rows(&PUZZLES[0]).join("\n");
    for template in [
        "P\n",
        "P 7.2\r\n",
        "G\n\n",
        "id,puzzle\n1,\"P\"\n",
        "{\"puzzle\": \"P\"}\n",
        "[\n\"P\",\n",
    ] {
        let text = template.replace('P', &PUZZLES[0]).replace('G', &grid);
        let (_writer, gone) = mpsc::channel();
        let mut reader = Reader::new(
            Box::new(io::Cursor::new(text).chain(Waiting(gone))),
            ReadOptions {
                is_live: true,
                ..ReadOptions::default()
            },
        );
        let mut records = Vec::new();
        reader.read(&mut records, 100).unwrap();
        assert_eq!(readings(&records), PUZZLES[..1], "{template}");
    }
}

fn endless(start: &str, filler: u8) -> InputError {
    let source = io::Cursor::new(format!("{}\n{start}", PUZZLES[0])).chain(io::repeat(filler));
    let (records, error) = read_from(source, Size::NINE);
    assert_eq!(readings(&records), PUZZLES[..1]);
    error.unwrap()
}

#[test]
fn an_endless_record_ends_the_reading() {
    assert!(matches!(endless("", b'1'), InputError::TooLong { line: 2 }));
    assert!(matches!(
        endless("puzzle,note\n\"", b'a'),
        InputError::TooLong { line: 3 }
    ));
    assert!(matches!(
        endless("{\"a\": \"", b'a'),
        InputError::TooLong { line: 2 }
    ));
    assert!(matches!(endless("", b'['), InputError::TooDeep { line: 2 }));
    assert!(matches!(
        endless("{\"a\":\n", b'['),
        InputError::TooDeep { line: 3 }
    ));
    assert!(matches!(
        endless(&format!("<opensudoku>{}", "<a>".repeat(65)), b' '),
        InputError::TooDeep { line: 2 }
    ));
    assert!(matches!(endless("\n", 0), InputError::Binary { line: 3 }));
}

#[test]
fn a_late_accent_shows_the_encoding() {
    let text = format!("{}{} # Rätsel", "# a comment\n".repeat(20_000), PUZZLES[0]);
    let records = read(encoding_rs::WINDOWS_1252.encode(&text).0);
    assert_eq!(records[0].label.as_deref(), Some("Rätsel"));
}

#[test]
fn a_record_may_reach_the_limits() {
    let deep = format!(
        "{}\"{}\"{}",
        "[".repeat(MAX_DEPTH),
        PUZZLES[0],
        "]".repeat(MAX_DEPTH)
    );
    let long = format!("{}{}\n", PUZZLES[1], " ".repeat(MAX_RECORD - 81));
    assert_eq!(readings(&read(deep + "\n" + &long)), PUZZLES[..2]);
}

#[test]
fn a_gzip_file_that_is_cut_short_is_an_error() {
    let mut bytes = gzip(PUZZLES.join("\n").as_bytes());
    bytes.truncate(bytes.len() - 20);
    let (_, error) = read_from(io::Cursor::new(bytes), Size::NINE);
    assert!(matches!(error, Some(InputError::Io(_))));
}

#[test]
fn a_collection_in_an_object_may_be_longer_than_a_record() {
    let count = MAX_RECORD / 81;
    let items = format!("\"{}\",\n", PUZZLES[0]).repeat(count);
    let text = format!(
        "{{\"name\": \"all\", \"puzzles\": [{items}\"{}\"]}}",
        PUZZLES[1]
    );
    let found = readings(&read(&*text));
    assert_eq!((found.len(), &found[count]), (count + 1, &PUZZLES[1]));

    let cut_short = readings(&read(&text[..text.len() - 1]));
    assert_eq!(cut_short[count + 1], "! broken JSON: it is never closed");
}

#[test]
fn utf16_without_its_mark_gets_a_message() {
    let bytes = PUZZLES[0].encode_utf16().flat_map(u16::to_le_bytes);
    let (records, error) = read_from(io::Cursor::new(Vec::from_iter(bytes)), Size::NINE);
    assert!(records.is_empty() && error.unwrap().to_string().contains("UTF-16"));
}

#[test]
fn a_long_run_of_grids_loses_only_the_one_that_lacks_a_row() {
    let rows = |puzzle: &'static String| (0..9).map(move |row| &puzzle[9 * row..][..9]);
    let mut lines = Vec::from_iter(super::PUZZLES.iter().flat_map(rows));
    let records = super::read(lines.join("\n"));
    assert_eq!(super::readings(&records), *super::PUZZLES);
    assert!(
        records
            .iter()
            .map(|it| it.line)
            .eq((1..).step_by(9).take(records.len()))
    );
    lines.remove(9 * 20 + 4);
    let found = super::readings(&super::read(lines.join("\n")));
    assert!(found.starts_with(&super::PUZZLES[..19]) && found.ends_with(&super::PUZZLES[22..]));
    assert!(found.iter().any(|it| it.starts_with('!')));
    assert!(
        found
            .iter()
            .all(|it| it.starts_with('!') || super::PUZZLES.contains(it))
    );
}

#[test]
fn a_long_xml_collection_is_given_before_its_end() {
    let text = format!(
        "<set>{}",
        format!("<puzzle>{}</puzzle>", PUZZLES[0]).repeat(5000)
    );
    let (_writer, gone) = mpsc::channel();
    let bytes = Box::new(io::Cursor::new(text).chain(Waiting(gone)));
    let mut records = Vec::new();
    Reader::new(bytes, ReadOptions::default())
        .read(&mut records, 1)
        .unwrap();
    assert_eq!(readings(&records), PUZZLES[..1]);
}
