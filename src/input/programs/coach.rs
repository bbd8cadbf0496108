//! sudoku.coach: `SCv7_32_`, then base32hex of zlib of JSON.

use std::io::Read;

use data_encoding::BASE32_DNSSEC;
use flate2::read::ZlibDecoder;
use serde_json::Value;

use super::fpuzzles::refuse_other_rules;
use super::link::{self, MOST_UNPACKED};
use crate::game::{DigitSet, Grid, Marks, Rules, Size};
use crate::input::cells::line::Found;
use crate::input::fault::Defect;
use crate::input::record::{Decoded, Game};

const FORM: &str = "sudoku.coach link";
/// Beside the player's own, which all start with `user`.
#[rustfmt::skip]
const NO_RULES: [&str; 7] = ["gridSize", "givenDigits", "solution", "name", "title", "author", "difficulty"];

pub fn find(text: &str, _: Size) -> Option<Found> {
    let (all, packed) = link::after(text, "SCv7_32_", |it| it.is_ascii_alphanumeric())?;
    let json = unpack(packed).ok_or(Defect::broken(FORM, "it does not unpack"));
    Some(Found::new(all, json.and_then(|json| decode(&json))))
}

pub fn object(text: &str) -> Option<Vec<Decoded>> {
    Some(vec![decode(&serde_json::from_str(text).ok()?)])
}

fn unpack(packed: &str) -> Option<Value> {
    let bytes = BASE32_DNSSEC.decode(packed.as_bytes()).ok()?;
    serde_json::from_reader(ZlibDecoder::new(&bytes[..]).take(MOST_UNPACKED as u64)).ok()
}

fn decode(json: &Value) -> Decoded {
    refuse_other_rules(json, |key| {
        NO_RULES.contains(&key) || key.starts_with("user")
    })?;
    let field = |key: &str| json[key].as_str().filter(|text| !text.is_empty());
    let givens: Option<Grid> = field("givenDigits").and_then(|text| text.parse().ok());
    let givens = givens.ok_or(Defect::broken(FORM, "its givenDigits are no grid"))?;
    let size = givens.size();
    let entries = field("userDigits").map_or(Ok(Grid::empty(size)), str::parse);
    let entries = entries
        .ok()
        .filter(|grid| grid.size() == size)
        .ok_or(Defect::mismatch("userDigits"))?;
    let (masks, mut marks) = (field("userCellCandidates").unwrap_or("0"), Marks::NONE);
    for (cell, mask) in size.cells().zip(masks.split('-')) {
        let mask: Result<u32, _> = mask.parse().or(Err(Defect::mismatch("userCellCandidates")));
        marks[cell] = DigitSet::from_bits((mask? >> 1) as u16);
    }
    let mut rules = Rules::new(size);
    rules
        .boxes
        .take_if(|_| json["regions"].as_array().is_some_and(Vec::is_empty));
    Game::played(givens, &entries, marks).with_rules(rules)
}
