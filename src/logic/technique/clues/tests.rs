//! The properties of the whole ladder under generated mixes of every rule.

use std::iter;

use itertools::Itertools;
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use crate::brute::Solver;
use crate::game::rule::{Layout, Rule};
use crate::game::{Cell, Clue, Clues, Grid, Rules, Size};
use crate::ladder::{Needs, TechniqueId};
use crate::testing::properties::{assert_each_technique_is_sound, assert_path_is_sound, stalls};
use crate::testing::{assert_rewritten_paths_are_proved, count_solutions};

/// Cells that may suit the layout: a walk of a king, or the start of a straight line.
fn some_cells(layout: Layout, size: Size, random: &mut ChaCha8Rng) -> Vec<Cell> {
    let length = match layout {
        Layout::Cell | Layout::Block => 1,
        Layout::Patch | Layout::Line | Layout::Path => random.random_range(3..=6),
        _ => 2,
    };
    let first = size.cells().choose(random);
    let next = |cell: &Cell| {
        cell.shifted(
            random.random_range(-1..=1_i32) as isize,
            random.random_range(-1..=1_i32) as isize,
            size,
        )
    };
    iter::successors(first, next)
        .take(length)
        .unique()
        .collect()
}

/// A full grid with a few clues of each rule. Only the first rule may be about the whole grid.
fn solved(size: Size, mix: &[Rule], random: &mut ChaCha8Rng) -> Clues {
    let under = |clues: Vec<Clue>, grid: &Grid| {
        Clues::from(grid.clone()).with_rules(Rules {
            clues,
            ..Rules::new(size)
        })
    };
    let mut clues =
        Vec::from_iter((mix[0].layout == Layout::Grid).then(|| Clue::new(mix[0], vec![], vec![])));
    let mut fill = |clues| {
        let empty = under(clues, &Grid::empty(size)).unwrap();
        Solver::new(&empty)
            .shuffled(random.random())
            .solutions(1)
            .pop()
    };
    // Where no grid can do without marks, all of them are drawn.
    let (solution, needs_marks) =
        fill(clues.clone()).map_or_else(|| (fill(vec![]).unwrap(), true), |it| (it, false));
    let clue_on = |rule: Rule, cells: &[Cell]| rule.clue_on(cells, &solution, Rules::classic(size));
    for &mark in Rule::ALL
        .iter()
        .filter(|it| needs_marks && it.family == mix[0].family)
    {
        let pairs = size.cells().cartesian_product(size.cells());
        clues.extend(pairs.filter_map(|pair| clue_on(mark, &<[Cell; 2]>::from(pair))));
    }
    for &rule in mix.iter().filter(|rule| rule.layout != Layout::Grid) {
        let tries = (0..3000).filter_map(|_| clue_on(rule, &some_cells(rule.layout, size, random)));
        for clue in tries
            .filter(|it| it.cells.len() > 2 || rule.layout != Layout::Line)
            .take(size.get() / 2)
        {
            clues.push(clue);
            // Cages may not overlap.
            if under(clues.clone(), &solution).is_err() {
                clues.pop();
            }
        }
    }
    assert!(clues.iter().any(|clue| clue.rule == mix[0]), "{mix:?}");
    under(clues, &solution).unwrap()
}

fn dug(solved: Clues, random: &mut ChaCha8Rng) -> Clues {
    let mut cells = solved.size().cells().collect_vec();
    cells.shuffle(random);
    // A 9×9 with next to no givens may take a guess, which has no proof.
    cells.truncate(62);
    cells.into_iter().fold(solved, |clues, cell| {
        let thinner = clues.restated(clues.filled().keeping(clues.filled().filled() - cell));
        if count_solutions(&thinner) == Some(1) {
            thinner
        } else {
            clues
        }
    })
}

/// Each rule leads one mix.
fn mixes(size: Size, seed: u64, stride: usize) -> impl Iterator<Item = Clues> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    Rule::ALL.iter().step_by(stride).map(move |&rule| {
        let mix = iter::once(rule)
            .chain(Rule::ALL.sample(&mut random, 2).copied())
            .collect_vec();
        dug(solved(size, &mix, &mut random), &mut random)
    })
}

#[test]
fn every_path_and_every_technique_is_sound_under_any_clues() {
    let mut used = Vec::new();
    for clues in mixes(Size::SIX, 1, 1)
        .chain(mixes(Size::SIX, 2, 1))
        .chain(mixes(Size::NINE, 3, 8))
    {
        assert_path_is_sound(&clues);
        let stalls = stalls(&clues);
        for stall in stalls
            .iter()
            .skip(stalls.len() / 3)
            .step_by(stalls.len() / 2 + 1)
        {
            used.extend(assert_each_technique_is_sound(stall));
        }
    }
    let unused = TechniqueId::all().filter(|it| it.needs() == Needs::CLUES && !used.contains(it));
    assert_eq!(unused.map(TechniqueId::key).collect_vec(), [""; 0]);
    assert!(!used.iter().any(|it| it.needs() == Needs::SWAPPABLE_DIGITS));
}

#[test]
fn hints_and_short_paths_are_proved_under_any_clues() {
    mixes(Size::SIX, 4, 1).for_each(|clues| assert_rewritten_paths_are_proved(&clues));
}
