//! The input's own columns, carried to the end of each CSV row.

use std::sync::Arc;

use itertools::Itertools;

use crate::input::OtherColumns;
use crate::output::csv;

/// What stands before a heading that is also one of ours.
const PREFIX: &str = "source_";

type Headings = Arc<[Box<str>]>;

pub struct KeptColumns {
    ours: Vec<&'static str>,
    /// Those of all the tables so far.
    headings: Vec<String>,
    /// The last table's headings, and for each the place in `headings`.
    table: Option<(Headings, Vec<Option<usize>>)>,
    /// How many headings the header had, once it is out.
    printed: Option<usize>,
}

impl KeptColumns {
    pub fn new(ours: Vec<&'static str>) -> Self {
        Self {
            ours,
            headings: Vec::new(),
            table: None,
            printed: None,
        }
    }

    pub fn has_met_a_table(&self) -> bool {
        self.table.is_some()
    }

    /// Appends a row's fields, and returns their number.
    pub fn write_fields(&mut self, out: &mut Vec<u8>, others: Option<&OtherColumns>) -> usize {
        let places = others
            .map(|others| self.places(&others.names).to_vec())
            .unwrap_or_default();
        let mut fields = vec![""; self.headings.len()];
        for (place, value) in places
            .into_iter()
            .zip(others.iter().flat_map(|others| &others.values))
        {
            place.into_iter().for_each(|place| fields[place] = value);
        }
        fields.truncate(self.printed.unwrap_or(usize::MAX));
        write_all(out, &fields);
        fields.len()
    }

    /// Appends the headings, and returns their number, which every later row keeps to.
    pub fn write_headings(&mut self, out: &mut Vec<u8>) -> usize {
        write_all(out, &self.headings);
        *self.printed.insert(self.headings.len())
    }

    /// The headings that came too late for the header.
    pub fn left_out(&self) -> &[String] {
        self.printed
            .map_or(&[], |printed| &self.headings[printed..])
    }

    fn places(&mut self, names: &Headings) -> &[Option<usize>] {
        self.table.take_if(|(known, _)| known != names);
        let Self {
            ours,
            headings,
            table,
            ..
        } = self;
        let place_all = || {
            // A report of ours that is graded again has its old results replaced.
            let is_report = ["status", "hardest", "guesses"]
                .iter()
                .all(|ours| names.iter().any(|name| &**name == *ours));
            let mut taken = ours.iter().map(|&name| name.to_owned()).collect_vec();
            let place = |name: &str| {
                let mut heading = name.to_string();
                while taken.contains(&heading) {
                    if is_report {
                        return None;
                    }
                    heading.insert_str(0, PREFIX);
                }
                taken.push(heading.clone());
                headings
                    .iter()
                    .position(|known| *known == heading)
                    .or_else(|| {
                        headings.push(heading);
                        Some(headings.len() - 1)
                    })
            };
            (
                names.clone(),
                names.iter().map(Box::as_ref).map(place).collect(),
            )
        };
        &table.get_or_insert_with(place_all).1
    }
}

fn write_all(out: &mut Vec<u8>, fields: &[impl AsRef<str>]) {
    for field in fields.iter().map(AsRef::as_ref) {
        out.push(b',');
        // A negative number is no formula, and must stay a number.
        match field.parse::<f64>().is_ok_and(f64::is_finite) {
            true => out.extend_from_slice(field.as_bytes()),
            false => csv::text(out, field),
        }
    }
}
