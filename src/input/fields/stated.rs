//! The fields that say more about a puzzle: `givens`, `candidates`, and any that state rules.

use itertools::Itertools;

use crate::game::{Clues, Digit, DigitSet, Marks, Rules, RulesJson, Size};
use crate::input::cells::grid;
use crate::input::fault::Defect;
use crate::input::names::{self, Purpose, is_one_of};
use crate::input::plain;
use crate::input::programs::{iss, maps, typed};
use crate::input::record::{Caveat, Decoded, Game};

/// What says that a rule is absent, in any letter case.
const OFF: [&str; 11] = [
    "", "null", "none", "nan", "false", "no", "0", "[]", "{}", "-", "n/a",
];
const ON: [&str; 4] = ["true", "yes", "1", "x"];

#[derive(Default)]
pub struct Stated {
    givens: Option<Box<str>>,
    /// The digits of each cell, with a space or a comma between cells.
    candidates: Option<Box<str>>,
    /// The text of each field that states rules, with its name if that is a rule's.
    pub rules: Vec<(Option<Box<str>>, Box<str>)>,
}

impl Stated {
    /// Tells whether the field is about rules, and so holds no puzzle.
    pub fn add(&mut self, name: &str, purpose: Purpose, text: &str) -> bool {
        // A count of givens, candidates or cages is no list of them.
        let is_list = text.len() >= Size::THREE.cell_count();
        let text = text.trim_matches(['\t', '\n']);
        let names_rule = || match text.trim().parse::<f64>() {
            Ok(_) if !is_list => text == "1" && names::variant(name).is_some(),
            _ => {
                (is_list || is_one_of(text, &ON) || text.contains(['[', '{', 'r', 'R']))
                    && names::is_rule(name)
            }
        };
        match purpose {
            Purpose::Givens if is_list => self.givens = Some(text.into()),
            Purpose::Candidates if is_list => self.candidates = Some(text.into()),
            Purpose::Rules | Purpose::Other if text.is_empty() || is_one_of(text.trim(), &OFF) => {
                return purpose == Purpose::Rules;
            }
            Purpose::Rules | Purpose::Other if purpose == Purpose::Rules || names_rule() => {
                self.rules.push((
                    (purpose == Purpose::Other).then(|| name.into()),
                    text.trim().into(),
                ));
                return true;
            }
            _ => {}
        }
        false
    }

    pub fn has_rules(&self) -> bool {
        !self.rules.is_empty()
    }

    pub fn has_position(&self) -> bool {
        self.givens.is_some() || self.candidates.is_some()
    }

    /// How far the game has come, whose puzzle was read from a field of this `purpose`.
    pub fn position(&self, game: Game, purpose: Purpose) -> Decoded {
        let (clues, size) = (&game.clues, game.clues.size());
        let candidates = self
            .candidates
            .as_ref()
            .filter(|it| purpose != Purpose::Candidates && it.len() >= size.cell_count());
        let marks = candidates.map(|text| marks(text, size).ok_or(Defect::mismatch("candidates")));
        let givens = self.givens.as_ref().filter(|_| purpose != Purpose::Givens);
        let givens = givens.and_then(|text| plain::read_field(text, 0, Some(size)).pop());
        let givens = match givens.map(|record| record.content) {
            Some(Ok(givens)) if grid::continues(clues, &givens) => Some(givens.filled().filled()),
            Some(_) => return Err(Defect::mismatch("givens")),
            None if marks.is_none() => return Ok(game),
            None => None,
        };
        let marks = marks.transpose()?.or(clues.marks().cloned());
        let clues = clues.restated(Clues::new(clues.filled().clone(), givens, marks));
        Ok(Game { clues, ..game })
    }

    /// A name such as `killer` only says what another field must state, so names come last.
    pub fn ruled(&self, mut game: Game) -> Decoded {
        let is_names =
            |(name, text): &&(Option<Box<str>>, Box<str>)| name.is_none() && !text.starts_with('{');
        for (name, text) in self.rules.iter().sorted_by_key(is_names) {
            game = match name.as_deref() {
                Some(name) if is_one_of(text, &ON) => typed::with_stated(game, name)?,
                Some(name) => with_part(game, name, text)?,
                None if text.starts_with('{') => with_json(game, text)?,
                None if iss::starts_item(text) => iss::add(game, text)?,
                None => typed::with_stated(game, text)?,
            };
        }
        // Our own fields are in the usual alphabet.
        game.caveat.take_if(|it| **it == Caveat::OpenAlphabet);
        Ok(game)
    }
}

fn marks(text: &str, size: Size) -> Option<Marks> {
    let cells = match text.contains([' ', ',']) {
        true => text
            .split([' ', ',', '\n'])
            .map(str::as_bytes)
            .take(size.cell_count() + 1)
            .collect_vec(),
        false => text.as_bytes().chunks(size.get()).collect(),
    };
    let mut marks = Marks::NONE;
    for (cell, written) in size.cells().zip(&cells) {
        let digits = written.iter().filter(|byte| !b".0".contains(byte));
        marks[cell] = digits
            .map(|&it| Digit::from_symbol(it))
            .collect::<Option<DigitSet>>()?;
    }
    (cells.len() == size.cell_count()).then_some(marks)
}

/// A field that is named after a rule, and has its clues or regions.
fn with_part(game: Game, name: &str, text: &str) -> Decoded {
    if is_one_of(name, &["regions", "region", "jigsaw"])
        && let Some(map) = maps::regions(text, game.clues.size())
    {
        return maps::with_regions(game, map);
    }
    match is_one_of(name, &["cages", "houses"]) && text.contains(['"', '\'']) {
        true => with_json(game, &format!("{{\"{}\": {text}}}", name.to_lowercase())),
        false => Err(typed::unreadable(name)),
    }
}

fn with_json(game: Game, text: &str) -> Decoded {
    let json = serde_json::from_str::<RulesJson>(text);
    // Python writes its own quotes into a table.
    let json =
        json.or_else(|error| serde_json::from_str(&super::json::from_python(text)).or(Err(error)));
    let stated = json
        .map_err(|error| Defect::broken("rules", error))?
        .rules(game.clues.size())?;
    let Some(own) = game.clues.variant().cloned() else {
        return game.with_rules(stated);
    };
    // A link may state the same rules again.
    game.with_rules(stated)?.adding(|rules: &mut Rules| {
        if rules.regions.is_some() && own.regions.is_some() && rules.regions != own.regions {
            return Err(Defect::mismatch("rules"));
        }
        rules.boxes = if own.boxes == own.size.usual_boxes() {
            rules.boxes
        } else {
            own.boxes
        };
        rules.regions = rules.regions.take().or(own.regions);
        rules.variants.extend(own.variants);
        rules.extra_houses = rules
            .extra_houses
            .drain(..)
            .chain(own.extra_houses)
            .unique()
            .collect();
        rules.clues = rules.clues.drain(..).chain(own.clues).unique().collect();
        Ok(())
    })
}
