//! Color, wrapping, and keeping users' text harmless on a terminal.

use std::fmt::{self, Display};

use anstyle::{AnsiColor, Style};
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
        let style = if self.is_colored { style } else { PLAIN };
        fmt::from_fn(move |f| {
            write!(f, "{style}")?;
            text.fmt(f)?;
            write!(f, "{style:#}")
        })
    }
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
