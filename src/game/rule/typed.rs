//! A clue as a person types it: its rule, any numbers, and its cells.

use std::str::FromStr;

use itertools::Itertools;

use super::{Clue, Rule, layout};
use crate::game::{BadRules, Size};

impl Rule {
    /// By its key, its noun, or its name in another program, whatever the case and the spaces.
    pub fn named(name: &str) -> Option<Self> {
        fn letters(name: &str) -> impl Iterator<Item = u8> {
            let letters = name.bytes().filter(|byte| !b" -_~".contains(byte));
            letters.map(|letter| letter.to_ascii_lowercase())
        }
        Self::ALL.iter().copied().find(|rule| {
            let names = [
                Some(rule.key),
                Some(rule.noun),
                rule.iss.map(|iss| iss.name),
            ];
            (names.into_iter().flatten()).any(|known| letters(known).eq(letters(name)))
        })
    }
}

impl FromStr for Rule {
    type Err = BadRules;

    fn from_str(name: &str) -> Result<Self, BadRules> {
        Self::named(name).ok_or_else(|| BadRules::UnknownRule(format!("{name:.40}")))
    }
}

impl Clue {
    /// From the words that follow the rule's name: numbers, cells, or a line such as `r3` or `c7`.
    /// It is not yet checked.
    pub fn from_words<'a>(
        rule: Rule,
        words: impl IntoIterator<Item = &'a str>,
        size: Size,
    ) -> Result<Self, BadRules> {
        let line = |word: &str| {
            let index = word.get(1..)?.parse::<usize>().ok()?.checked_sub(1)?;
            layout::row_or_column(word.chars().next()?, index, size)
        };
        let mut clue = Self::new(rule, Vec::new(), Vec::new());
        for word in words {
            if let Ok(number) = word.parse() {
                clue.numbers.push(number);
            } else if let Ok(cell) = word.to_ascii_lowercase().parse() {
                clue.cells.push(cell);
            } else {
                let cells = line(word).ok_or_else(|| BadRules::NotACell(format!("{word:.20}")));
                clue.cells.extend(cells?);
            }
        }
        Ok(clue)
    }

    /// `thermo r4c1 r4c2 r5c3`.
    pub fn typed(&self) -> String {
        let numbers = self.numbers.iter().map(u16::to_string);
        let cells = self.cells.iter().map(|cell| cell.to_string());
        let mut words = [self.rule.key.to_owned()]
            .into_iter()
            .chain(numbers)
            .chain(cells);
        words.join(" ")
    }
}
