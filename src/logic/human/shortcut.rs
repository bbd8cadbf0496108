//! A short way to the next digit.
//!
//! The ladder takes whatever step it meets first, and most of those lead nowhere near a digit. This
//! search lists all the steps in some positions ahead, works out for each the cheapest way to make
//! it apply, and then puts together the cheapest way to a single.

use itertools::Itertools;

use super::Problem;
use super::hint::Hinter;
use super::reliance::Movable;
use super::width::grid::{Candidates, Constraint, Puzzle};
use super::width::step::{Path, Step};
use super::width::technique::{Ladder, NodeLimit, OnlyOne};
use crate::ladder::Group;

/// The effort of any step. Its place in the ladder and its size add to that.
const STEP_EFFORT: usize = 100;
/// The cheapest ways by estimate, which are then followed to see what they really take.
const FINALISTS: usize = 8;
/// So many are all told, whether or not they lead to the digit.
const FEW_REMOVALS: usize = 3;
/// No more positions are listed once this many steps are known.
const ENOUGH_STEPS: usize = 1500;

pub struct Shortcuts<'a> {
    hinter: &'a Hinter<'a>,
    problem: &'a Problem,
    /// The steps found so far, each with a way that ends in it.
    known: Vec<(Movable, Way)>,
}

/// Steps, by their places among the known ones, in an order in which each applies.
#[derive(Clone, Default)]
struct Way {
    steps: Vec<usize>,
    removed: Candidates,
    effort: usize,
}

fn effort(movable: &Movable) -> usize {
    STEP_EFFORT + movable.step.technique.index() + movable.relies_on.len() / 2
}

fn movables(path: &Path) -> Vec<Movable> {
    path.walk()
        .map(|(before, step)| Movable::new(step.clone(), &before))
        .collect()
}

impl<'a> Shortcuts<'a> {
    pub fn new(hinter: &'a Hinter<'a>, problem: &'a Problem) -> Self {
        Self {
            hinter,
            problem,
            known: Vec::new(),
        }
    }

    /// No more effort than this way to a digit, and no technique beyond the last that it needs.
    pub fn shortest(mut self, path: &Path) -> Vec<Step> {
        let plain = movables(path);
        let ladder = self.worth_listing(&plain);
        plain.iter().for_each(|movable| self.learn(movable.clone()));
        self.explore(&ladder, plain.len());
        let ways = self.ways_to_a_digit().sorted_by_key(|way| way.effort);
        let steps_of = |way: Way| way.steps.iter().map(|&at| &self.known[at].0).collect();
        let finalists = ways.take(FINALISTS).map(steps_of);
        let pruned = [plain.iter().collect()].into_iter().chain(finalists);
        match pruned
            .filter_map(|steps| self.pruned(steps))
            .min_by_key(|way| way.0)
        {
            Some((_, steps)) => self.without_asides(Path {
                steps,
                ..Path::new(self.start())
            }),
            None => path.steps.clone(),
        }
    }

    /// A coloring or a loop may remove a dozen candidates and explain each, where two lead to the digit.
    fn without_asides(&self, path: Path) -> Vec<Step> {
        let (mut needed, mut narrowed) = (Candidates::EMPTY, Vec::new());
        for (before, step) in path.walk().collect_vec().into_iter().rev() {
            let mut step = step.clone();
            let is_wordy = matches!(step.technique.group(), Group::Coloring | Group::Chains);
            if is_wordy
                && step.effect.placement.is_none()
                && step.effect.eliminations.len() > FEW_REMOVALS
            {
                step.effect.eliminations &= needed;
            }
            if !step.effect.is_empty() {
                let movable = Movable::new(step, &before);
                needed |= movable.relies_on;
                narrowed.insert(0, movable);
            }
        }
        let followed = self.follow(&narrowed.iter().collect_vec());
        followed.map_or(path.steps, |(_, steps)| steps)
    }

    /// To list every complex fish or exotic pattern takes long, so the plain way must vouch for them.
    fn worth_listing(&self, plain: &[Movable]) -> Ladder {
        let is_used = |technique| plain.iter().any(|used| used.step.technique == technique);
        let mut ladder = Vec::from_iter(self.hinter.ladder.iter().filter(|it| !it.is_single()));
        ladder.truncate(
            ladder
                .iter()
                .rposition(|&it| is_used(it))
                .map_or(0, |last| last + 1),
        );
        ladder
            .retain(|&it| it.group() <= Group::Als || it.group() == Group::Forcing || is_used(it));
        ladder.into_iter().collect()
    }

    /// Lists the start, then layer by layer what all known steps leave, then what the cheapest leave.
    fn explore(&mut self, ladder: &Ladder, most_layers: usize) {
        let on_nine = match ladder.iter().map(|technique| technique.group()).max() {
            Some(group) if group >= Group::Als => 8,
            Some(group) if group >= Group::Coloring => 24,
            _ => 48,
        };
        let positions = if self.start().shape().size() > 9 {
            on_nine / 4
        } else {
            on_nine
        };
        let (mut listed, mut layer) = (Vec::new(), Candidates::EMPTY);
        while listed.len() < most_layers.min(positions / 2) && !listed.contains(&layer) {
            listed.push(layer);
            layer |= self.list(ladder, layer);
        }
        while listed.len() < positions && self.known.len() < ENOUGH_STEPS {
            let best = self.ways_to_a_digit().map(|way| way.effort).min();
            let ways = self
                .known
                .iter()
                .filter(|(last, _)| last.step.effect.placement.is_none());
            let promising = ways.map(|(_, way)| way).filter(|way| {
                best.is_none_or(|best| way.effort + STEP_EFFORT < best)
                    && !listed.contains(&way.removed)
            });
            let Some(removed) = promising
                .min_by_key(|way| way.effort)
                .map(|way| way.removed)
            else {
                break;
            };
            listed.push(removed);
            self.list(ladder, removed);
        }
        // A step that was found early may have got a cheaper way since.
        for (movable, _) in std::mem::take(&mut self.known)
            .into_iter()
            .sorted_by_key(|(_, way)| way.steps.len())
        {
            self.learn(movable);
        }
    }

    /// Learns the steps of the start without these candidates, and returns what they remove.
    fn list(&mut self, ladder: &Ladder, removed: Candidates) -> Candidates {
        let (puzzle, no_nested_chains) = (self.start().without(removed), NodeLimit::new(0));
        let position = self.problem.position(&puzzle).within(&no_nested_chains);
        let mut removable = Candidates::EMPTY;
        for step in position.all_steps(ladder) {
            if step.effect.placement.is_none() {
                removable |= step.effect.eliminations;
            }
            self.learn(Movable::new(step, &puzzle));
        }
        removable
    }

    fn learn(&mut self, movable: Movable) {
        let (effect, needs) = (
            movable.step.effect,
            movable.relies_on & *self.start().candidates(),
        );
        let is_as_good = |(other, _): &(Movable, Way)| {
            effort(other) <= effort(&movable)
                && other.step.effect.placement == effect.placement
                && effect
                    .eliminations
                    .is_subset(&other.step.effect.eliminations)
                && (other.relies_on & *self.start().candidates()).is_subset(&needs)
        };
        if !self.known.iter().any(is_as_good)
            && let Some(mut way) = self.way_to_remove(needs)
        {
            way.steps.push(self.known.len());
            way.removed |= effect.eliminations;
            way.effort += effort(&movable);
            self.known.push((movable, way));
        }
    }

    /// Joins known ways, each time the one that adds the least effort for each candidate that it removes.
    fn way_to_remove(&self, mut needs: Candidates) -> Option<Way> {
        let mut way = Way::default();
        while !needs.is_empty() {
            let useful = self.known.iter().filter(|(last, _)| {
                last.step.effect.placement.is_none()
                    && last.step.effect.eliminations.intersects(&needs)
            });
            let priced = useful.map(|(_, other)| {
                let new = other.steps.iter().filter(|at| !way.steps.contains(at));
                (
                    new.map(|&at| effort(&self.known[at].0)).sum::<usize>(),
                    other,
                )
            });
            let (added, other) =
                priced.min_by_key(|(added, other)| added / (other.removed & needs).len())?;
            way = Way {
                steps: way
                    .steps
                    .iter()
                    .chain(&other.steps)
                    .copied()
                    .unique()
                    .collect(),
                removed: way.removed | other.removed,
                effort: way.effort + added,
            };
            needs -= other.removed;
        }
        Some(way)
    }

    /// One for each step that places a digit, and for each single that the known steps can leave.
    fn ways_to_a_digit(&self) -> impl Iterator<Item = Way> {
        let (placing, removing): (Vec<_>, Vec<_>) = self
            .known
            .iter()
            .partition(|(last, _)| last.step.effect.placement.is_some());
        let removable: Candidates = removing.iter().map(|(_, way)| way.removed).collect();
        let (start, end) = (self.start(), self.start().without(removable));
        let singles = self.hinter.singles().flat_map(move |kind| {
            kind.wave(&end).iter().flat_map(move |single| {
                let homes = Constraint::around(single, start.shape());
                homes
                    .filter(move |home| {
                        matches!(home, Constraint::Cell(_)) == (kind == OnlyOne::Value)
                    })
                    .map(move |home| (home.members(start.shape()) & *start.candidates()) - single)
            })
        });
        singles
            .filter(move |rivals| rivals.is_subset(&removable))
            .filter_map(|rivals| self.way_to_remove(rivals))
            .chain(placing.into_iter().map(|(_, way)| way.clone()))
    }

    /// Drops every step that the others can do without, latest first, and follows the rest.
    fn pruned(&self, mut steps: Vec<&Movable>) -> Option<(usize, Vec<Step>)> {
        let mut followed = self.follow(&steps)?;
        for at in (0..steps.len()).rev() {
            let on_trial = steps.remove(at);
            match self.follow(&steps) {
                Some(shorter) => followed = shorter,
                None => steps.insert(at, on_trial),
            }
        }
        Some(followed)
    }

    /// The effort and the steps up to the first digit. Steps that do not apply are passed over.
    fn follow(&self, steps: &[&Movable]) -> Option<(usize, Vec<Step>)> {
        let (mut puzzle, mut total, mut taken) = (self.start().clone(), 0, Vec::new());
        let mut steps = steps.iter();
        loop {
            if let Some((obscurity, single)) = self.hinter.easiest_single(&puzzle) {
                taken.push(single);
                return Some((total + obscurity, taken));
            }
            let movable = steps.find(|movable| movable.applies_to(&puzzle))?;
            let step = movable.moved_to(&puzzle);
            let effect = step.effect;
            if !effect.is_empty() {
                total += effort(movable);
                taken.push(step);
            }
            if effect.placement.is_some() {
                return Some((total, taken));
            }
            puzzle = puzzle.apply(&effect);
        }
    }

    fn start(&self) -> &'a Puzzle {
        self.problem.start()
    }
}
