//! Relations between two cells, followed from one cell on: along a line, or from sign to sign.

use std::collections::VecDeque;

use itertools::Itertools;

use super::single::effect;
use super::telling::{clue_area, gist, holding, nudge, states};
use super::width::grid::{Candidates, Cell, CellSet, DigitSet, Part, Puzzle, Shape};
use super::width::step::{Effect, Mark, Pattern, Proof, Role, Scene, Sketch, SumProof};
use crate::game::rule::{Condition, Layout, Relation};
use crate::game::{Clue, Marks};

/// As many as one sentence carries. Links of one trend are quicker to read.
const MOST_LINKS: usize = 4;
const MOST_LINKS_OF_A_TREND: usize = 8;

/// A relation, read from one of its cells to the other.
#[derive(Clone, Copy, Debug)]
struct Link {
    clue: usize,
    from: Cell,
    to: Cell,
    relation: Relation,
    /// That of `from`.
    side: usize,
    trend: Option<Trend>,
}

/// That a link says just that its second digit is the larger, or the smaller.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Trend {
    Rising,
    Falling,
}

impl Link {
    fn both_ways(part: &Part, shape: &Shape) -> impl Iterator<Item = Self> {
        let (Condition::Pair(relation), &[one, other]) =
            (&part.restriction.condition, &part.restriction.cells[..])
        else {
            return None.into_iter().flatten();
        };
        let link = |side, from, to| {
            let all = shape.digits();
            let is = |beyond: fn(_) -> DigitSet| {
                all.iter()
                    .all(|it| relation.partners(side, it) == beyond(it) & all)
            };
            let trend = is(DigitSet::above)
                .then_some(Trend::Rising)
                .or(is(DigitSet::below).then_some(Trend::Falling));
            Self {
                clue: part.clue,
                from,
                to,
                relation: *relation,
                side,
                trend,
            }
        };
        Some([link(0, one, other), link(1, other, one)])
            .into_iter()
            .flatten()
    }

    fn lost(&self, marks: &Marks) -> DigitSet {
        marks[self.to] - self.relation.support(self.side, marks[self.from])
    }

    /// The digits of its first cell that would go with these in the second.
    fn partners_of(&self, digits: DigitSet) -> DigitSet {
        self.relation.support(1 - self.side, digits)
    }

    /// `at least 4`, or else what a cell holds or lacks.
    fn describe(&self, held: DigitSet, lacking: DigitSet) -> String {
        match (self.trend, held.first().zip(held.last())) {
            (Some(Trend::Rising), Some((least, most))) if least < most => {
                format!("at least {least}")
            }
            (Some(Trend::Falling), Some((least, most))) if least < most => {
                format!("at most {most}")
            }
            _ => holding(held, lacking),
        }
    }
}

/// Links of one rule, in the order in which they are followed.
#[derive(Debug)]
pub struct Spread {
    links: Vec<Link>,
    rule: &'static str,
}

/// A link, with what its first cell held and what it took from the second.
struct Followed {
    link: Link,
    given: DigitSet,
    lost: DigitSet,
    left: DigitSet,
}

impl Spread {
    /// Those that start with this part, each with what it removes.
    pub fn through(
        part: &Part,
        marks: &Marks,
        shape: &Shape,
    ) -> impl Iterator<Item = (Candidates, Self)> {
        let firsts = Link::both_ways(part, shape).filter(|link| !link.lost(marks).is_empty());
        firsts.map(|first| {
            let spread = Self::from(first, marks.clone(), shape);
            (removals(&spread.follow(marks.clone())), spread)
        })
    }

    fn from(first: Link, mut marks: Marks, shape: &Shape) -> Self {
        let (rule, mut links) = (shape.rules().clues[first.clue].rule, Vec::new());
        // Signs join up like a thermometer. Of a rule about the whole grid, one cell is enough.
        let belongs = |part: &&Part| {
            part.clue == first.clue
                || (part.rule == rule && first.trend.is_some() && rule.layout != Layout::Path)
        };
        let most = if first.trend.is_some() {
            MOST_LINKS_OF_A_TREND
        } else {
            MOST_LINKS
        };
        let mut sources = VecDeque::from([first.from]);
        while let Some(source) = sources.pop_front() {
            let parts = shape
                .parts()
                .iter()
                .filter(|part| part.cells.contains(source))
                .filter(belongs);
            for link in parts.flat_map(|part| Link::both_ways(part, shape)) {
                let lost = link.lost(&marks);
                if (link.from, link.trend) == (source, first.trend)
                    && !lost.is_empty()
                    && links.len() < most
                {
                    marks[link.to] -= lost;
                    links.push(link);
                    sources.extend((rule.layout != Layout::Grid).then_some(link.to));
                }
            }
        }
        Self {
            links,
            rule: rule.key,
        }
    }

    pub fn source(&self) -> Cell {
        self.links[0].from
    }

    /// Without the links that have nothing to take here.
    fn follow(&self, mut marks: Marks) -> Vec<Followed> {
        let follow = |&link: &Link| {
            let (given, lost) = (marks[link.from], link.lost(&marks));
            marks[link.to] -= lost;
            let left = marks[link.to];
            (!lost.is_empty()).then_some(Followed {
                link,
                given,
                lost,
                left,
            })
        };
        self.links.iter().filter_map(follow).collect()
    }

    fn followed_in(&self, puzzle: &Puzzle) -> Vec<Followed> {
        self.follow(puzzle.possible().into())
    }

    fn clue<'a>(&self, scene: Scene<'a>) -> &'a Clue {
        let first = self
            .followed_in(scene.before)
            .first()
            .map_or(self.links[0], |it| it.link);
        &scene.before.shape().rules().clues[first.clue]
    }
}

fn removals(followed: &[Followed]) -> Candidates {
    followed
        .iter()
        .map(|it| Candidates::of(it.link.to, it.lost))
        .collect()
}

fn cells(followed: &[Followed]) -> CellSet {
    followed
        .iter()
        .flat_map(|it| [it.link.from, it.link.to])
        .collect()
}

impl Pattern for Spread {
    fn variant(&self) -> Option<&'static str> {
        Some(self.rule)
    }

    /// `r1c1 is 3 or 5, so r1c2 is 2, 4 or 6; then r1c3 is not 9.`
    fn sentence(&self, scene: Scene) -> String {
        let (mut text, mut gone) = (String::new(), Candidates::EMPTY);
        let all = scene.before.shape().digits();
        for from_one in self
            .followed_in(scene.before)
            .chunk_by(|one, next| one.link.from == next.link.from)
        {
            let Followed { link, given, .. } = from_one[0];
            let lacking: DigitSet = from_one
                .iter()
                .map(|it| it.link.partners_of(it.lost))
                .collect();
            // What the cell lacks does not explain a digit that has no partner at all.
            let is_explained = |it: &Followed| {
                it.lost
                    .is_subset(it.link.relation.support(it.link.side, all))
            };
            let shown = if from_one.iter().all(is_explained) {
                lacking
            } else {
                all
            };
            let extreme = if link.trend == Some(Trend::Rising) {
                given.first()
            } else {
                given.last()
            };
            text += if text.is_empty() { "" } else { "; " };
            text += &match extreme {
                _ if gone.digits(link.from).intersects(lacking) => "then ".to_owned(),
                Some(extreme) if link.trend.is_some() && lacking.is_empty() && given.len() > 1 => {
                    format!(
                        "{} if {} is {extreme}, ",
                        if text.is_empty() { "Even" } else { "even" },
                        link.from
                    )
                }
                _ => format!("{} is {}, so ", link.from, link.describe(given, shown)),
            };
            text += &states(
                from_one
                    .iter()
                    .map(|it| (it.link.to, it.link.describe(it.left, it.lost))),
            );
            gone |= removals(from_one);
        }
        format!(
            "{}. {text}.",
            gist(self.clue(scene), scene.before.shape().rules().size)
        )
    }

    fn nudge(&self, scene: Scene) -> Option<String> {
        Some(nudge(self.clue(scene), self.source().into()))
    }

    fn proof(&self, scene: Scene) -> Option<Proof> {
        Some(Proof::Sum(SumProof::within(cells(
            &self.followed_in(scene.before),
        ))))
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        let followed = self.followed_in(scene.before);
        let (cells, narrowed) = (cells(&followed), removals(&followed).occupied());
        let left = scene.before.possible() - scene.effect.eliminations;
        let mut area = clue_area(self.clue(scene));
        if !followed.iter().map(|it| it.link.clue).all_equal() {
            area.legend = "the cells that the clues join".into();
        }
        Sketch::default()
            .area(cells, area)
            .mark(
                left.within(cells - narrowed),
                Role::new(Mark::Key, "source", "where it starts"),
            )
            .mark(
                left.within(narrowed),
                Role::new(Mark::Body, "left", "what that leaves"),
            )
            .because("no digit of the cell before goes with it")
    }

    /// A removal rests only on the absence of its partners, and so on back to the source.
    fn relies_on(&self, scene: Scene) -> Option<Candidates> {
        let mut absent = match scene.effect.placement {
            Some(placed) => {
                Candidates::of(placed.cell, scene.before.shape().digits() - placed.digit)
            }
            None => scene.effect.eliminations,
        };
        for Followed { link, lost, .. } in self.followed_in(scene.before).iter().rev() {
            absent |= Candidates::of(link.from, link.partners_of(absent.digits(link.to) & *lost));
        }
        Some(absent - *scene.before.candidates())
    }

    fn effect_in(&self, puzzle: &Puzzle) -> Option<Effect> {
        Some(effect(removals(&self.followed_in(puzzle)), puzzle))
    }
}
