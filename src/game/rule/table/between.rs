//! Between lines.

use super::prelude::*;

pub const BETWEEN: Definition = Definition {
    key: "between",
    noun: "between line",
    family: "between",
    layout: Layout::Line,
    iss: Iss::named("Between"),
    fpuzzles: Some(Fpuzzles::Entries("betweenline")),
    statement: |_, _| {
        "The digits on a line that joins two circles lie strictly between the digits in those."
            .into()
    },
    gist: |line, _| format!("the digits on {line} lie between those in its circles"),
    flaw: |line, _| {
        let comes_twice = |end: &Cell| line.cells.iter().filter(|&cell| cell == end).count() > 1;
        let end = ends(line).into_iter().find(comes_twice)?;
        Some(format!("comes back to its end, {end}"))
    },
    figures: |line, _| {
        let [first, last] = ends(line).map(|end| Figure::Ring(vec![end]));
        let (cells, color) = (line.cells.clone(), Color::Gray);
        vec![
            Figure::Line {
                cells,
                color,
                is_thick: false,
            },
            first,
            last,
        ]
    },
    restrictions: |line, _| {
        Vec::from_iter((line.cells.len() > 2).then(|| Restriction::own(&line.cells, Between)))
    },
    ..PLAIN
};

fn ends(line: &Clue) -> [Cell; 2] {
    [line.cells[0], line.cells[line.cells.len() - 1]]
}

#[derive(Debug)]
struct Between;

impl Filter for Between {
    fn holds(&self, digits: &[Digit]) -> bool {
        let [first, middles @ .., last] = digits else {
            return true;
        };
        middles
            .iter()
            .all(|digit| first.min(last) < digit && digit < first.max(last))
    }

    fn narrow(&self, digits: &mut [DigitSet]) -> Option<DigitSet> {
        let [first, middles @ .., last] = digits else {
            return None;
        };
        let rising = supported(*first, middles, *last).unwrap_or_default();
        let falling = supported(*last, middles, *first).unwrap_or_default();
        (*first, *last) = (rising[0] | falling[2], rising[2] | falling[0]);
        middles
            .iter_mut()
            .for_each(|set| *set &= rising[1] | falling[1]);
        Some(DigitSet::EMPTY)
    }

    fn reason(&self, cells: &[Cell], digits: &[DigitSet]) -> String {
        let last = digits.len() - 1;
        let way = |[low, high]: [usize; 2]| {
            let [below, inside, above] = supported(digits[low], &digits[1..last], digits[high])?;
            let range = [inside.first()?, inside.last()?]
                .iter()
                .dedup()
                .join(" to ");
            let (low, high) = (cells[low], cells[high]);
            Some(format!(
                "{low} is the low end and at most {}, the line holds {range}, and {high} is at least {}",
                below.last()?,
                above.first()?
            ))
        };
        match [[0, last], [last, 0]].map(way) {
            [Some(one), Some(other)] => format!("Either {one}; or {other}"),
            ways => format!(
                "Only one way round fits: {}",
                ways.iter().flatten().join("")
            ),
        }
    }
}

/// What the low end, the middle cells and the high end can hold, if it goes that way round.
fn supported(mut low: DigitSet, middles: &[DigitSet], mut high: DigitSet) -> Option<[DigitSet; 3]> {
    let inside = DigitSet::above(low.first()?) & DigitSet::below(high.last()?);
    for &set in middles {
        low &= DigitSet::below((set & inside).last()?);
        high &= DigitSet::above((set & inside).first()?);
    }
    Some([low, inside, high])
}
