use super::*;
use crate::game::equivalence::ClueSymmetry;
use crate::game::{Cell, Cells, Size, Variant};
use crate::ladder::Ladder;
use crate::logic::narrow::human::HumanSolver;
use crate::rate::Tenths;
use crate::rate::rate;
use crate::testing::{SMALL_SIZES, generated, problem};

fn made(recipe: &Recipe, order: &Order) -> Clues {
    order.check(recipe).unwrap();
    let generator = Generator::new(recipe, order.clone(), 5);
    (0..3)
        .find_map(|number| generator.attempt(&[number]).remove(0).puzzle)
        .unwrap()
}

fn spare_clues(puzzle: &Clues) -> usize {
    let is_spare = |&cell: &Cell| problem(&changes::without_clues(puzzle, cell.into())).is_some();
    puzzle.filled().filled().iter().filter(is_spare).count()
}

fn of_level(level: Level) -> Order {
    Order {
        level: Some(level),
        ..Order::default()
    }
}

#[test]
fn a_plain_puzzle_has_one_solution_and_no_clue_to_spare() {
    for puzzle in SMALL_SIZES
        .into_iter()
        .flat_map(|size| generated(size, 5, 3))
        .map(Clues::from)
    {
        assert!(problem(&puzzle).is_some() && spare_clues(&puzzle) == 0);
    }
}

#[test]
fn an_attempt_does_not_depend_on_its_company() {
    let recipe = Recipe::classic(Size::NINE);
    let generator = Generator::new(
        &recipe,
        Order {
            symmetry: ClueSymmetry::Rotational,
            ..Order::default()
        },
        5,
    );
    let together = generator
        .attempt(&Vec::from_iter(0..40))
        .into_iter()
        .map(|attempt| attempt.puzzle);
    assert!(
        (0..40)
            .map(|number| generator.attempt(&[number]).remove(0).puzzle)
            .eq(together)
    );
}

#[test]
fn each_level_is_met_and_only_the_first_two_have_clues_to_spare() {
    for level in Level::ALL {
        let puzzle = made(&Recipe::classic(Size::NINE), &of_level(level));
        assert_eq!(problem(&puzzle).unwrap().level(), level);
        assert_eq!(spare_clues(&puzzle) > 0, level <= Level::Easy, "{level}");
    }
}

#[test]
fn levels_are_met_under_other_rules_and_sizes() {
    for (size, addition) in [
        (Size::NINE, Addition::Variant(Variant::Diagonal)),
        (Size::SIX, Addition::Jigsaw),
    ] {
        for level in [Level::Beginner, Level::Medium] {
            let puzzle = made(&Recipe::new(size, &[addition]).unwrap(), &of_level(level));
            assert!(puzzle.variant().is_some() && problem(&puzzle).unwrap().level() == level);
        }
    }
}

#[test]
fn a_mixed_order_is_met_in_every_part() {
    let order = Order {
        needs: Ladder::named("naked-pair").ok(),
        rating: Some(Tenths(30)..=Tenths(30)),
        clues: Some(37..=37),
        symmetry: ClueSymmetry::QuarterTurn,
        ..of_level(Level::Medium)
    };
    let puzzle = made(&Recipe::classic(Size::NINE), &order);
    let problem = problem(&puzzle).unwrap();
    let hardest = HumanSolver::new(&Ladder::full())
        .solve(&problem)
        .score
        .hardest()
        .unwrap();
    assert_eq!((hardest.key(), puzzle.count()), ("naked-pair", 37));
    assert_eq!(rate(&puzzle, problem.solution()).unwrap().er.0, 30);
    assert!(
        order
            .symmetry
            .keeps(&[puzzle.filled().filled()], Size::NINE)
    );
}

#[test]
fn a_climb_reaches_few_clues_and_a_pattern() {
    let recipe = Recipe::classic(Size::NINE);
    let sparse = made(
        &recipe,
        &Order {
            clues: Some(17..=21),
            ..Order::default()
        },
    );
    assert!(sparse.count() <= 21 && problem(&sparse).is_some());
    let pattern = generated(Size::NINE, 1, 1)[0].filled();
    let fitted = made(
        &recipe,
        &Order {
            pattern: Some(pattern),
            ..of_level(Level::Hard)
        },
    );
    assert_eq!(
        (fitted.filled().filled(), problem(&fitted).unwrap().level()),
        (pattern, Level::Hard)
    );
}

#[test]
fn an_impossible_order_has_its_reason() {
    let any = Order::default;
    let rated = |least, most| Some(Tenths(least)..=Tenths(most));
    let lower_rows: Cells = Size::NINE.cells().filter(|cell| cell.row() > 1).collect();
    let cases = [
        (
            Order {
                clues: Some(10..=16),
                ..any()
            },
            "fewer than 17",
        ),
        (
            Order {
                clues: Some(81..=90),
                ..any()
            },
            "81 cells",
        ),
        (
            Order {
                clues: Some(26..=27),
                symmetry: ClueSymmetry::QuarterTurn,
                ..any()
            },
            "try 25 or 28",
        ),
        (
            Order {
                clues: Some(79..=80),
                ..of_level(Level::Hard)
            },
            "singles fill",
        ),
        (
            Order {
                rating: rated(50, 60),
                ..of_level(Level::Easy)
            },
            "easy puzzles rate from 1.0 to 2.3",
        ),
        (
            Order {
                rating: rated(21, 22),
                ..any()
            },
            "try 2.0 or 2.3",
        ),
        (
            Order {
                rating: rated(125, 130),
                ..any()
            },
            "above 11.9",
        ),
        (
            Order {
                needs: Ladder::named("x-wing").ok(),
                ..of_level(Level::Easy)
            },
            "x-wing is hard",
        ),
        (
            Order {
                pattern: Some(lower_rows),
                ..any()
            },
            "rows 1 and 2",
        ),
        (
            Order {
                pattern: Some(lower_rows),
                clues: Some(20..=30),
                ..any()
            },
            "has 63 clues",
        ),
        (
            Order {
                pattern: Some(lower_rows),
                symmetry: ClueSymmetry::Rotational,
                ..any()
            },
            "lacks the symmetry",
        ),
    ];
    let reason = |order: &Order, recipe: &Recipe| order.check(recipe).unwrap_err().to_string();
    for (order, words) in cases {
        assert!(
            reason(&order, &Recipe::classic(Size::NINE)).contains(words),
            "{words}"
        );
    }
    let diagonal = Recipe::new(Size::NINE, &[Addition::Variant(Variant::Diagonal)]).unwrap();
    assert!(
        reason(
            &Order {
                rating: rated(12, 15),
                ..any()
            },
            &diagonal
        )
        .contains("classic 9×9")
    );
    assert!(
        reason(
            &Order {
                needs: Ladder::named("bug").ok(),
                ..any()
            },
            &diagonal
        )
        .contains("does not apply")
    );
    assert!(
        Order {
            clues: Some(14..=16),
            ..any()
        }
        .check(&diagonal)
        .is_ok()
    );
}
