//! Houses, cages, clues and peers, worked out from a record's `rules`.
//!
//! The solver has geometry too. None is shared, or one bug would fool both.

use std::sync::{Arc, OnceLock};

use itertools::{Itertools, iproduct};
use serde::Deserialize;

use super::NotATrace;
use super::bits::{CandidateSet, Cells, LARGEST_SIZE};
use super::clues::{self, Condition, StatedClue};
use super::record::Text;
use crate::game::{Candidate, Cell, Digit};

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object")]
struct StatedRules {
    variants: Option<Vec<StatedVariant>>,
    regions: Option<String>,
    #[serde(rename = "box")]
    box_sides: Option<(usize, usize)>,
    houses: Option<Vec<Vec<Text<Cell>>>>,
    cages: Option<Vec<StatedCage>>,
    clues: Option<Vec<StatedClue>>,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
enum StatedVariant {
    Diagonal,
    DiagonalUp,
    DiagonalDown,
    Windoku,
    Disjoint,
    AntiKnight,
    AntiKing,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StatedCage {
    sum: Option<u32>,
    cells: Vec<Text<Cell>>,
}

/// Cells that hold every digit once, known by a letter and a number: `r1`, `d2`.
pub struct House {
    pub letter: char,
    pub number: usize,
    pub cells: Cells,
}

/// Cells that hold no digit twice.
pub struct Cage {
    pub sum: Option<u32>,
    pub cells: Cells,
}

pub struct Geometry {
    pub size: usize,
    pub cells: Cells,
    pub houses: Vec<House>,
    pub cages: Vec<Cage>,
    /// What the clues and the cages' sums ask of the digits.
    pub conditions: Vec<Condition>,
    /// The cells that a clue other than a cage bears on.
    pub clued: Cells,
    /// By row and column.
    peers: Box<[[Cells; LARGEST_SIZE]; LARGEST_SIZE]>,
}

impl Geometry {
    /// Records without rules all have the same one for their size.
    pub fn shared(size: usize, rules: Option<&str>) -> Result<Arc<Self>, NotATrace> {
        static CLASSIC: [OnceLock<Arc<Geometry>>; LARGEST_SIZE + 1] =
            [const { OnceLock::new() }; _];
        match (rules, CLASSIC[size].get()) {
            (Some(_), _) => Self::new(size, rules).map(Arc::new),
            (None, Some(known)) => Ok(Arc::clone(known)),
            (None, None) => Self::new(size, None)
                .map(|new| Arc::clone(CLASSIC[size].get_or_init(|| new.into()))),
        }
    }

    /// `rules` is the text of a JSON object.
    pub fn new(size: usize, rules: Option<&str>) -> Result<Self, NotATrace> {
        let rules: StatedRules = match rules {
            Some(text) => serde_json::from_str(text).map_err(|error| error.to_string()),
            None => Ok(StatedRules::default()),
        }
        .map_err(NotATrace::Rules)?;
        let mut geometry = Self {
            size,
            cells: rectangle(0, 0, size, size),
            houses: rules.houses(size).map_err(NotATrace::Rules)?,
            cages: rules.cages(size).map_err(NotATrace::Rules)?,
            conditions: Vec::new(),
            clued: Cells::default(),
            peers: Box::default(),
        };
        let clues = rules.clues.as_deref().unwrap_or_default();
        geometry.add_conditions(clues).map_err(NotATrace::Rules)?;
        let lines = clues.iter().filter(|clue| clue.holds_no_digit_twice());
        let lines = lines.map(|line| line.cells().collect());
        let houses = geometry.houses.iter().map(|house| house.cells);
        let cages = geometry.cages.iter().map(|cage| cage.cells);
        for group in houses
            .chain(cages)
            .chain(lines)
            .chain(rules.chess_moves(size))
        {
            for cell in group.iter() {
                let peers = &mut geometry.peers[cell.row()][cell.column()];
                *peers = *peers | group.without(cell);
            }
        }
        Ok(geometry)
    }

    fn add_conditions(&mut self, clues: &[StatedClue]) -> Result<(), String> {
        for (number, clue) in (1..).zip(clues).unique_by(|&(_, clue)| clue) {
            let is_on_grid = clue.cells().all(|cell| self.cells.contains(cell));
            let conditions = is_on_grid.then(|| clue.conditions(clues, self)).flatten();
            for condition in conditions
                .ok_or_else(|| format!("clue {number} is malformed, or its rule unknown"))?
            {
                self.clued = self.clued | condition.cells;
                self.conditions.push(condition);
            }
        }
        let sum = |cage: &Cage| {
            Some(clues::sum(
                &cage.cells.iter().collect_vec(),
                &[],
                cage.sum?.into(),
            ))
        };
        self.conditions
            .extend(clues::each(self.cages.iter().filter_map(sum)));
        Ok(())
    }

    pub fn digits(&self) -> impl Iterator<Item = Digit> + Clone + use<> {
        (0..self.size).map(Digit::from_index)
    }

    pub fn candidates(&self) -> CandidateSet {
        CandidateSet::of(self.cells, self.digits())
    }

    /// The cells that may not hold the same digit as this one.
    pub fn peers(&self, cell: Cell) -> Cells {
        self.peers[cell.row()][cell.column()]
    }

    /// The candidates that cannot be true together with this one.
    pub fn rivals(&self, candidate: Candidate) -> CandidateSet {
        let mut rivals = CandidateSet::default();
        self.add_rivals(candidate, &mut rivals);
        rivals
    }

    /// The cells in which this digit cannot be true together with the candidate.
    #[inline]
    pub fn rivals_with(&self, digit: Digit, candidate: Candidate) -> Cells {
        match digit == candidate.digit {
            true => self.peers(candidate.cell),
            false => Cells::default().with(candidate.cell),
        }
    }

    pub fn add_rivals(&self, Candidate { cell, digit }: Candidate, set: &mut CandidateSet) {
        set.add(self.peers(cell), digit);
        for other in self.digits().filter(|&other| other != digit) {
            set.insert(Candidate::new(cell, other));
        }
    }

    pub fn are_rivals(&self, one: Candidate, other: Candidate) -> bool {
        match one.digit == other.digit {
            true => self.peers(one.cell).contains(other.cell),
            false => one.cell == other.cell && other.digit.index() < self.size,
        }
    }

    /// Whether these digits, one in each cell, keep every rule.
    pub fn is_solution(&self, digits: &CandidateSet) -> bool {
        let is_alone =
            |held: Candidate| (digits.cells(held.digit) & self.peers(held.cell)).is_empty();
        let digit = |cell| {
            let held = self
                .digits()
                .find(|&digit| digits.cells(digit).contains(cell));
            held.expect("every cell is filled")
        };
        digits.occupied() == self.cells
            && digits.iter().all(is_alone)
            && self
                .conditions
                .iter()
                .all(|condition| condition.holds(digit))
    }
}

impl StatedRules {
    fn has(&self, variant: StatedVariant) -> bool {
        self.variants
            .iter()
            .flatten()
            .any(|&stated| stated == variant)
    }

    fn houses(&self, size: usize) -> Result<Vec<House>, String> {
        use StatedVariant::{Diagonal, DiagonalDown, DiagonalUp, Disjoint, Windoku};
        let squarest = (1..=size.isqrt())
            .rfind(|&high| size.is_multiple_of(high))
            .unwrap_or(1);
        let (high, wide) = self.box_sides.unwrap_or((squarest, size / squarest));
        if high.checked_mul(wide) != Some(size) {
            return Err(format!(
                "a box of {high} by {wide} does not have {size} cells"
            ));
        }
        let has_boxes = high > 1 && wide > 1;
        if !has_boxes && (self.has(Windoku) || self.has(Disjoint)) {
            return Err("windows and disjoint groups need boxes".to_owned());
        }
        let corners = iproduct!((0..size).step_by(high), (0..size).step_by(wide));

        let mut houses = Vec::with_capacity(3 * size);
        let mut add = |letter, first, all: &mut dyn Iterator<Item = Cells>| {
            houses.extend(all.zip(first..).map(|(cells, number)| House {
                letter,
                number,
                cells,
            }));
        };
        add('r', 1, &mut (0..size).map(|row| rectangle(row, 0, 1, size)));
        add(
            'c',
            1,
            &mut (0..size).map(|column| rectangle(0, column, size, 1)),
        );
        if let Some(map) = &self.regions {
            add('b', 1, &mut regions(map, size)?.into_iter());
        } else if has_boxes {
            add(
                'b',
                1,
                &mut corners
                    .clone()
                    .map(|(top, left)| rectangle(top, left, high, wide)),
            );
        }
        if self.has(Diagonal) || self.has(DiagonalUp) {
            let rising = (0..size).map(|row| Cell::at(row, size - 1 - row));
            add('d', 1, &mut [rising.collect()].into_iter());
        }
        if self.has(Diagonal) || self.has(DiagonalDown) {
            let falling = (0..size).map(|row| Cell::at(row, row));
            add('d', 2, &mut [falling.collect()].into_iter());
        }
        if self.has(Windoku) {
            let starts = |side| (1..size - side).step_by(side + 1);
            let windows = iproduct!(starts(high), starts(wide));
            add(
                'w',
                1,
                &mut windows.map(|(top, left)| rectangle(top, left, high, wide)),
            );
        }
        if self.has(Disjoint) {
            let group = |(down, across)| {
                corners
                    .clone()
                    .map(|(top, left)| Cell::at(top + down, left + across))
                    .collect()
            };
            add('p', 1, &mut iproduct!(0..high, 0..wide).map(group));
        }
        let extra = self
            .houses
            .iter()
            .flatten()
            .map(|cells| listed(cells, size));
        add(
            'h',
            1,
            &mut extra.collect::<Result<Vec<_>, _>>()?.into_iter(),
        );

        // With no digit twice, only so many cells are sure to hold every digit.
        match houses.iter().find(|house| house.cells.len() != size) {
            Some(House { letter, number, .. }) => {
                Err(format!("house {letter}{number} does not have {size} cells"))
            }
            None => Ok(houses),
        }
    }

    fn cages(&self, size: usize) -> Result<Vec<Cage>, String> {
        let cage = |stated: &StatedCage| {
            listed(&stated.cells, size).map(|cells| Cage {
                sum: stated.sum,
                cells,
            })
        };
        self.cages.iter().flatten().map(cage).collect()
    }

    /// Each pair of cells that a forbidden move joins.
    fn chess_moves(&self, size: usize) -> impl Iterator<Item = Cells> {
        let downwards = [
            (StatedVariant::AntiKing, [(0, 1), (1, -1), (1, 0), (1, 1)]),
            (
                StatedVariant::AntiKnight,
                [(1, -2), (1, 2), (2, -1), (2, 1)],
            ),
        ];
        let moves = downwards.into_iter().filter(|&(piece, _)| self.has(piece));
        moves
            .flat_map(|(_, moves)| moves)
            .flat_map(move |(down, across)| {
                iproduct!(0..size - down, 0..size).filter_map(move |(row, column)| {
                    let to = column.checked_add_signed(across).filter(|&to| to < size)?;
                    Some(Cells::from_iter([
                        Cell::at(row, column),
                        Cell::at(row + down, to),
                    ]))
                })
            })
    }
}

fn rectangle(top: usize, left: usize, high: usize, wide: usize) -> Cells {
    iproduct!(top..top + high, left..left + wide)
        .map(|(row, column)| Cell::at(row, column))
        .collect()
}

/// In the order of their first cells.
fn regions(map: &str, size: usize) -> Result<Vec<Cells>, String> {
    if map.chars().count() != size * size {
        return Err("`regions` does not have one symbol for each cell".to_owned());
    }
    let region = |name| {
        let cells = rectangle(0, 0, size, size).iter().zip(map.chars());
        cells
            .filter(|&(_, symbol)| symbol == name)
            .map(|(cell, _)| cell)
            .collect()
    };
    Ok(map.chars().unique().map(region).collect())
}

fn listed(names: &[Text<Cell>], size: usize) -> Result<Cells, String> {
    names
        .iter()
        .try_fold(Cells::default(), |cells, &Text(cell)| {
            if cell.row().max(cell.column()) >= size {
                Err(format!("{cell} is not on this grid"))
            } else if cells.contains(cell) {
                Err(format!("{cell} is listed twice"))
            } else {
                Ok(cells.with(cell))
            }
        })
}
