//! How far a puzzle is from the difficulty that was ordered.

use super::effort::Effort;
use super::{Miss, Order, Recipe};
use crate::game::{Clues, Grid};
use crate::ladder::{Ladder, Level, TechniqueId};
use crate::logic::{Problem, Strategy, narrow};
use crate::rate::{Rating, Tenths, rate};

/// A climb aims this far above the resistance that a rating needs, where more puzzles reach it.
const HEADROOM: u32 = 10;
/// A puzzle that resists singles and yet rates lower than this has misled the climb.
const MISLEADING: u32 = 83;

pub struct Grader<'a> {
    order: &'a Order,
    /// The highest level that can meet the order.
    pub ceiling: Level,
    /// As much of the ladder as it takes to tell, if any.
    ladder: Option<Ladder>,
    /// The highest rating so far.
    highest: Tenths,
}

#[derive(Clone, Copy)]
pub struct Grade {
    /// 0 if it meets the order.
    pub gap: u32,
    pub is_too_hard: bool,
    /// What is wrong, if there is a gap.
    pub miss: Miss,
}

const MET: Grade = Grade {
    gap: 0,
    is_too_hard: false,
    miss: Miss::Difficulty,
};

/// The gap of a puzzle that is not worth rating, which is more than any rating's.
const UNRATED: u32 = 120;
/// From each of these ratings on, about the `resistance` that most puzzles of that rating pass.
const RESISTANCE: [(u32, u32); 8] = [
    (85, 40),
    (90, 58),
    (91, 66),
    (92, 73),
    (93, 81),
    (94, 86),
    (95, 91),
    (100, 97),
];

fn resistance_for(rating: Tenths) -> Option<u32> {
    let known = RESISTANCE.into_iter().rfind(|&(from, _)| from <= rating.0);
    known.map(|(_, resistance)| resistance)
}

impl<'a> Grader<'a> {
    pub fn new(order: &'a Order, recipe: &Recipe) -> Self {
        let ceiling = order.ceiling(recipe);
        let ladder = match order.needs.as_ref().and_then(|needs| needs.iter().max()) {
            Some(last) => Some(Ladder::full().up_to(last)),
            None => (order.level.is_some() || ceiling < Level::Extreme)
                .then(|| ceiling.ladder().clone()),
        };
        Self {
            order,
            ceiling,
            ladder,
            highest: Tenths(0),
        }
    }

    pub fn grade(&mut self, puzzle: &Clues, solution: &Grid, effort: &mut Effort) -> Grade {
        let grade = self.ladder.as_ref().map_or(MET, |ladder| {
            self.by_ladder(ladder, puzzle, solution, effort)
        });
        let Some(wanted) = &self.order.rating else {
            return grade;
        };
        if grade.gap > 0 {
            return Grade {
                gap: UNRATED + grade.gap,
                ..grade
            };
        }
        // High ratings are slow to find and seldom rise, so the resistance leads the way to them.
        let mut lead = 0;
        if let Some(aim) = resistance_for(*wanted.start()) {
            effort.resisted();
            let resistance = narrow::human::Problem::new(puzzle, solution.clone()).resistance();
            lead = 1 + (aim + HEADROOM).saturating_sub(resistance.score);
            // Whatever may set a record is rated, so that a climb that gives up knows how far it came.
            let next = Tenths(self.highest.0 + 1).min(*wanted.start());
            if resistance.unrefuted < resistance_for(next).unwrap_or(RESISTANCE[0].1) {
                return Grade { gap: lead, ..grade };
            }
        }
        let Ok(Rating { er, .. }) = rate(puzzle, solution) else {
            return Grade {
                gap: UNRATED,
                ..grade
            };
        };
        effort.rated(er);
        self.highest = self.highest.max(er);
        let by = er.0.abs_diff(er.clamp(*wanted.start(), *wanted.end()).0);
        Grade {
            gap: match (by, lead) {
                (0, _) | (_, 0) => by,
                _ => lead + MISLEADING.saturating_sub(er.0),
            },
            is_too_hard: er > *wanted.end(),
            miss: Miss::Rating { by, rating: er },
        }
    }

    fn by_ladder(
        &self,
        ladder: &Ladder,
        puzzle: &Clues,
        solution: &Grid,
        effort: &mut Effort,
    ) -> Grade {
        let problem = Problem::new(puzzle, solution.clone());
        let outcome = problem.solve(Strategy {
            ladder,
            may_guess: false,
        });
        let (level, score, is_solved) = (outcome.level(), outcome.score(), outcome.is_solved());
        effort.solved(if is_solved {
            score.hardest()
        } else {
            ladder.iter().last()
        });
        let Order {
            level: wanted,
            needs,
            ..
        } = self.order;
        let is_too_hard = level > self.ceiling || (needs.is_some() && !is_solved);
        let is_hardest = |needs: &Ladder| {
            score
                .hardest()
                .is_some_and(|hardest| needs.contains(hardest))
        };
        let was_used = |technique: TechniqueId| score.steps(technique) > 0;
        let gap = match needs {
            _ if !is_too_hard
                && wanted.is_none_or(|wanted| wanted == level)
                && needs.as_ref().is_none_or(is_hardest) =>
            {
                0
            }
            // A rare pattern outlives small changes, and one of those may take away what came after it.
            Some(needs) if needs.iter().any(was_used) => 1,
            _ if is_too_hard => 3,
            _ => 2 + self.ceiling as u32 - level as u32,
        };
        Grade {
            gap,
            is_too_hard,
            ..MET
        }
    }
}
