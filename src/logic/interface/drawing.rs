//! A picture as data. The terminal, the JSON and the page all draw from it.

use itertools::Itertools;

use super::json::{Array, Piece, pieces};
use super::{Area, Arrow, Mark, Role};
use crate::game::{Alphabet, Candidate, Cells, Size};

#[derive(Clone, Debug)]
pub struct Drawing {
    pub size: Size,
    /// One entry for each house or set. None is empty.
    pub areas: Vec<(Cells, Role<Area>)>,
    /// One entry for each role, in reading order. None is empty, and no candidate is in two.
    pub marks: Vec<(Vec<Candidate>, Role<Mark>)>,
    /// In the order in which the argument follows them.
    pub links: Vec<Link>,
    /// Candidates with the number of the argument's line that states them.
    pub lines: Vec<(Candidate, usize)>,
}

/// An inference between two nodes, each one candidate or a group of them.
#[derive(Clone, Debug)]
pub struct Link {
    pub from: Vec<Candidate>,
    pub to: Vec<Candidate>,
    pub role: Role<Arrow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Area(Area),
    Mark(Mark),
    Connector(Arrow),
}

impl Drawing {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            areas: Vec::new(),
            marks: Vec::new(),
            links: Vec::new(),
            lines: Vec::new(),
        }
    }

    pub fn shade(&mut self, cells: Cells, role: Role<Area>) {
        self.areas
            .extend((!cells.is_empty()).then_some((cells, role)));
    }

    pub fn mark(&mut self, members: Vec<Candidate>, role: Role<Mark>) {
        self.marks
            .extend((!members.is_empty()).then_some((members, role)));
    }

    /// What sentences call an area, if it is one of several sets.
    pub fn letter(&self, area: Area) -> Option<char> {
        match area {
            Area::Set(number) => Some(set_letter(number.into(), self.size.get())),
            _ => None,
        }
    }

    pub fn lines_stating(&self, candidate: Candidate) -> impl Iterator<Item = usize> {
        let stating = self
            .lines
            .iter()
            .filter(move |&&(stated, _)| stated == candidate);
        stating.map(|&(_, line)| line)
    }

    /// Each role once, with its key and its words, in the order in which they tell the argument.
    pub fn legend(&self) -> impl Iterator<Item = (Look, &'static str, &str)> + Clone {
        fn entry<L: Copy>(role: &Role<L>, look: fn(L) -> Look) -> (Look, &'static str, &str) {
            (look(role.look), role.key, &role.legend)
        }
        let marks = |of_effect| {
            let roles = self.marks.iter().map(|(_, role)| role);
            roles
                .filter(move |role| matches!(role.look, Mark::Placed | Mark::Removed) == of_effect)
                .map(|role| entry(role, Look::Mark))
        };
        let areas = self.areas.iter().map(|(_, role)| entry(role, Look::Area));
        let links = self
            .links
            .iter()
            .map(|link| entry(&link.role, Look::Connector));
        let entries = areas.chain(marks(false)).chain(links).chain(marks(true));
        entries.unique_by(|&(_, key, _)| key)
    }
}

impl Look {
    /// What JSON and the page's styles call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Area(Area::Base) => "base",
            Self::Area(Area::Cover) => "cover",
            Self::Area(Area::Set(_)) => "set",
            Self::Area(Area::Contradiction) => "emptied",
            Self::Mark(Mark::Body) => "body",
            Self::Mark(Mark::Key) => "key",
            Self::Mark(Mark::On) => "on",
            Self::Mark(Mark::Off) => "off",
            Self::Mark(Mark::Supposed) => "supposed",
            Self::Mark(Mark::Contradiction) => "contradiction",
            Self::Mark(Mark::Placed) => "placed",
            Self::Mark(Mark::Removed) => "removed",
            Self::Connector(Arrow::Strong) => "strong",
            Self::Connector(Arrow::Weak) => "weak",
            Self::Connector(Arrow::Pair) => "pair",
            Self::Connector(Arrow::Sight) => "sight",
        }
    }
}

/// The letter of a set or a color, by its number from 0. Past 9×9, those up to P may be digits.
pub fn set_letter(number: usize, size: usize) -> char {
    let letters = match size > 9 || Alphabet::in_use() == Alphabet::Letters {
        false => "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        true => "STUVWXYZQRΓΔΘΛΞΠΣΦΨΩ",
    };
    letters.chars().cycle().nth(number).unwrap_or_default()
}

/// docs/pictures.md describes the fields.
impl Piece for Drawing {
    fn write(&self, out: &mut Vec<u8>) {
        // Ends a list or an object whose items each end in a comma.
        let close = |out: &mut Vec<u8>, next: &str| {
            out.pop_if(|last| *last == b',');
            out.extend(next.bytes());
        };
        pieces!(out, br#"{"marks":["#);
        for (members, role) in &self.marks {
            for &member in members {
                pieces!(out, br#"{"cell":""#, member.cell, br#"","digit":"#);
                pieces!(out, member.digit, br#","role":"#, role.key);
                if self.lines_stating(member).next().is_some() {
                    pieces!(out, br#","lines":"#, Array(self.lines_stating(member)));
                }
                pieces!(out, b"},");
            }
        }
        close(out, r#"],"areas":["#);
        for (cells, role) in &self.areas {
            let names = Array(cells.iter().map(|cell| cell.name()));
            pieces!(out, br#"{"cells":"#, names, br#","role":"#, role.key);
            if let Some(letter) = self.letter(role.look) {
                pieces!(out, br#","label":"#, letter.to_string());
            }
            pieces!(out, b"},");
        }
        close(out, r#"],"links":["#);
        for Link { from, to, role } in &self.links {
            pieces!(out, br#"{"from":"#, Array(from), br#","to":"#, Array(to));
            pieces!(out, br#","role":"#, role.key, b"},");
        }
        close(out, r#"],"legend":{"#);
        for (_, key, words) in self.legend() {
            pieces!(out, key, b":", words, b",");
        }
        close(out, r#"},"looks":{"#);
        for (look, key, _) in self.legend() {
            pieces!(out, key, b":", look.name(), b",");
        }
        close(out, "}}");
    }
}
