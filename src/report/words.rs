//! Plain English for lists and numbers.

use std::fmt::{Display, Write};
use std::mem;

/// `a`, `a and b`, `a, b and c`.
pub fn and(items: impl IntoIterator<Item: Display>) -> String {
    list(items, " and ")
}

/// `a`, `a or b`, `a, b or c`.
pub fn or(items: impl IntoIterator<Item: Display>) -> String {
    list(items, " or ")
}

fn list(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let mut list = Enumeration::default();
    for item in items {
        list.add(&item);
    }
    list.finish(conjunction)
}

/// The part of `list` that is the same for every type of item, and so is compiled once.
#[derive(Default)]
struct Enumeration {
    text: String,
    has_begun: bool,
    last_comma: Option<usize>,
}

impl Enumeration {
    #[inline(never)]
    fn add(&mut self, item: &dyn Display) {
        if mem::replace(&mut self.has_begun, true) {
            self.last_comma = Some(self.text.len());
            self.text += ", ";
        } else {
            self.text = String::with_capacity(48);
        }
        let _ = write!(self.text, "{item}");
    }

    #[inline(never)]
    fn finish(mut self, conjunction: &str) -> String {
        if let Some(at) = self.last_comma {
            self.text.replace_range(at..at + 2, conjunction);
        }
        self.text
    }
}

/// The text with a capital first letter.
pub fn capitalized(text: impl Display) -> String {
    let mut shown = text.to_string();
    if let Some(first) = shown.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    shown
}

/// `1 step`, `2 steps`, `3 guesses`.
pub fn count(number: impl Display, noun: &str) -> String {
    match number.to_string().as_str() {
        "1" => format!("1 {noun}"),
        many if noun.ends_with(['s', 'x']) => format!("{many} {noun}es"),
        many => format!("{many} {noun}s"),
    }
}
