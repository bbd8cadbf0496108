//! The commands that need the solution, from the key to the answer.
//!
//! A wish waits for the count of solutions, and then most wait for advice. Meanwhile keys are
//! answered, but for those whose effect depends on the wish: these keep their order in a backlog.

use std::time::Duration;

use super::{Page, Question, Session};
use itertools::Itertools;

use crate::game::words;
use crate::ladder::TechniqueId;
use crate::play::advice::{Advice, Teaching};
use crate::play::keys::{Command, Wish};
use crate::play::solutions::Solutions;
use crate::play::thought::Thought;
use crate::play::tour::Tour;

impl Wish {
    pub(super) fn holds_up(self, command: Option<Command>) -> bool {
        match command {
            Some(Command::Ask(_)) => true,
            Some(Command::Zoom(_) | Command::Scroll(_)) => false,
            Some(Command::Move(..) | Command::Pick(..)) => matches!(self, Self::Walk | Self::Start),
            // A move makes a hint void, and need not wait for it.
            _ => !matches!(self, Self::Hint | Self::Lesson),
        }
    }
}

impl Session {
    pub(super) fn ask(&mut self, wish: Wish) {
        let (is_walking, is_solved) = (self.is_walking(), self.is_solved());
        match (wish, &mut self.tour) {
            (Wish::Hint | Wish::Walk, Some(tour)) if is_walking == (wish == Wish::Walk) => {
                if tour.has_more() {
                    (tour.at, self.scroll) = (tour.at + 1, 0);
                    if let Some(removals) = tour.slide().removals.as_ref().filter(|_| !is_walking) {
                        self.game.remember(removals);
                        self.is_unsaved = true;
                    }
                } else if tour.onward().is_some() {
                    self.wait_for(wish);
                }
            }
            (Wish::Apply, Some(_)) => self.apply(),
            (Wish::Lesson, Some(_)) => self.teach(),
            _ if is_solved => {}
            _ => self.wait_for(wish),
        }
    }

    fn wait_for(&mut self, wish: Wish) {
        self.wish = Some((wish, Duration::ZERO));
        self.pursue();
    }

    /// The keys in the backlog still count, but for those that ask for more.
    pub(super) fn stop_waiting(&mut self) {
        (self.wish, self.advising) = (None, None);
        while let Some(input) = self.backlog.pop_front() {
            self.answer(input);
            (self.wish, self.advising) = (None, None);
        }
        self.notice = Some("Canceled.".into());
    }

    pub(super) fn collect_thoughts(&mut self) {
        if let Some(solutions) = Thought::collect(&mut self.counting) {
            self.solutions = Some(solutions);
            self.pursue();
        }
        if let Some(advice) = Thought::collect(&mut self.advising) {
            self.grant(advice);
        }
        if let Some(teaching) = Thought::collect(&mut self.illustrating)
            && let Some(Page::Lesson(lesson)) = &mut self.page
        {
            *lesson = Some(teaching);
        }
    }

    fn pursue(&mut self) {
        let (Some((wish, _)), Some(solutions)) = (self.wish, &self.solutions) else {
            return;
        };
        let lack = self.game.typing.as_ref().and_then(|it| it.now().lack());
        match (wish, solutions) {
            (Wish::Start, _) if lack.is_some() => self.notice = lack,
            (Wish::Start, Solutions::One(_)) => self.start(),
            (Wish::Start, _) => self.question = Some(Question::PlayAnyway),
            (Wish::Back, Solutions::One(solution)) => {
                self.notice = Some(match self.game.go_back(solution) {
                    Some(0) => "Nothing is wrong so far.".to_owned(),
                    Some(moves) => format!("Took back {}.", words::count(moves, "move")),
                    None => "The mistakes were too old to take back, and are erased.".to_owned(),
                });
                self.changed();
            }
            (_, Solutions::One(solution)) => {
                let (game, solution) = (self.game.clone(), solution.clone());
                let onward = self.tour.as_ref().and_then(Tour::onward).cloned();
                self.advising = Some(Thought::start(move |flag| match onward {
                    Some(position) => Advice::next_digit(&position, solution, flag),
                    None => Advice::for_game(&game, solution, flag),
                }));
                return;
            }
            _ => self.notice = Some("That takes a puzzle with one solution.".into()),
        }
        self.wish = None;
    }

    fn grant(&mut self, advice: Advice) {
        let wish = self.wish.take().map(|(wish, _)| wish);
        self.scroll = 0;
        self.tour = Some(match wish {
            Some(Wish::Walk) if advice.outcome.is_some() => Tour::walk(self.tour.take(), advice),
            _ => Tour::hint(advice),
        });
        match wish {
            Some(Wish::Apply) => self.apply(),
            Some(Wish::Lesson) => self.teach(),
            _ => {}
        }
    }

    fn apply(&mut self) {
        let Some(tour) = &mut self.tour else { return };
        let Some((placement, _)) = tour.outcome else {
            // There is a mistake to mend first, and the second slide shows it.
            return tour.at = tour.at.max(1);
        };
        let steps = &tour.slides[Advice::NUDGES..];
        let removals = steps.iter().filter_map(|slide| slide.removals.as_ref());
        self.game.carry_out(removals, placement);
        let titles = words::and(steps.iter().map(|it| &it.title).unique());
        self.notice = Some(format!(
            "{} is {}: {titles}.",
            placement.cell, placement.digit
        ));
        self.placed = Some(placement.cell);
        self.changed();
    }

    fn teach(&mut self) {
        let technique = self.tour.as_ref().and_then(|tour| tour.slide().technique);
        match technique.filter(|&it| it != TechniqueId::GUESS) {
            Some(technique) => {
                (self.page, self.scroll) = (Some(Page::Lesson(None)), 0);
                self.illustrating = Some(Thought::start(move |_| Teaching::of(technique)));
            }
            None => self.notice = Some("There is no technique here to teach.".into()),
        }
    }
}
