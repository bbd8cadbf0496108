//! Proofs that are drawn at random, and made just plausible enough for some to pass.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::check::start::Start;
use crate::game::{Candidate, Cell};
use crate::generate::Random;

/// Each as often as it takes to have a few accepted.
pub const FORMS: &[&str] = &[
    "cover",
    "cover",
    "cover",
    "net",
    "exhaustion",
    "fillings",
    "symmetry",
    "several",
    "sum",
    "sum",
    "deadly",
    "deadly",
    "deadly",
    "deadly",
];

pub struct Forger<'a> {
    pub random: &'a mut Random,
    pub start: &'a Start<'a>,
    /// Whether the checker finds no flaw in a proof, whatever it shows.
    pub accepts: &'a mut dyn FnMut(&Value) -> bool,
}

impl Forger<'_> {
    pub fn proof(&mut self, form: &str) -> Value {
        let body = match form {
            "cover" => self.cover(1),
            "deadly" => self.deadly(),
            "exhaustion" => json!({"digit": self.digit()}),
            "fillings" => {
                let near = self.candidate();
                json!({"sets": self.sets(3, near)})
            }
            "symmetry" => self.symmetry(),
            "net" => self.net(),
            "several" => json!([self.proof("cover"), self.proof("exhaustion")]),
            "sum" => self.sums(),
            _ => unreachable!("{form}"),
        };
        json!({form: body})
    }

    fn any<T: Clone>(&mut self, choices: impl IntoIterator<Item = T>) -> T {
        let choices = choices.into_iter().collect_vec();
        choices[self.random.below(choices.len())].clone()
    }

    fn digit(&mut self) -> usize {
        1 + self.random.below(self.start.geometry.size)
    }

    fn candidate(&mut self) -> Candidate {
        let facts = self.start.facts();
        self.any((facts.possible - facts.on).iter())
    }

    /// Mostly a set that has this candidate.
    fn set_around(&mut self, Candidate { cell, digit }: Candidate) -> String {
        let geometry = &self.start.geometry;
        match self.random.below(8) {
            0 | 1 => cell.to_string(),
            2 => format!("{digit}:{cell},{}", self.any(geometry.cells.iter())),
            3 if self.random.below(4) == 0 => {
                format!("{digit}{}{}", self.any("bdwph".chars()), self.digit())
            }
            _ => {
                let house = self.any(
                    geometry
                        .houses
                        .iter()
                        .filter(|house| house.cells.contains(cell)),
                );
                format!("{digit}{}{}", house.letter, house.number)
            }
        }
    }

    fn sets(&mut self, count: usize, near: Candidate) -> Vec<String> {
        let (facts, geometry) = (self.start.facts(), &self.start.geometry);
        let nearby = (geometry.rivals(near) & facts.possible)
            .iter()
            .chain([near])
            .collect_vec();
        let set = |_| {
            let member = self.any(&nearby);
            self.set_around(*member)
        };
        (0..count).map(set).collect()
    }

    fn cover(&mut self, fewest_bases: usize) -> Value {
        let (near, bases) = (self.candidate(), fewest_bases + self.random.below(2));
        let covers = (bases + self.random.below(3)).saturating_sub(1);
        json!({"bases": self.sets(bases, near), "covers": self.sets(covers, near)})
    }

    /// Houses less cages, with a total that is at times wrong by one.
    fn sums(&mut self) -> Value {
        let geometry = &self.start.geometry;
        let houses = geometry
            .houses
            .iter()
            .map(|house| (format!("{}{}", house.letter, house.number), 10));
        let cages = geometry.cages.iter().flat_map(|cage| {
            let named = |cell: Cell| (cell.to_string(), i64::from(cage.sum.unwrap_or(5)));
            cage.cells.iter().map(named).collect_vec()
        });
        let terms = houses.chain(cages).collect_vec();
        let mut sums = Vec::new();
        for _ in 0..=self.random.below(2) {
            let [plus, minus] = [1, 0].map(|fewest| {
                let count = fewest + self.random.below(2);
                (0..count).map(|_| self.any(&terms)).collect_vec()
            });
            let total = |side: &[&(String, i64)]| side.iter().map(|term| term.1).sum::<i64>();
            let total = total(&plus) - total(&minus) + i64::from(self.random.below(6) == 0);
            let [plus, minus] =
                [plus, minus].map(|side| side.iter().map(|term| &term.0).collect_vec());
            sums.push(json!({"plus": plus, "minus": minus, "total": total}));
        }
        let (near, count) = (self.candidate(), self.random.below(3));
        json!({"sums": sums, "sets": self.sets(count, near)})
    }

    /// The best of a few rectangles, which at times have a wrong digit.
    fn deadly(&mut self) -> Value {
        let mut body = self.cover(0);
        for _ in 0..6 {
            let [rows, columns, digits] = [(); 3].map(|()| self.any((1..=4).combinations(2)));
            let corners = rows.iter().cartesian_product(&columns);
            body["pairs"] = corners
                .map(|(row, column)| json!({"cell": format!("r{row}c{column}"), "digits": digits}))
                .collect();
            if self.random.below(8) == 0 {
                body["pairs"][0]["digits"][0] = self.digit().into();
            }
            if self.random.below(8) == 0 {
                body["pairs"][1]["digits"] = json!([1, 2, 3]);
            }
            if (self.accepts)(&json!({"deadly": body})) {
                break;
            }
        }
        body
    }

    /// The first relabeling that the checker lets pass, if there is one.
    fn symmetry(&mut self) -> Value {
        let flip = self.any([
            "half-turn",
            "falling-diagonal",
            "falling-diagonal",
            "falling-diagonal",
            "rising-diagonal",
        ]);
        let all = (1..=4)
            .permutations(4)
            .map(|digits| json!({"flip": flip, "digits": digits}))
            .collect_vec();
        let passed = all
            .iter()
            .find(|body| (self.accepts)(&json!({"symmetry": body})));
        passed.unwrap_or(&all[0]).clone()
    }

    /// Grows each case by whichever random inferences the checker lets pass.
    fn net(&mut self) -> Value {
        let (first, facts) = (self.candidate(), self.start.facts());
        let assumed = match self.random.below(4) {
            0 => vec![(first, true), (first, false)],
            1 => facts
                .possible
                .iter()
                .filter(|it| it.cell == first.cell)
                .take(2)
                .map(|it| (it, true))
                .collect(),
            sign => vec![(first, sign == 2)],
        };
        let text = |(it, holds): (Candidate, bool)| {
            format!("{}{}{}", it.cell, if holds { "=" } else { "<>" }, it.digit)
        };
        let mut cases = Vec::new();
        for assumption in assumed {
            let (mut stated, mut then) = (vec![assumption], Vec::new());
            for _ in 0..12 {
                let earlier = self.any(&stated).0;
                let rivals = self.start.geometry.rivals(earlier) & facts.possible;
                let stray = self.candidate();
                let next = self.any(rivals.iter().chain([stray]));
                let (holds, key, reason) = match self.random.below(7) {
                    0..=2 => (false, "rival", text((earlier, true)).into()),
                    3..=5 => (true, "last", self.set_around(next).into()),
                    _ => (self.random.below(2) == 0, "proof", self.proof("cover")),
                };
                then.push(json!({"fact": text((next, holds)), key: reason}));
                match (self.accepts)(&json!({"net": [{"assume": text(assumption), "then": then}]}))
                {
                    true => stated.push((next, holds)),
                    false => drop(then.pop()),
                }
            }
            cases.push(json!({"assume": text(assumption), "then": then}));
        }
        cases.into()
    }
}
