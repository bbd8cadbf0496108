//! X-sums.

use super::prelude::*;

pub const X_SUM: Definition = Definition {
    key: "x-sum",
    noun: "X-sum",
    family: "x-sum",
    layout: Layout::RowOrColumn,
    numbers: Numbers::Total(first_x),
    iss: Some(Iss {
        name: "XSum",
        is_two_sided: true,
        adjust: |_| {},
    }),
    fpuzzles: Some(Fpuzzles::Entries("xsum")),
    statement: |_, _| {
        "A number with a Σ outside a row or column is the sum of its first X digits, where X is the first.".into()
    },
    gist: |clue, _| format!("{clue} adds as many cells as {} says", clue.cells[0]),
    figures: |clue, size| vec![Figure::outside(clue, "Σ", size)],
    restrictions: |clue, rules| {
        vec![Restriction::own(
            &clue.cells,
            XSum(rules.size, clue.numbers[0]),
        )]
    },
    ..PLAIN
};

fn first_x(line: &[Digit]) -> u16 {
    sum_of(&line[..line[0].value().into()])
}

#[derive(Debug)]
struct XSum(Size, u16);

impl XSum {
    /// Each first digit that fits, with the digits that it counts.
    fn ways(&self, digits: &[DigitSet]) -> impl Iterator<Item = (Digit, DigitSet)> {
        let Self(size, sum) = *self;
        let with = move |first: Digit| {
            combinations(size, first.value().into(), sum)
                .iter()
                .map(move |&set| (first, set))
        };
        digits[0]
            .iter()
            .flat_map(with)
            .filter(move |&(first, counted)| {
                let (within, beyond) = digits[1..].split_at(first.index());
                counted.contains(first)
                    && can_hold(within, counted - first)
                    && can_hold(beyond, size.digits() - counted)
            })
    }
}

impl Filter for XSum {
    fn holds(&self, digits: &[Digit]) -> bool {
        first_x(digits) == self.1
    }

    fn narrow(&self, digits: &mut [DigitSet]) -> Option<DigitSet> {
        let mut used = [DigitSet::EMPTY; Digit::COUNT];
        for (first, counted) in self.ways(digits) {
            used[0] |= first;
            for (slot, set) in used.iter_mut().enumerate().skip(1) {
                *set |= if slot <= first.index() {
                    counted - first
                } else {
                    self.0.digits() - counted
                };
            }
        }
        digits
            .iter_mut()
            .zip(used)
            .for_each(|(set, used)| *set &= used);
        Some(DigitSet::EMPTY)
    }

    fn reason(&self, _: &[Cell], digits: &[DigitSet]) -> String {
        let ways = self.ways(digits).collect_vec();
        let spell = |&(first, counted): &(Digit, DigitSet)| {
            [first].into_iter().chain(counted - first).join("+")
        };
        match ways.len() {
            ..=MOST_LISTED => format!(
                "It can only be {}, with the first digit first",
                words::or(ways.iter().map(spell))
            ),
            _ => format!(
                "Only {} can start that sum",
                words::or(ways.iter().map(|way| way.0).dedup())
            ),
        }
    }
}
