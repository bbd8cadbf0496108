//! A drawing as JSON. docs/pictures.md describes the fields.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::json::{Object, Shown};
use super::width::grid::{Candidate, Cell};
use super::width::step::{Area, Drawing, words};

#[derive(Serialize)]
struct Spot {
    cell: Shown<Cell>,
    digit: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    role: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lines: Vec<usize>,
}

#[derive(Serialize)]
struct Patch {
    cells: Vec<Shown<Cell>>,
    role: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<char>,
}

#[derive(Serialize)]
struct Ends {
    from: Vec<Spot>,
    to: Vec<Spot>,
    role: &'static str,
}

impl From<Candidate> for Spot {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self {
            cell: Shown(cell),
            digit: digit.value(),
            role: None,
            lines: Vec::new(),
        }
    }
}

impl Serialize for Drawing {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let marks = self.marks.iter();
        let marks = marks.flat_map(|(members, role)| {
            members.in_reading_order().map(|member| Spot {
                role: Some(role.key),
                lines: self.lines_stating(member).collect(),
                ..member.into()
            })
        });
        let areas = self.areas.iter().map(|(cells, role)| Patch {
            cells: cells.iter().map(Shown).collect(),
            role: role.key,
            label: match role.look {
                Area::Set(number) => Some(words::set_letter(number)),
                _ => None,
            },
        });
        let links = self.links.iter().map(|link| Ends {
            from: link.from.in_reading_order().map(Spot::from).collect(),
            to: link.to.in_reading_order().map(Spot::from).collect(),
            role: link.role.key,
        });
        let legend = self.legend().map(|(_, key, words)| (key, words));
        let looks = self.legend().map(|(look, key, _)| (key, look.name()));
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("marks", &Vec::from_iter(marks))?;
        object.serialize_entry("areas", &Vec::from_iter(areas))?;
        object.serialize_entry("links", &Vec::from_iter(links))?;
        object.serialize_entry("legend", &Object(legend))?;
        object.serialize_entry("looks", &Object(looks))?;
        object.end()
    }
}
