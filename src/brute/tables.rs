//! A puzzle's rules, as the tables that the search reads.

use std::borrow::Cow;
use std::convert::identity;
use std::sync::OnceLock;

use super::equation::SumRule;
use super::rule_of_45;
use crate::game::rule::Restriction;
use crate::game::set::{Bits256, bit_set};
use crate::game::{Cell, Clues, Rules, Sight, Size};

bit_set! {
    /// Cells by their index. Unlike `Cells`, these keep no reading order and are quick to walk.
    CellMask(Bits256) of Cell, Cell::index, Cell::from_index
}

bit_set! {
    /// Places in the list of houses, or in that of equations.
    Indices(Bits256) of usize, identity, identity
}

/// As many as `Indices` can hold.
const MOST_EQUATIONS: usize = 256;

#[derive(Clone)]
pub struct Tables {
    pub size: Size,
    pub cells: CellMask,
    /// In the order of `Rules::houses`.
    pub houses: Vec<CellMask>,
    /// The cages' sums, then the shortest that follow from them.
    pub equations: Vec<SumRule>,
    /// Those of the clues that are not cages.
    pub restrictions: Vec<Restriction>,
    /// By `Cell::index`.
    ties: Vec<Ties>,
}

/// What one cell has a bearing on.
#[derive(Clone, Copy, Default)]
pub struct Ties {
    pub peers: CellMask,
    pub houses: Indices,
    pub equations: Indices,
}

impl Tables {
    pub fn of(clues: &Clues) -> Cow<'static, Self> {
        static CLASSIC: [OnceLock<Tables>; Size::SIXTEEN.get() + 1] =
            [const { OnceLock::new() }; _];
        match clues.variant() {
            Some(rules) => Cow::Owned(Self::new(rules)),
            None => {
                Cow::Borrowed(CLASSIC[clues.size().get()].get_or_init(|| Self::new(clues.rules())))
            }
        }
    }

    fn new(rules: &Rules) -> Self {
        let size = rules.size;
        let last = Cell::at(size.get() - 1, size.get() - 1);
        let mut tables = Self {
            size,
            cells: size.cells().collect(),
            houses: Vec::with_capacity(4 * size.get()),
            equations: Vec::new(),
            restrictions: (rules.other_clues().iter())
                .flat_map(|clue| clue.restrictions(rules))
                .collect(),
            ties: vec![Ties::default(); last.index() + 1],
        };
        for (sight, cells) in rules.sights() {
            let cells: CellMask = cells.iter().collect();
            let mut house = Indices::EMPTY;
            if let Sight::House(_) = sight {
                house |= tables.houses.len();
                tables.houses.push(cells);
            }
            for cell in cells {
                let ties = &mut tables.ties[cell.index()];
                ties.peers |= cells - cell;
                ties.houses |= house;
            }
        }
        let balances = rule_of_45::balances(rules, &tables.houses);
        for (index, balance) in balances.iter().take(MOST_EQUATIONS).enumerate() {
            for cell in balance.added | balance.subtracted {
                tables.ties[cell.index()].equations |= index;
            }
            tables.equations.push(SumRule::new(balance, &tables));
        }
        tables
    }

    #[inline]
    pub fn ties(&self, cell: Cell) -> &Ties {
        &self.ties[cell.index()]
    }
}
