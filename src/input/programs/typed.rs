//! Rules as a person types them, one a line: `cage 10 r1c1 r2c1`, `10 r1c1 r2c1`, `anti-knight`.

use itertools::Itertools;

use super::{Addition, Passage, iss};
use crate::game::rule::{Layout, Rule};
use crate::game::{Cell, Cells, Clue, Size, refused};
use crate::input::fault::Defect;
use crate::input::names::{self, Purpose, is_one_of};
use crate::input::record::{Decoded, Game};
use crate::input::text::fold::Folded;
use crate::input::text::window::Lookahead;
use crate::input::text::{run, words};

/// A name has at most this many words: `region sum line`.
const MOST_NAME_WORDS: usize = 3;
/// Longer than a sum over all the cells of a 16×16.
const LONGEST: usize = 4096;
/// What collections call the rules that need no saying.
#[rustfmt::skip]
const CLASSIC: [&str; 10] = [
    "classic", "standard", "normal", "regular", "plain", "vanilla", "default", "none", "sudoku", "rules",
];
/// A name that has this many spaces is prose for the player.
const SENTENCE: usize = 3;

/// A line, cut into the rule's name and the words after it.
struct Line {
    name: String,
    words: Vec<String>,
}

/// `r1c2`, or `r3` for a whole row, whether or not the grid has it.
fn is_place(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        [b'r' | b'R' | b'c' | b'C', b'0'..=b'9', ..]
    )
}

impl Line {
    fn new(raw: &str) -> Self {
        let text = Folded::new(&raw[..raw.floor_char_boundary(LONGEST)]);
        let text = run(
            text.trim_start_matches([' ', '\t', '>', '*', '-']),
            |sign| sign != '#',
        );
        let all = words(text, |sign| " \t,;:=+()[]{}".contains(sign));
        // `r1c1-r1c2` and `r1c1r1c2` are two cells.
        let all = all.flat_map(|word| match is_place(word) {
            true => word
                .to_lowercase()
                .replace('r', "-r")
                .split(['-', '>'])
                .filter(|it| !it.is_empty())
                .map(String::from)
                .collect(),
            false => vec![word.to_owned()],
        });
        let mut all = all
            .filter(|word| word.contains(char::is_alphanumeric))
            .peekable();
        let mut name =
            all.peeking_take_while(|word| !is_place(word) && !word.starts_with(char::is_numeric));
        Self {
            name: name.join(" "),
            words: all.collect(),
        }
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.words.iter().filter_map(|word| word.parse().ok())
    }

    fn rule(&self) -> Option<Rule> {
        if self.name.is_empty() {
            Some(Rule::Cage)
        } else {
            Rule::named(&self.name)
        }
    }

    /// Whether it is meant as a rule, even one that is unknown or mistyped, and is no talk of cells.
    fn is_rule(&self, is_among_rules: bool) -> bool {
        let places = self.words.iter().filter(|word| is_place(word)).count();
        let fitting = places
            + self
                .words
                .iter()
                .filter(|word| word.parse::<u32>().is_ok())
                .count();
        match self.name.split(' ').count() {
            _ if self.words.is_empty() => {
                is_bare_rule(&self.name) || self.name.split(' ').all(is_bare_rule)
            }
            _ if places == 0 || 2 * fitting < self.words.len() || self.name.contains('~') => false,
            length if is_among_rules => length <= MOST_NAME_WORDS,
            _ if self.name.is_empty() => {
                !is_place(&self.words[0]) && self.cells().next().is_some() && fitting == places + 1
            }
            length => {
                self.rule().is_some()
                    || names::is_rule(&self.name)
                    || length == 1 && places > 1 && fitting == self.words.len()
            }
        }
    }
}

/// Whether the name states a rule in full.
fn is_bare_rule(name: &str) -> bool {
    names::variant(name).is_some()
        || Rule::named(name).is_some_and(|rule| rule.layout == Layout::Grid)
        || refused::is_global(name)
}

pub fn passage(first: &str, ahead: &mut Lookahead, usual: Size) -> Option<Passage> {
    // Our own drawings of a variant have such a heading.
    if let Some((heading, text)) = first
        .split_once(':')
        .filter(|(_, text)| text.contains(char::is_alphabetic))
        && Purpose::of(heading) == Purpose::Rules
    {
        let text = text.trim().to_owned();
        return Some(Passage::Rules(Addition {
            may_lead: true,
            ..Addition::new(move |game| with_stated(game, &text))
        }));
    }
    // Most lines are cells with a label, and no rule has a run of digits or dots.
    let is_cells = |line: &str| {
        run(line, |it| it != '#')
            .split(|it: char| !it.is_ascii_digit() && it != '.')
            .any(|it| it.len() > 3)
    };
    let read = |line: &str, is_among_rules| {
        let is_worth = line.contains(char::is_alphabetic) && !is_cells(line);
        is_worth
            .then(|| Line::new(line))
            .filter(|line| line.is_rule(is_among_rules))
    };
    let caged = |line: &Line| -> Cells {
        line.cells()
            .filter(|_| line.rule() == Some(Rule::Cage))
            .collect()
    };
    let mut lines = vec![read(first, false)?];
    let mut all_caged = caged(&lines[0]);
    // After a gap, a name alone may be the next puzzle's title, and a cage begins it by overlapping.
    while lines.len() < LONGEST
        && let Some(line) = ahead.attempt(|ahead| {
            let is_after_gap = ahead.skip_gap();
            let line = ahead.next_as(|line| read(line, !is_after_gap))?;
            (!is_after_gap || !line.words.is_empty() && (caged(&line) & all_caged).is_empty())
                .then_some(line)
        })
    {
        all_caged |= caged(&line);
        lines.push(line);
    }
    // Without givens, a smaller grid shows only in cages that cover it.
    let reach = lines
        .iter()
        .flat_map(Line::cells)
        .map(|cell| cell.row().max(cell.column()) + 1)
        .max();
    let size = reach.and_then(Size::new).filter(|&size| {
        size > usual && size.get() * 4 < lines.iter().flat_map(Line::cells).count()
            || all_caged.len() == size.cell_count()
    });
    Some(Passage::Rules(Addition {
        size,
        caged: all_caged,
        may_lead: lines.iter().all(|line| line.words.is_empty()),
        ..Addition::new(move |game| add_lines(game, &lines))
    }))
}

/// The game with what stands under `rules` or `variant`: typed rules, their names, or prose.
pub fn with_stated(game: Game, text: &str) -> Decoded {
    let mut names = words(text, |sign| ",;&/[]\"'\n".contains(sign))
        .flat_map(|it| it.split(" + "))
        .map(str::trim);
    if text.contains(char::is_numeric) && text.lines().all(|line| Line::new(line).is_rule(false)) {
        add_lines(game, &text.lines().map(Line::new).collect_vec())
    } else if text.contains('{') {
        Err(unreadable(
            names.find(|name| names::is_rule(name)).unwrap_or(text),
        ))
    } else if names
        .clone()
        .any(|name| name.matches(' ').count() >= SENTENCE)
    {
        Ok(game.with_unread_rules(text))
    } else {
        names.try_fold(game, with_named)
    }
}

/// A name such as `killer` must have its clues stated elsewhere.
fn with_named(game: Game, name: &str) -> Decoded {
    let is_size = |word: &str| {
        word.split_once(['x', '×'])
            .is_some_and(|(high, wide)| high == wide && !high.is_empty())
    };
    let bare = name
        .split_whitespace()
        .filter(|word| !is_one_of(word, &CLASSIC) && !is_size(word))
        .join(" ");
    let is_this = |rule: Rule| {
        names::letters(rule.family).eq(names::letters(&bare)) || Rule::named(&bare) == Some(rule)
    };
    let rules = game.clues.rules();
    let is_stated = rules.clues.iter().any(|clue| is_this(clue.rule))
        || rules.regions.is_some() && is_one_of(&bare, &["jigsaw", "irregular"]);
    match [name, &bare].into_iter().find(|name| is_bare_rule(name)) {
        _ if bare.is_empty() || is_stated => Ok(game),
        Some(name) => add_lines(
            game,
            &[Line {
                name: name.to_owned(),
                words: Vec::new(),
            }],
        ),
        None if names::is_rule(&bare) => Err(unreadable(name)),
        None => Err(Defect::unknown_rule(name)),
    }
}

pub fn unreadable(name: &str) -> Defect {
    Defect::new(format!(
        "the rule `{name:.40}` is named, but is not stated in a form that we read, as under \"rules\""
    ))
}

fn add_lines(game: Game, lines: &[Line]) -> Decoded {
    game.adding(|rules| {
        for line in lines {
            let (name, size) = (&line.name, rules.size);
            let clue = |rule| {
                let clue = Clue::from_words(rule, line.words.iter().map(String::as_str), size);
                clue.map_err(|error| {
                    Defect::new(format!(
                        "{error}, in `{:.60}`",
                        format!("{name} {}", line.words.join(" ")).trim()
                    ))
                })
            };
            let variants = names::variant(name)
                .map(|it| vec![it])
                .or_else(|| name.split(' ').map(names::variant).collect());
            match (variants.filter(|_| line.words.is_empty()), line.rule()) {
                (Some(variants), _) => rules.variants.extend(variants),
                (None, Some(rule)) => rules.clues.push(clue(rule)?),
                _ if names::letters(name).eq("house".chars()) => {
                    iss::add_all_different(rules, clue(Rule::Cage)?.cells)
                }
                _ => return Err(Defect::unknown_rule(name)),
            }
        }
        Ok(())
    })
}
