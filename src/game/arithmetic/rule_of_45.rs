//! The sums that follow from setting houses against cages, and against other clues' equations.
//!
//! Every house has the same total. So the innies, which are in the houses and in none of the cages
//! counted, less the outies, which are in those cages and outside the houses, make a known sum.

use std::sync::Arc;

use itertools::Itertools;

use super::sum::{Stated, Term, once_each, scaled};
use super::{Side, Sum};
use crate::game::rule::{Condition, Equation, Restriction};
use crate::game::{Cells, House, HouseName, Kind, Rules, Size};

/// The most boxes in one zone. On a 9×9, more have the same innies and outies as the other boxes.
const MOST_BOXES: usize = 5;
/// The most empty cells in a sum with both innies and outies.
const LONGEST_DIFFERENCE: usize = 5;

/// Houses that do not overlap, and cages that meet them and do not overlap either.
#[derive(Debug, PartialEq, Eq)]
pub struct Zone {
    houses: Vec<HouseName>,
    cells: Cells,
    total: i32,
    inside: Vec<Arc<Stated>>,
    /// The cells of those, and the others of their equations.
    covered: Cells,
    others: Cells,
    /// Those that lie partly inside: one for each bit of `Tally::crossing` at most.
    crossing: Vec<Arc<Stated>>,
}

/// A zone's houses, set against the cages inside and some of those that cross its border.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    zone: Arc<Zone>,
    /// A bit for each that is counted.
    crossing: u64,
}

/// Each run of rows or of columns, and each other house alone. The whole grid is the longest run of
/// rows, and tells the sum of the cells that no cage covers.
fn runs(houses: &[House]) -> impl Iterator<Item = &[House]> {
    let families = houses.chunk_by(|one, other| one.name.kind == other.name.kind);
    families.flat_map(|family| {
        let longest = match family[0].name.kind {
            Kind::Row => family.len(),
            Kind::Column => family.len() - 1,
            _ => 1,
        };
        (1..=longest).flat_map(|length| family.windows(length))
    })
}

/// The sets of two or more boxes or regions that hang together, the smaller sets first.
fn touching(houses: &[House], size: Size) -> Vec<Vec<House>> {
    let is_box = |house: &&House| matches!(house.name.kind, Kind::SubGrid | Kind::Region);
    let boxes = houses.iter().filter(is_box).collect_vec();
    let members = |set: u16| (0..boxes.len()).filter(move |number| set >> number & 1 == 1);
    let beside = |one: &&House| {
        let border = one.cells.border(size);
        let touches = |other: &&House| other.cells.intersects(border);
        boxes.iter().positions(touches).collect_vec()
    };
    let adjacent = boxes.iter().map(beside).collect_vec();
    let grown = |set: u16| {
        let next = members(set).flat_map(|number| &adjacent[number]);
        let more = next.map(move |number| set | 1 << number);
        more.filter(move |&more| more != set)
    };
    let (mut sets, mut all) = (Vec::from_iter(members(!0).map(|it| 1 << it)), Vec::new());
    for _ in 1..MOST_BOXES {
        sets = sets.into_iter().flat_map(grown).sorted().dedup().collect();
        let houses = |&set: &u16| members(set).map(|number| *boxes[number]).collect();
        all.extend(sets.iter().map(houses));
    }
    all
}

impl Zone {
    /// The houses that a player would add up together.
    pub fn for_players(houses: &[House], stated: &[Arc<Stated>], size: Size) -> Vec<Arc<Self>> {
        let boxes = touching(houses, size);
        let groups = runs(houses).chain(boxes.iter().map(Vec::as_slice));
        let zones = groups.filter_map(|houses| Self::new(houses, stated, size));
        zones.collect()
    }

    /// Without a cage it would say no more than that the houses hold their digits.
    fn new(houses: &[House], stated: &[Arc<Stated>], size: Size) -> Option<Arc<Self>> {
        let (cells, mut taken) = (houses.iter().map(|it| it.cells).collect(), Cells::EMPTY);
        let [inside, mut crossing] = [true, false].map(|is_inside| {
            let is_taken = |it: &&Arc<Stated>| {
                let meets = it.cells.intersects(cells) && it.cells.is_subset(cells) == is_inside;
                let is_taken = meets && !it.cells.intersects(taken);
                taken |= if is_taken { it.cells } else { Cells::EMPTY };
                is_taken
            };
            stated.iter().filter(is_taken).cloned().collect_vec()
        });
        crossing.truncate(u64::BITS as usize);
        (!taken.is_empty()).then(|| {
            Arc::new(Self {
                houses: houses.iter().map(|house| house.name).collect(),
                cells,
                total: houses.len() as i32 * i32::from(size.house_sum()),
                covered: inside.iter().map(|it| it.cells).collect(),
                others: inside.iter().map(|it| it.other_cells()).collect(),
                inside,
                crossing,
            })
        })
    }

    /// What a crossing cage leaves if it is left out, and what if it is counted.
    fn leftovers(&self) -> impl Iterator<Item = (u64, Cells, Cells)> {
        (0..).zip(&self.crossing).map(|(number, stated)| {
            let outies = (stated.cells - self.cells) | stated.other_cells();
            (1 << number, stated.cells & self.cells, outies)
        })
    }

    fn tally(self: &Arc<Self>, crossing: u64) -> Tally {
        let zone = Arc::clone(self);
        Tally { zone, crossing }
    }

    /// Adds the tallies that leave so many empty cells at most.
    pub fn tallies(self: &Arc<Self>, longest: usize, open: Cells, found: &mut Vec<Tally>) {
        let (mut loose, mut counted) = (self.cells - self.covered, 0);
        // A cage with empty cells on both sides of the border gives either innies or outies.
        let mut undecided = Vec::new();
        for (bit, innies, outies) in self.leftovers() {
            loose -= innies;
            match (innies.intersects(open), outies.intersects(open)) {
                (true, true) if undecided.len() == longest => return,
                (true, true) => undecided.push((bit, (innies & open).len(), (outies & open).len())),
                (true, false) => counted |= bit,
                (false, false) if outies.len() < innies.len() => counted |= bit,
                (false, _) => {}
            }
        }
        let loose = ((loose | self.others) & open).len();
        let all = (1_u32 << undecided.len()) - 1;
        // Past the longest difference, it is all of them or none.
        let stride = match undecided.len() > LONGEST_DIFFERENCE {
            true => all as usize,
            false => 1,
        };
        for chosen in (0..=all).step_by(stride) {
            let (mut innies, mut outies, mut counted) = (loose, 0, counted);
            for (number, &(bit, within, without)) in undecided.iter().enumerate() {
                match chosen >> number & 1 {
                    1 => (outies, counted) = (outies + without, counted | bit),
                    _ => innies += within,
                }
            }
            let is_short = innies.min(outies) == 0 || innies + outies <= LONGEST_DIFFERENCE;
            let has_a_cage = counted != 0 || !self.inside.is_empty();
            if is_short && has_a_cage && (1..=longest).contains(&(innies + outies)) {
                found.push(self.tally(counted));
            }
        }
    }
}

impl Tally {
    pub fn houses(&self) -> &[HouseName] {
        &self.zone.houses
    }

    pub fn house_cells(&self) -> Cells {
        self.zone.cells
    }

    pub fn house_total(&self) -> i32 {
        self.zone.total
    }

    pub fn clue_total(&self) -> i32 {
        self.counted().map(|stated| stated.total).sum()
    }

    pub fn counted(&self) -> impl Iterator<Item = &Stated> + Clone {
        let inside = self.zone.inside.iter().map(Arc::as_ref);
        inside.chain(self.counted_across())
    }

    pub(super) fn counted_across(&self) -> impl Iterator<Item = &Stated> + Clone {
        let crossing = self.zone.crossing.iter().enumerate();
        let counted = crossing.filter(|(number, _)| self.crossing >> number & 1 == 1);
        counted.map(|(_, stated)| &**stated)
    }

    /// The innies, the outies, and the other cells of the equations that it counts.
    pub(super) fn sides(&self) -> [Cells; 3] {
        let (mut covered, mut others) = (self.zone.covered, self.zone.others);
        for stated in self.counted_across() {
            (covered, others) = (covered | stated.cells, others | stated.other_cells());
        }
        [self.zone.cells - covered, covered - self.zone.cells, others]
    }

    /// They come to the houses' total less the clues'. A cell may come twice.
    pub(super) fn terms(&self) -> impl Iterator<Item = Term> {
        let [innies, outies, _] = self.sides();
        let others = self.counted().flat_map(|it| it.others.iter().copied());
        let outies = scaled(once_each(outies), -1);
        once_each(innies).chain(outies).chain(others)
    }
}

/// The short sums that a search should keep besides those that the clues state, shortest first. Each
/// run of lines and each other house gives three: its innies, its outies, and the smaller part of
/// each crossing cage. One without cells says that the puzzle has no solution.
pub fn implied_sums(rules: &Rules, most_cells: usize) -> Vec<Restriction> {
    let (stated, houses, mut found) = (Stated::all(rules), rules.houses(), Vec::new());
    // One spelling for a sum and its negative.
    let upright = |sum: Sum| {
        let terms = sum.terms().into_iter().sorted().collect_vec();
        let sign = terms.first().map_or(1, |term| term.1.signum());
        let total = sign * sum.total();
        (terms.len(), scaled(terms, sign).collect_vec(), total)
    };
    for zone in runs(&houses).filter_map(|houses| Zone::new(houses, &stated, rules.size)) {
        let (mut all, mut fewest) = (0, 0);
        for (bit, innies, outies) in zone.leftovers() {
            all |= bit;
            fewest |= if outies.len() < innies.len() { bit } else { 0 };
        }
        for counted in [0, fewest, all].into_iter().dedup() {
            let sum = Sum::Houses(zone.tally(counted), Side::Innies);
            if sum.cells().len() <= most_cells {
                found.push(upright(sum));
            }
        }
    }
    let known = stated.into_iter().map(Sum::Stated).map(upright);
    let known = known.chain([(0, Vec::new(), 0)]).collect_vec();
    found.retain(|sum| !known.contains(sum));
    let restriction = |(_, terms, total): (usize, Vec<Term>, i32)| {
        let (cells, weights) = terms.into_iter().unzip();
        let condition = Condition::Equation(Equation { weights, total });
        Restriction { cells, condition }
    };
    let found = found.into_iter().sorted().dedup();
    found.map(restriction).collect()
}
