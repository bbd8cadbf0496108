//! No legend claims what the solution denies, and no sentence leaves its conclusion out.
//!
//! `assert_sound_and_proved` runs this on every step of every fixture and generated position.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use crate::ladder::{Ladder, TechniqueId};
use crate::logic::narrow::grid::{Candidates, Grid, Puzzle};
use crate::logic::narrow::step::{Claim, Mark, Sketch, Step};

pub fn assert_truthful(step: &Step, before: &Puzzle, solutions: &[Grid]) {
    let (scene, pattern) = (step.scene(before), &step.pattern);
    let sentence = pattern.sentence(scene);
    let conclusion = sentence.rsplit(". ").next().unwrap();
    let changed = step
        .effect
        .placement
        .map_or(step.effect.eliminations, Candidates::from);
    let is_named = |cell| conclusion.contains(&format!("{cell}"));
    assert!(
        conclusion.ends_with('.') && changed.occupied().iter().all(is_named),
        "the last sentence does not state {:?}: {sentence}",
        step.effect
    );
    let (whole, lines) = (pattern.sketch(scene), pattern.argument_sketches(scene));
    assert_eq!(lines.len(), pattern.argument(scene).len(), "{sentence}");
    assert_plain(step, before, &whole);
    assert_premises_are_drawn(step, before, &whole);
    for sketch in lines.iter().chain([&whole]) {
        let denied = solutions
            .iter()
            .find_map(|it| denied(sketch, before, Candidates::filling(it)));
        if let Some(fault) = malformed(sketch).or(denied) {
            panic!("{fault}\nin: {sentence}\nat: {before:?}");
        }
    }
}

/// A chain shows what it supposes, and what goes for having a false color has been given that color.
fn assert_premises_are_drawn(step: &Step, before: &Puzzle, sketch: &Sketch) {
    let marked = |key| -> Candidates {
        let marks = sketch.marks.iter().filter(|(_, role)| role.key == key);
        marks.map(|&(members, _)| members).collect()
    };
    let start = marked("start");
    if !start.is_subset(&step.effect.eliminations) && step.effect.placement.is_none() {
        let drawing = step.drawing(before);
        let is_supposed = |(.., words): (_, _, &str)| words.contains("supposed");
        assert!(drawing.legend().any(is_supposed), "{step:?}");
    }
    if sketch
        .reason
        .as_ref()
        .is_some_and(|it| it.ends_with("which is false"))
    {
        let colored = marked("color-a");
        assert!(step.effect.eliminations.is_subset(&colored), "{step:?}");
    }
}

/// A heading leads to a lesson, digits never run together, and only a grid with boxes speaks of one.
fn assert_plain(step: &Step, before: &Puzzle, sketch: &Sketch) {
    let (title, sentence, rules) = (
        step.title(before),
        step.sentence(before),
        before.shape().rules(),
    );
    thread_local!(static TITLES: RefCell<BTreeSet<String>> = RefCell::default());
    let is_new = TITLES.with_borrow_mut(|titles| titles.insert(title.clone()));
    if step.technique != TechniqueId::GUESS && is_new {
        let named = Ladder::named(&title);
        assert!(named.is_ok(), "`techniques '{title}'` would find no lesson");
    }
    let is_run = |word: &str| word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_digit());
    let is_pair = |word: &str| {
        sentence.contains(&format!("{word} in r")) && word.parse::<u8>().is_ok_and(|it| it > 9)
    };
    let counts = !rules.clues.is_empty() || step.technique.key() == "template";
    assert!(
        counts
            || !sentence
                .split(' ')
                .any(|word| is_run(word) || is_pair(word)),
        "{sentence}"
    );
    if rules.boxes.is_none() {
        let lines = step
            .pattern
            .argument(step.scene(before))
            .into_iter()
            .map(|line| line.text);
        let drawing = sketch.clone().drawn(before);
        let legend = drawing.legend().map(|(.., words)| words.to_owned());
        let reason = sketch.reason.iter().map(|reason| reason.to_string());
        for text in lines.chain(legend).chain(reason).chain([sentence]) {
            assert!(!text.to_lowercase().contains("box"), "{text}");
        }
    }
}

/// What is wrong with a sketch whatever the solution.
fn malformed(sketch: &Sketch) -> Option<String> {
    if sketch.areas.is_empty() && sketch.marks.is_empty() {
        return Some("nothing is drawn".into());
    }
    for (_, role) in &sketch.marks {
        let mut words = role.legend.split(|symbol: char| !symbol.is_alphabetic());
        if role.claim == Claim::Nothing && words.any(|word| ["true", "false"].contains(&word)) {
            return Some(format!(
                "`{}` says what is true, and has no claim to test",
                role.legend
            ));
        }
        if matches!(role.look, Mark::Placed | Mark::Removed) {
            return Some(format!("`{}` looks like the effect", role.legend));
        }
    }
    let areas = sketch
        .areas
        .iter()
        .map(|(_, role)| (role.key, &role.legend));
    let marks = sketch
        .marks
        .iter()
        .map(|(_, role)| (role.key, &role.legend));
    let links = sketch
        .links
        .iter()
        .map(|link| (link.role.key, &link.role.legend));
    let mut legends = BTreeMap::new();
    let mut roles = areas.chain(marks).chain(links);
    let twice = roles.find(|&(key, legend)| *legends.entry(key).or_insert(legend) != legend);
    twice.map(|(key, _)| format!("`{key}` has two legends"))
}

/// The first claim that the solution denies.
fn denied(sketch: &Sketch, before: &Puzzle, solution: Candidates) -> Option<String> {
    let mut world = World {
        solution,
        is_as_supposed: true,
        true_colors: BTreeMap::new(),
    };
    let marks = sketch
        .marks
        .iter()
        .enumerate()
        .map(|(index, (members, role))| {
            // A count is read off the picture, where later roles hide earlier ones.
            let later = sketch.marks[index..]
                .iter()
                .filter(|(_, it)| it.key != role.key);
            let hidden = match role.claim {
                Claim::Exactly(_) | Claim::AtLeastOne => {
                    later.map(|&(members, _)| members).collect()
                }
                _ => Candidates::EMPTY,
            };
            (*members - hidden, role.claim, &role.legend)
        });
    let links = sketch.links.iter();
    let links = links.map(|link| (link.from | link.to, link.role.claim, &link.role.legend));
    marks
        .chain(links)
        .find(|&(members, claim, _)| !world.allows(claim, members & before.possible()))
        .map(|(members, claim, legend)| format!("`{legend}` ({claim:?}) is wrong of {members:?}"))
}

/// A solution, and how the claims so far have stood to it.
struct World {
    solution: Candidates,
    is_as_supposed: bool,
    /// For each pair of colors, which of the two is true.
    true_colors: BTreeMap<u8, u8>,
}

impl World {
    fn allows(&mut self, claim: Claim, members: Candidates) -> bool {
        let count = (members & self.solution).len();
        let holds = count > 0;
        match claim {
            Claim::Nothing => true,
            Claim::Exactly(number) => count == number,
            Claim::AtLeastOne => holds,
            Claim::AtMostOne => count <= 1,
            Claim::Color(color) => {
                let true_color = if holds { color } else { color ^ 1 };
                *self.true_colors.entry(color / 2).or_insert(true_color) == true_color
            }
            Claim::Supposed(supposed) => {
                self.is_as_supposed &= holds == supposed;
                true
            }
            Claim::Case => {
                self.is_as_supposed = holds;
                true
            }
            Claim::Follows(follows) => !self.is_as_supposed || holds == follows,
        }
    }
}

#[test]
fn a_false_legend_is_caught() {
    use crate::logic::narrow::step::Role;

    let puzzle = super::generated(crate::game::Size::NINE, 1, 1).remove(0);
    let problem = super::problem(&puzzle.into()).unwrap();
    let (start, solution) = (problem.start(), Candidates::filling(problem.solution()));
    let [right, wrong] = [
        *start.candidates() & solution,
        *start.candidates() - solution,
    ]
    .map(|candidates| candidates.iter().next().unwrap());
    let role = |key, claim| Role::new(Mark::On, key, "true").claiming(claim);
    let is_caught = |first, (one, other)| {
        let sketch = Sketch::default()
            .mark(first, role("first", one))
            .mark(wrong, role("second", other));
        malformed(&sketch)
            .or(denied(&sketch, start, solution))
            .is_some()
    };
    assert!(is_caught(right, (Claim::AtLeastOne, Claim::Nothing)));
    assert!(is_caught(right, (Claim::AtLeastOne, Claim::AtLeastOne)));
    assert!(is_caught(right, (Claim::Color(0), Claim::Color(0))));
    assert!(is_caught(
        right,
        (Claim::Supposed(true), Claim::Follows(true))
    ));
    assert!(!is_caught(
        right,
        (Claim::Supposed(false), Claim::Follows(true))
    ));
    assert!(!is_caught(right, (Claim::Color(0), Claim::Color(1))));
}

#[test]
fn a_hidden_rectangle_calls_no_digit_true_twice_in_a_row() {
    use crate::logic::narrow::human::HumanSolver;
    use crate::logic::narrow::step::Steps;

    let clues = super::clues(
        "2..6..8...9.....1647.3.12...594...78......4.3...7.......7.3...........52.2...93..",
    );
    let path = HumanSolver::new(&Ladder::full()).trace(&super::problem(&clues).unwrap());
    assert!(
        path.steps
            .iter()
            .any(|step| step.technique.key().ends_with("rectangle"))
    );
    super::assert_sound_and_proved(&clues, Steps::Trace(path));
}
