//! What each key means. The bar under the board and the help page come from the same tables.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::game::Pencil;
use crate::game::{Alphabet, Cell, Digit, Size};

#[derive(Clone, Copy, Debug)]
pub enum Input {
    Key(KeyEvent),
    /// From the mouse.
    Command(Command),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Down and across, and whether the selection grows.
    Move((isize, isize), bool),
    Pick(Cell, bool),
    Hold,
    SelectAll,
    /// With this pencil, or else with the one in hand.
    Write(Digit, Option<Pencil>),
    Erase,
    Backspace,
    TakePencil(Pencil),
    NextPencil,
    Fill,
    Highlight,
    Undo,
    Redo,
    Ask(Wish),
    Edit,
    /// Opens the line in which a rule is typed, with this text in it.
    AddRule(&'static str),
    RemoveClues,
    Zoom(isize),
    Scroll(isize),
    Help,
    Escape,
    Quit,
    /// Quits without waiting for a hint.
    Interrupt,
}

/// A command that needs the solution, and so may have to wait.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wish {
    Hint,
    Apply,
    Lesson,
    Walk,
    Back,
    Start,
}

pub struct Binding {
    pub key: KeyCode,
    pub command: Command,
    /// Its word in the bar, for the main ones.
    pub name: &'static str,
    /// Its line on the help page, unless another's covers it.
    pub help: &'static str,
}

const fn bind(key: char, command: Command, name: &'static str, help: &'static str) -> Binding {
    let key = match key {
        '\n' => KeyCode::Enter,
        _ => KeyCode::Char(key),
    };
    Binding {
        key,
        command,
        name,
        help,
    }
}

#[rustfmt::skip]
pub const PLAYING: &[Binding] = &[
    bind('h', Command::Ask(Wish::Hint), "hint", "Hint: where to look; again, the digit; again, the reason"),
    bind('a', Command::Ask(Wish::Apply), "apply", "Carry the hint out, as far as its digit"),
    bind('l', Command::Ask(Wish::Lesson), "", "The lesson on the hint's technique"),
    bind('b', Command::Ask(Wish::Back), "", "Back to the last position without a mistake"),
    bind('w', Command::Ask(Wish::Walk), "walk", "Walk through the rest of the solution, with ← and →"),
    bind('z', Command::TakePencil(Pencil::Digit), "", "Write digits. Space takes the next pencil"),
    bind('x', Command::TakePencil(Pencil::Corner), "", "Write corner marks, which are only reminders; or Shift and a digit"),
    bind('c', Command::TakePencil(Pencil::Center), "", "Write center marks, all that a cell can be; or Alt and a digit"),
    bind('f', Command::Fill, "fill", "Fill in all candidates"),
    bind('m', Command::Highlight, "highlight", "Highlight the digit that you type next"),
    bind('u', Command::Undo, "undo", "Undo, and r to redo; or Ctrl-Z and Ctrl-Y"),
    bind('r', Command::Redo, "redo", ""),
    bind('e', Command::Edit, "", "Edit the puzzle itself"),
];

#[rustfmt::skip]
pub const TYPING: &[Binding] = &[
    bind('\n', Command::Ask(Wish::Start), "play", "Start the game"),
    bind('c', Command::AddRule("cage "), "cage", "Make a cage of the selected cells"),
    bind('j', Command::AddRule("region"), "region", "Make a jigsaw region of them"),
    bind('n', Command::AddRule(""), "new clue", "Make any other clue of them, or switch a rule such as anti-knight"),
    bind('x', Command::RemoveClues, "remove", "Remove the clues in the selected cells, or else their regions"),
    bind('u', Command::Undo, "undo", "Undo, and r to redo; or Ctrl-Z and Ctrl-Y"),
    bind('r', Command::Redo, "", ""),
];

#[rustfmt::skip]
pub const ALWAYS: &[Binding] = &[
    bind('v', Command::Hold, "", "Keep this cell selected while you move on, until Esc"),
    bind('+', Command::Zoom(1), "", "Larger cells, and - for smaller. A board too large follows the cursor"),
    bind('-', Command::Zoom(-1), "", ""),
    bind('?', Command::Help, "help", "This page"),
    bind('q', Command::Quit, "quit", "Quit. The game is saved after every move"),
];

/// The keys that the tables do not hold.
#[rustfmt::skip]
pub const OTHERS: [(&str, &str); 5] = [
    ("arrows", "Move, or click. With Shift or Ctrl, or by dragging, select several cells"),
    ("1 to 9", "Write a digit. Those that are letters, or above 9, are typed as capitals"),
    ("Delete", "Erase, as do Backspace, 0 and a period: first digits, then marks"),
    ("PgDn", "Scroll a long text, as does the mouse wheel"),
    ("Esc", "Close a hint, or stop waiting for one"),
];

/// What Shift makes of the digits 1 to 9 on an American keyboard.
const SHIFTED: &str = "!@#$%^&*(";
const PAGE: isize = 8;

pub fn bindings(is_typing: bool) -> impl Iterator<Item = &'static Binding> {
    (if is_typing { TYPING } else { PLAYING })
        .iter()
        .chain(ALWAYS)
}

impl Input {
    pub fn command(self, size: Size, is_typing: bool) -> Option<Command> {
        let key = match self {
            Self::Key(key) => key,
            Self::Command(command) => return Some(command),
        };
        let has = |modifier| key.modifiers.intersects(modifier);
        let extends = has(KeyModifiers::SHIFT | KeyModifiers::CONTROL);
        Some(match key.code {
            KeyCode::Up => Command::Move((-1, 0), extends),
            KeyCode::Down => Command::Move((1, 0), extends),
            KeyCode::Left => Command::Move((0, -1), extends),
            KeyCode::Right => Command::Move((0, 1), extends),
            KeyCode::PageUp => Command::Scroll(-PAGE),
            KeyCode::PageDown => Command::Scroll(PAGE),
            KeyCode::Esc => Command::Escape,
            KeyCode::Backspace => Command::Backspace,
            KeyCode::Char(letter) if has(KeyModifiers::CONTROL) => match letter {
                'a' => Command::SelectAll,
                'c' => Command::Interrupt,
                'h' => Command::Backspace,
                'y' | 'r' => Command::Redo,
                'z' => Command::Undo,
                _ => return None,
            },
            KeyCode::Char(symbol) if let Some(digit) = digit(symbol, size) => {
                Command::Write(digit, has(KeyModifiers::ALT).then_some(Pencil::Center))
            }
            KeyCode::Char(symbol) if let Some(index) = SHIFTED.find(symbol) => {
                let digit = digit(char::from(b'1' + index as u8), size)?;
                Command::Write(digit, Some(Pencil::Corner))
            }
            KeyCode::Delete | KeyCode::Char('0' | '.') => Command::Erase,
            KeyCode::Char(' ') | KeyCode::Tab => Command::NextPencil,
            code => bindings(is_typing).find(|it| it.key == code)?.command,
        })
    }
}

/// A number above 9 has no key, so it takes the usual letter.
fn digit(symbol: char, size: Size) -> Option<Digit> {
    let alphabet = match Alphabet::in_use() {
        Alphabet::Numbers => Alphabet::Usual,
        other => other,
    };
    let mut digits = size.digits().iter();
    digits.find(|&digit| alphabet.symbol(digit).starts_with(symbol))
}
