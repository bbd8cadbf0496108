//! The lines above and under the board. What stands in them can be clicked.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::game::Digit;
use crate::output::board::{BOLD, GRAY};
use crate::play::game::Pencil;
use crate::play::keys::{self, Command, Input};
use crate::play::session::{Question, Session};

pub type Button = (Line<'static>, Option<Input>);

/// The cursor's cell, the pencils, the digits with those grayed that are all placed, and the clock.
pub fn status(session: &Session) -> Vec<Button> {
    let (game, filled) = (&session.game, session.game.sheet().filled);
    let cursor = Line::styled(format!("{:7}", session.selection.cursor.name()), BOLD);
    let pencils = [
        ("z digit", Pencil::Digit),
        ("x corner", Pencil::Corner),
        ("c center", Pencil::Center),
    ];
    let pencil = |(name, pencil)| {
        let line = match pencil == session.pencil {
            true => Line::styled(format!("[{name}]"), BOLD.reversed()),
            false => Line::styled(format!(" {name} "), GRAY),
        };
        (line, Some(Input::Command(Command::TakePencil(pencil))))
    };
    let digit = |digit: Digit| {
        let count = filled.entries().filter(|it| it.digit == digit).count();
        let style = if count < game.size().get() {
            Style::new()
        } else {
            GRAY.crossed_out()
        };
        let line = Line::from(vec![" ".into(), Span::styled(digit.to_string(), style)]);
        (line, Some(Input::Command(Command::Write(digit, None))))
    };
    let mut bar = vec![(cursor, None)];
    match session.is_typing() {
        true => bar.push((Line::raw("Type the puzzle in  "), None)),
        false => bar.extend(pencils.map(pencil)),
    }
    bar.push((" ".into(), None));
    bar.extend(game.size().digits().iter().map(digit));
    bar.push((format!("{:>9}", clock(game.clock)).into(), None));
    bar
}

/// `4:07`, `1:04:07`.
pub fn clock(time: Duration) -> String {
    match (
        time.as_secs() / 3600,
        time.as_secs() / 60 % 60,
        time.as_secs() % 60,
    ) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// The keys that matter most just now.
pub fn keys(session: &Session) -> Vec<Button> {
    use KeyCode::{Char, Down, Enter, Esc, Left, Right, Up};
    let mut keys = match (&session.question, &session.page, &session.tour) {
        (Some(Question::WhichRule(_)), ..) => return buttons([(Enter, "add"), (Esc, "cancel")]),
        (_, Some(_), _) => vec![(Up, "up"), (Down, "down"), (Esc, "close")],
        (_, _, Some(tour)) if tour.is_walk => {
            vec![
                (Right, "next"),
                (Left, "previous"),
                (Char('l'), "lesson"),
                (Esc, "back to your game"),
            ]
        }
        (_, _, Some(tour)) => {
            let is_sound = tour.outcome.is_some();
            let keys = [
                (tour.has_more(), (Char('h'), "more")),
                (is_sound, (Char('a'), "apply")),
                (tour.slide().technique.is_some(), (Char('l'), "lesson")),
                (!is_sound, (Char('b'), "back to before the mistake")),
                (true, (Esc, "close")),
            ];
            (keys
                .into_iter()
                .filter_map(|(holds, key)| holds.then_some(key)))
            .collect()
        }
        _ => {
            let main = keys::bindings(session.is_typing()).filter(|it| !it.name.is_empty());
            return buttons(main.map(|binding| (binding.key, binding.name)));
        }
    };
    keys.extend([(Char('?'), "help"), (Char('q'), "quit")]);
    buttons(keys)
}

fn buttons(keys: impl IntoIterator<Item = (KeyCode, &'static str)>) -> Vec<Button> {
    let button = |(key, name): (KeyCode, &str)| {
        let spans = [
            Span::styled(format!(" {}", self::name(key)), BOLD),
            Span::raw(format!(" {name} ")),
        ];
        (Line::from_iter(spans), Some(Input::Key(key.into())))
    };
    keys.into_iter().map(button).collect()
}

pub fn name(key: KeyCode) -> String {
    match key {
        KeyCode::Up => "↑".into(),
        KeyCode::Down => "↓".into(),
        KeyCode::Left => "←".into(),
        KeyCode::Right => "→".into(),
        _ => key.to_string(),
    }
}
