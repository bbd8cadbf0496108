//! Color, wrapping, and keeping users' text harmless on a terminal.

use std::borrow::Cow;
use std::fmt::{self, Display};

use anstyle::{Ansi256Color, AnsiColor, Effects, Style};
use ratatui::style::{Color, Modifier};
use ratatui::text::{Line, Span};
use textwrap::{Options, WordSplitter};

/// Fixed, so that the same input gives the same bytes on every terminal.
pub const WIDTH: usize = 80;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const TECHNIQUE: Style = AnsiColor::Cyan.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();

/// Whether styles show.
#[derive(Clone, Copy, Debug)]
pub struct Ink {
    pub is_colored: bool,
}

impl Ink {
    /// The text in this style. A width applies to the text alone.
    pub fn paint(self, style: Style, text: impl Display) -> impl Display {
        fmt::from_fn(move |f| {
            if !self.is_colored {
                return text.fmt(f);
            }
            write!(f, "{style}")?;
            text.fmt(f)?;
            write!(f, "{style:#}")
        })
    }

    /// A line of the board, which the game would hand to ratatui.
    pub fn line(self, line: &Line) -> String {
        line.iter().map(|span| self.span(span)).collect()
    }

    pub fn span<'a>(self, span: &'a Span) -> Cow<'a, str> {
        match self.is_colored {
            true => self
                .paint(ansi(span.style), &span.content)
                .to_string()
                .into(),
            false => Cow::Borrowed(&span.content),
        }
    }
}

/// The board uses no other colors and effects than these.
fn ansi(style: ratatui::style::Style) -> Style {
    let color = |color| match color? {
        Color::Indexed(index) => Some(Ansi256Color(index).into()),
        Color::Red => Some(AnsiColor::Red.into()),
        Color::Green => Some(AnsiColor::Green.into()),
        _ => None,
    };
    let has = |modifier| style.add_modifier.contains(modifier);
    let effects = Effects::new()
        .set(Effects::BOLD, has(Modifier::BOLD))
        .set(Effects::DIMMED, has(Modifier::DIM))
        .set(Effects::UNDERLINE, has(Modifier::UNDERLINED));
    let colored = PLAIN.fg_color(color(style.fg)).bg_color(color(style.bg));
    colored.effects(effects)
}

/// Control characters could move the cursor, and direction marks could reorder a line.
pub fn is_unsafe(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A user's text, with whatever a terminal would act on written as an escape.
pub fn harmless(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for symbol in text.chars() {
        match is_unsafe(symbol) {
            true => shown.extend(symbol.escape_default()),
            false => shown.push(symbol),
        }
    }
    shown
}

/// Lines of at most `WIDTH`, broken at spaces only, after a first indent and then a hanging one.
pub fn wrap(text: &str, indent: usize, hanging: usize) -> String {
    let [first, later] = [indent, hanging].map(|width| " ".repeat(width));
    let options = Options::new(WIDTH)
        .initial_indent(&first)
        .subsequent_indent(&later);
    textwrap::fill(
        text,
        options
            .break_words(false)
            .word_splitter(WordSplitter::NoHyphenation),
    )
}

/// Lines of at most `width`, for a column that may be narrower than a word.
pub fn fold(text: &str, width: usize) -> Vec<String> {
    let options = Options::new(width.max(1)).word_splitter(WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(text, options).into_iter();
    lines.map(String::from).collect()
}
