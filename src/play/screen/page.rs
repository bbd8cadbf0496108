//! The help and the lessons.

use ratatui::text::{Line, Span};

use super::panel::{self, PLAIN, TITLE};
use super::{Column, bars};
use crate::game::Alphabet;
use crate::output::board::BOLD;
use crate::output::picture;
use crate::output::style::fold;
use crate::play::advice::Teaching;
use crate::play::keys;
use crate::play::session::Page;

/// The room for a key's name.
const KEY: usize = 8;

pub fn lines(page: &Page, is_typing: bool, width: usize) -> Vec<Line<'static>> {
    let mut column = Column::new(width);
    match page {
        Page::Help => help(&mut column, is_typing),
        Page::Lesson(None) => column.add("Thinking…", TITLE),
        Page::Lesson(Some(lesson)) => teach(&mut column, lesson),
    }
    column.lines
}

fn help(column: &mut Column, is_typing: bool) {
    let others = keys::OTHERS.map(|(key, help)| (key.to_owned(), help));
    let bound = keys::bindings(is_typing).map(|it| (bars::name(it.key), it.help));
    for (mut key, help) in others
        .into_iter()
        .chain(bound)
        .filter(|it| !it.1.is_empty())
    {
        for text in fold(help, column.width.saturating_sub(KEY)) {
            let key = Span::styled(format!("{:KEY$}", std::mem::take(&mut key)), BOLD);
            column.lines.push(Line::from(vec![key, text.into()]));
        }
    }
}

fn teach(column: &mut Column, lesson: &Teaching) {
    column.add(lesson.name, TITLE);
    for (title, paragraphs) in &lesson.sections {
        column.gap();
        column.add(title, BOLD);
        paragraphs.iter().for_each(|text| column.add(text, PLAIN));
    }
    for slide in &lesson.examples {
        column.gap();
        panel::told(column, slide, "Example: ");
        column.gap();
        if let Some((position, drawing)) = slide.position.as_ref().zip(slide.drawing.as_ref()) {
            let lines = || picture::lines(drawing, position, slide.shows_candidates);
            column.lines.extend(Alphabet::Usual.using(lines));
        }
    }
}
