//! The `rules` of a JSON record or a CSV row, in and out.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Alphabet, BadRules, Cell, Clue, Digit, Rules, Size};

/// Rules as they are written, which is without their size and not yet checked.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, expecting = "an object of rules")]
pub struct RulesJson {
    #[serde(skip_serializing_if = "Vec::is_empty", deserialize_with = "list")]
    variants: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<String>,
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    boxes: Option<(usize, usize)>,
    #[serde(skip_serializing_if = "Vec::is_empty", deserialize_with = "list")]
    houses: Vec<Vec<CellName>>,
    #[serde(skip_serializing_if = "Vec::is_empty", deserialize_with = "list")]
    cages: Vec<CageJson>,
    #[serde(skip_serializing_if = "Vec::is_empty", deserialize_with = "list")]
    clues: Vec<ClueJson>,
    /// Kept so that the error can name one as a rule.
    #[serde(flatten, skip_serializing)]
    unknown: BTreeMap<String, IgnoredAny>,
}

/// `null` is an empty one.
fn list<'de, T: Deserialize<'de>, D: Deserializer<'de>>(json: D) -> Result<Vec<T>, D::Error> {
    Option::deserialize(json).map(Option::unwrap_or_default)
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ClueJson {
    rule: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    numbers: Vec<u16>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cells: Vec<CellName>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct CageJson {
    sum: Option<u16>,
    cells: Vec<CellName>,
}

#[derive(Clone, Copy, Debug)]
struct CellName(Cell);

impl RulesJson {
    pub fn rules(self, size: Size) -> Result<Rules, BadRules> {
        if let Some(name) = self.unknown.into_keys().next() {
            return Err(BadRules::UnknownRule(name));
        }
        let cells = |names: Vec<CellName>| names.into_iter().map(|name| name.0).collect();
        let cage = |cage: CageJson| Clue::cage(cage.sum, cells(cage.cells));
        let clue = |clue: ClueJson| {
            Ok(Clue::new(
                clue.rule.parse()?,
                cells(clue.cells),
                clue.numbers,
            ))
        };
        let clues = self
            .cages
            .into_iter()
            .map(cage)
            .map(Ok)
            .chain(self.clues.into_iter().map(clue));
        Ok(Rules {
            size,
            boxes: self.boxes.or(size.usual_boxes()),
            regions: self.regions.as_deref().map(numbered),
            variants: self.variants.iter().map(|key| key.parse()).try_collect()?,
            extra_houses: self.houses.into_iter().map(cells).collect(),
            clues: clues.collect::<Result<_, BadRules>>()?,
        })
    }
}

/// A number for each symbol of a map. One with too many symbols fails its check whatever they get.
fn numbered(map: &str) -> Vec<u8> {
    let symbols = map.chars().filter(|symbol| !symbol.is_whitespace());
    let known = symbols.clone().unique().take(u8::MAX.into()).collect_vec();
    let number = |symbol| known.iter().position(|&other| other == symbol);
    symbols
        .map(|symbol| number(symbol).map_or(u8::MAX, |number| number as u8))
        .collect()
}

impl From<&Rules> for RulesJson {
    fn from(rules: &Rules) -> Self {
        let names = |cells: &Vec<Cell>| cells.iter().copied().map(CellName).collect();
        let symbol = |&region: &u8| Alphabet::Usual.symbol(Digit::from_index(region.into()));
        let cage = |cage: &Clue| CageJson {
            sum: cage.sum(),
            cells: names(&cage.cells),
        };
        let clue = |clue: &Clue| ClueJson {
            rule: clue.rule.key.to_owned(),
            numbers: clue.numbers.clone(),
            cells: names(&clue.cells),
        };
        Self {
            variants: rules
                .variants
                .iter()
                .map(|variant| variant.key().to_owned())
                .collect(),
            regions: rules
                .regions
                .as_ref()
                .map(|map| map.iter().map(symbol).collect()),
            // A grid without boxes has rows for them.
            boxes: (rules.boxes != rules.size.usual_boxes())
                .then(|| rules.boxes.unwrap_or((1, rules.size.get()))),
            houses: rules.extra_houses.iter().map(names).collect(),
            cages: rules.cages().iter().map(cage).collect(),
            clues: rules.other_clues().iter().map(clue).collect(),
            unknown: BTreeMap::new(),
        }
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RulesJson::from(self).serialize(serializer)
    }
}

impl Serialize for CellName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for CellName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?.to_ascii_lowercase();
        let cell = name.parse().map_err(|_| BadRules::NotACell(name));
        cell.map(Self).map_err(serde::de::Error::custom)
    }
}
