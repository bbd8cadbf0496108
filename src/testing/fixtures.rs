//! Runs tests/fixtures/*.txt, each line under the grid's symmetries.
//!
//! A line is `ID | VARIANT or - | finds or never | r1c2<>5 r3c4=6 | POSITION`. With `finds`, the
//! technique alone lists all those effects. With `never`, a near miss, it lists none of them.
//! The position may be in any form that can be typed, and so may have rules.

use std::fs;

use itertools::Itertools;

use super::symmetry::Symmetry;
use super::{assert_sound_and_proved, clues, problem};
use crate::ladder::{Group, Needs};
use crate::logic::narrow::grid::{Candidate, Candidates, Clues, Digit, Puzzle};
use crate::logic::narrow::human::Problem;
use crate::logic::narrow::step::Steps;
use crate::logic::narrow::step::TechniqueId;
use crate::logic::narrow::technique::Ladder;

struct Fixture {
    name: String,
    technique: TechniqueId,
    variant: Option<String>,
    is_near_miss: bool,
    placed: Candidates,
    removed: Candidates,
    clues: Clues,
}

fn fixtures() -> Vec<Fixture> {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures")).unwrap();
    let paths = folder
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|end| end == "txt"));
    let mut fixtures = Vec::new();
    for path in paths.sorted() {
        let text = fs::read_to_string(&path).unwrap();
        let lines = text
            .lines()
            .zip(1..)
            .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
        fixtures
            .extend(lines.map(|(line, number)| {
                Fixture::parse(line, format!("{}:{number}", path.display()))
            }));
    }
    fixtures
}

impl Fixture {
    fn parse(line: &str, name: String) -> Self {
        let [key, variant, outcome, effects, position] = line
            .splitn(5, '|')
            .map(str::trim)
            .collect_array()
            .expect(&name);
        let effects_with = |relation| -> Candidates {
            let parts = effects
                .split_whitespace()
                .filter_map(|effect| effect.split_once(relation));
            parts
                .map(|(cell, digit)| {
                    Candidate::new(
                        cell.parse().unwrap(),
                        Digit::new(digit.parse().unwrap()).unwrap(),
                    )
                })
                .collect()
        };
        let (placed, removed) = (effects_with("="), effects_with("<>"));
        let clues = clues(position);
        assert!(
            ["finds", "never"].contains(&outcome),
            "{name}: neither `finds` nor `never`"
        );
        assert!(!(placed | removed).is_empty(), "{name}: no effects");
        assert!(
            (placed | removed).is_subset(Puzzle::new(&clues).candidates()),
            "{name}: an effect on no candidate"
        );
        Self {
            technique: TechniqueId::from_key(key).expect(&name),
            variant: (variant != "-").then(|| variant.to_owned()),
            is_near_miss: outcome == "never",
            placed,
            removed,
            clues,
            name,
        }
    }

    fn run(&self, symmetry: &Symmetry) {
        let clues = symmetry.clues(&self.clues);
        let (puzzle, problem) = (Puzzle::new(&clues), problem(&clues));
        let position = Problem::position_of(problem.as_ref(), &puzzle);
        let ladder = Ladder::from_iter([self.technique]);
        let (first, steps) = (position.first_step(&ladder), position.all_steps(&ladder));
        assert_eq!(
            first.is_some(),
            !steps.is_empty(),
            "{}: the first step and all steps disagree",
            self.name
        );
        let named = steps.iter().filter(|step| {
            self.variant.is_none() || step.pattern.variant() == self.variant.as_deref()
        });
        let placed: Candidates = named
            .clone()
            .filter_map(|step| step.effect.placement)
            .collect();
        let removed: Candidates = named.map(|step| step.effect.eliminations).collect();
        for (expected, found) in [(self.placed, placed), (self.removed, removed)] {
            let expected = symmetry.candidates(expected);
            let wrong = if self.is_near_miss {
                expected & found
            } else {
                expected - found
            };
            assert!(
                wrong.is_empty(),
                "{}: wrong about {wrong:?} in {clues:?}",
                self.name
            );
        }
        assert_sound_and_proved(
            &clues,
            Steps::Available(puzzle.clone(), steps.into_iter().chain(first).collect()),
        );
    }
}

#[test]
fn every_fixture_holds_under_the_symmetries() {
    for fixture in fixtures() {
        // Swapping lines would hide the givens' own symmetry.
        let symmetries = match fixture.technique.key() {
            "symmetry" => Symmetry::turns(fixture.clues.rules()),
            _ => Symmetry::of(&fixture.clues),
        };
        // To list and check every forcing step of a position takes a hundred times as long.
        let stride = if fixture.technique.group() == Group::Forcing {
            5
        } else {
            1
        };
        symmetries
            .iter()
            .step_by(stride)
            .for_each(|symmetry| fixture.run(symmetry));
    }
}

#[test]
fn every_technique_has_a_fixture_and_a_near_miss() {
    let fixtures = fixtures();
    let has = |technique, is_near_miss| {
        fixtures
            .iter()
            .any(|f| (f.technique, f.is_near_miss) == (technique, is_near_miss))
    };
    // tests/large.rs has those that only the binary can run.
    let lacking = TechniqueId::all()
        .filter(|technique| !technique.needs().intersects(Needs::LARGE_GRID))
        .filter(|&technique| !has(technique, false) || !has(technique, true));
    assert_eq!(lacking.map(TechniqueId::key).collect_vec(), [""; 0]);
}
