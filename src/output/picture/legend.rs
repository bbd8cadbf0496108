//! The legend under a terminal picture: a line for each role.

use itertools::Itertools;

use super::{Picture, marked, plain};
use crate::game::{Cells, words};
use crate::logic::{Area, Look, Mark};
use crate::output::Ink;
use crate::output::diagram::table::{MARGIN, Span, painted};
use crate::output::style::{FAINT, PLAIN, wrap};

/// The room for a sample, the widest being `[ ]` and `a-z`.
const SAMPLE: usize = 3;

impl Picture<'_> {
    pub(super) fn write_legend(&self, out: &mut Vec<u8>, ink: Ink) {
        let entry = |(look, key, words): (Look, &str, &str)| match look {
            Look::Area(area) => Some(self.area_entry(area, key, words)),
            Look::Mark(mark) => Some((marked(mark, String::new()), words.to_owned())),
            Look::Connector(_) => None,
        };
        let is_pattern = |&(look, ..): &(Look, &str, &str)| {
            !matches!(look, Look::Mark(Mark::Placed | Mark::Removed))
        };
        let pattern = self
            .drawing
            .legend()
            .take_while(is_pattern)
            .filter_map(entry);
        let effect = self
            .drawing
            .legend()
            .skip_while(is_pattern)
            .filter_map(entry);
        let turns = self.turns.last().map(|(last, _)| {
            let words = "the order of the links";
            (plain(format!("a-{last}"), PLAIN), words.to_owned())
        });
        let lines = (!self.drawing.lines.is_empty()).then(|| {
            (
                plain("( )".into(), PLAIN),
                "the line of the argument that finds it".to_owned(),
            )
        });
        let filled = (self.has_pencil_marks && self.position.filled().count() > 0)
            .then(|| (plain("[ ]".into(), FAINT), "filled".to_owned()));
        let indent = MARGIN + SAMPLE + 1;
        for (sample, words) in pattern
            .chain(turns)
            .chain(lines)
            .chain(effect)
            .chain(filled)
        {
            let gap = indent - MARGIN - sample.width();
            let (sample, words) = (painted(&[sample], ink), wrap(&words, indent, indent));
            putln!(
                out,
                "{:MARGIN$}{sample}{:gap$}{}",
                "",
                "",
                words.trim_start()
            );
        }
    }

    /// A terminal cannot shade cells, so the areas that have no sign are named.
    fn area_entry(&self, look: Area, key: &str, words: &str) -> (Span, String) {
        let areas = self
            .drawing
            .areas
            .iter()
            .filter(|(_, role)| role.key == key);
        if let Some(mut sign) = self.sign(look) {
            if let Some((_, last)) = areas.skip(1).last().filter(|_| look != Area::Cover) {
                let letters = [look, last.look].map(|area| self.drawing.letter(area));
                sign.text = letters.iter().flatten().join("-");
            }
            return (sign, words.to_owned());
        }
        let (mut houses, mut loose) = (Vec::new(), Cells::EMPTY);
        for (cells, _) in areas {
            let mut homes = self.position.rules().houses().into_iter();
            match homes.find(|home| home.cells == *cells) {
                Some(house) => houses.push(house.name),
                None => loose |= *cells,
            }
        }
        let houses = (!houses.is_empty()).then(|| words::houses(houses));
        let cells = loose.iter().map(|cell| cell.to_string());
        let places = words::and(houses.into_iter().chain(cells));
        let words = words.strip_prefix(&format!("{places}: ")).unwrap_or(words);
        (plain(String::new(), PLAIN), format!("{places}: {words}"))
    }
}
