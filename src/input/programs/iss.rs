//! The text of the Interactive Sudoku Solver: items such as `.Cage~15~R1C1~R1C2`.

use std::iter;

use itertools::Itertools;

use super::{Addition, Passage};
use crate::game::rule::iss::{self, cell, name};
use crate::game::rule::{Condition, Layout, Rule};
use crate::game::{
    Alphabet, BadRules, Candidate, Cell, Cells, Clue, Clues, Digit, DigitSet, Grid, Kind, Marks,
    Rules, Size, Variant,
};
use crate::input::cells::line::Found;
use crate::input::fault::{self, Defect};
use crate::input::names;
use crate::input::record::{Decoded, Game};
use crate::input::text::window::Lookahead;
use crate::input::text::{run, span, words};

const VARIANTS: [(&str, Variant); 6] = [
    ("Diagonal~1", Variant::DiagonalUp),
    ("Diagonal~-1", Variant::DiagonalDown),
    ("Windoku", Variant::Windoku),
    ("DisjointSets", Variant::Disjoint),
    ("AntiKnight", Variant::AntiKnight),
    ("AntiKing", Variant::AntiKing),
];
/// Items that a puzzle has only once, so that a second one begins the next.
const ONCE: [&str; 2] = [".shape~", ".jigsaw~"];

fn is_symbol(sign: char) -> bool {
    sign.is_ascii_alphanumeric() || ".~_-=".contains(sign)
}

/// The row of a large grid may start with a dot and letters too, so a name alone must be known.
pub fn starts_item(text: &str) -> bool {
    text.strip_prefix('.').is_some_and(|item| {
        let name = run(item, |sign| !"~. ,;".contains(sign));
        let is_known =
            || name.len() > 4 && (name.eq_ignore_ascii_case("NoBoxes") || names::is_rule(name));
        !name.starts_with(char::is_numeric) && (item[name.len()..].starts_with('~') || is_known())
    })
}

/// The cells that a text gives digits to, in its order, if any.
fn givens(text: &str) -> impl DoubleEndedIterator<Item = Cell> + Clone {
    let given = |word: &str| {
        cell(
            word.split_once('_').filter(|(_, it)| !it.contains('_'))?.0,
            Size::SIXTEEN,
        )
        .ok()
    };
    text.split(['~', '.']).filter_map(given)
}

fn cells(text: &str) -> impl Iterator<Item = Cell> {
    text.split(['~', '.', '_'])
        .filter_map(|word| cell(word, Size::SIXTEEN).ok())
}

fn caged(text: &str) -> Cells {
    text.split('.')
        .filter(|item| item.starts_with("cage~"))
        .flat_map(cells)
        .collect()
}

pub fn find(text: &str, _: Size) -> Option<Found> {
    if !text.contains('~') && !text.starts_with('.') {
        return None;
    }
    let mut rest = words(text, |sign| !is_symbol(sign)).map(|word| {
        word.split_once("=.")
            .map_or(word, |(key, _)| &word[key.len() + 1..])
    });
    let first =
        rest.find(|word| starts_item(word) || word.contains('~') && cells(word).nth(1).is_some())?;
    if !starts_item(first) {
        return Some(Found::new(
            span(text, first),
            Err(Defect::broken("ISS text", "it lacks its start")),
        ));
    }
    // White space is ignored, but a label may follow it.
    let mut all = span(text, first);
    for word in rest {
        let is_joined = starts_item(word) || word.contains('~') || text[..all.end].ends_with('~');
        if !is_joined || !text[all.end..span(text, word).start].trim().is_empty() {
            break;
        }
        all.end = span(text, word).end;
    }
    Some(Found::new(all.clone(), decode(&text[all])))
}

/// The items of a line that has nothing else but a comment.
fn items(line: &str) -> Option<String> {
    let line = Some(run(line, |sign| sign != '#')).filter(|line| line.contains(['~', '.']))?;
    let words = line.split_whitespace();
    let is_item = |(before, word): (&str, &str)| word.contains(['~', '.']) || before.ends_with('~');
    let text: String = [""]
        .into_iter()
        .chain(words.clone())
        .tuple_windows()
        .all(is_item)
        .then(|| words.collect())?;
    (starts_item(&text) && !text.contains([',', ';']) || text.chars().all(is_symbol))
        .then_some(text)
}

/// Whether one line is a puzzle's worth, and not an item or two of one.
fn is_whole(line: &str) -> bool {
    let mut items = words(line, |sign| sign == '.');
    starts_item(line)
        && (items
            .clone()
            .filter(|item| cells(item).next().is_some())
            .count()
            > 2
            || givens(line).next().is_some()
                && (givens(line).count() > 3 || items.any(|item| !item.starts_with('~'))))
}

/// Among items, `.GlobalSomething` is one too, though we have never heard of it.
fn is_bare_name(line: &str) -> bool {
    line.strip_prefix('.')
        .is_some_and(|name| name.len() > 2 && name.chars().all(char::is_alphabetic))
}

/// A whole line, or all the next lines that are not.
fn paragraph(first: String, ahead: &mut Lookahead) -> String {
    let is_part = |line: &String| {
        !is_whole(line) && (starts_item(line) || line.contains(['~', '_']) || is_bare_name(line))
    };
    let mut last = first.clone();
    let mut next = || {
        // A wrapped line goes on where the one above it broke off.
        let line = ahead.next_as(|line| {
            items(line).filter(|it| is_part(it) && (starts_item(it) || !restarts(&last, it)))
        })?;
        last.clone_from(&line);
        Some(line)
    };
    if is_whole(&first) {
        first
    } else {
        iter::once(first).chain(iter::from_fn(&mut next)).collect()
    }
}

fn restarts(before: &str, next: &str) -> bool {
    givens(before)
        .next_back()
        .zip(givens(next).next())
        .is_some_and(|(last, first)| first <= last)
}

/// A file may have an item on each line, or a puzzle. Lines belong together, across empty lines
/// and comments too, until one says again what a puzzle says only once.
pub fn passage(first: &str, ahead: &mut Lookahead, _: Size) -> Option<Passage> {
    let first = items(first).filter(|items| starts_item(items))?;
    let (mut is_one_line, lines) = (is_whole(&first), ahead.taken.lines);
    let mut text = paragraph(first, ahead);
    for _ in 0..Cell::COUNT {
        let Some(more) = ahead.attempt(|ahead| {
            let is_after_gap = ahead.skip_gap();
            let line = ahead.next_as(|line| {
                items(line).filter(|it| {
                    starts_item(it) || is_bare_name(it) || !is_after_gap && it.contains('~')
                })
            })?;
            let is_list = is_one_line && is_whole(&line);
            let mut more = paragraph(line, ahead);
            // Rules above givens are theirs, unless this file writes them below.
            if givens(&more).next().is_none()
                && !is_list
                && (is_after_gap || !text.starts_with(".~"))
            {
                more.extend(ahead.attempt(|ahead| {
                    let is_apart = ahead.skip_gap() && text.starts_with(".~");
                    ahead.next_as(|line| items(line).filter(|it| has_only_givens(it) && !is_apart))
                }));
            }
            goes_on(&text, &more, is_list).then_some(more)
        }) else {
            break;
        };
        (text, is_one_line) = (text + &more, false);
    }
    if is_one_line || givens(&text).next().is_some() {
        // A single line is left to `find`, which keeps its label.
        return (ahead.taken.lines > lines).then(|| Passage::Game(decode(&text)));
    }
    let (lower, size) = (text.to_ascii_lowercase(), shape(&text));
    let has_regions = lower.contains(ONCE[1]);
    let stands_alone = cells(&text).next().is_some()
        || has_regions
        || lower.contains(ONCE[0])
        || lower.contains(".~");
    Some(Passage::Rules(Addition {
        size: size.ok().flatten(),
        caged: caged(&lower),
        has_regions,
        may_lead: !stands_alone,
        stands_alone,
        ..Addition::new(move |game| add(game, &text))
    }))
}

fn has_only_givens(text: &str) -> bool {
    text.rfind('.') == Some(0) && text.starts_with(".~")
}

fn goes_on(text: &str, more: &str, is_list: bool) -> bool {
    let (text, more) = (text.to_ascii_lowercase(), more.to_ascii_lowercase());
    let completes = |one: &str, other: &str| {
        has_only_givens(one) && (has_only_givens(other) || givens(other).next().is_none())
    };
    !(restarts(&text, &more) && (givens(&more).count() > 1 || is_list)
        || ONCE
            .iter()
            .any(|item| text.contains(item) && more.contains(item))
        || more.starts_with(ONCE[0]) && cells(&text).next().is_some()
        || !(caged(&text) & caged(&more)).is_empty()
        || is_list && !completes(&text, &more) && !completes(&more, &text))
}

/// `.Shape~9x9`, perhaps with its range of digits.
fn shape(text: &str) -> Result<Option<Size>, Defect> {
    let lower = text.to_ascii_lowercase();
    let Some(shape) = lower
        .split('.')
        .find_map(|item| item.strip_prefix("shape~"))
    else {
        return Ok(None);
    };
    let rows = run(shape, |sign| sign.is_ascii_digit());
    let plain = ["", "~", &format!("~{rows}"), &format!("~1-{rows}")]
        .map(|range| format!("{rows}x{rows}{range}"));
    let rows = rows
        .parse()
        .ok()
        .filter(|_| plain.iter().any(|it| it == shape));
    fault::size_of_rows(rows.ok_or_else(|| Defect::unknown_rule(&format!("Shape~{shape}")))?)
        .map(Some)
}

fn decode(text: &str) -> Decoded {
    let text: String = text.split_whitespace().collect();
    add(
        Grid::empty(shape(&text)?.unwrap_or(Size::NINE)).into(),
        &text,
    )
}

/// The game with all that these items state.
pub fn add(game: Game, text: &str) -> Decoded {
    let (size, mut rules) = (game.clues.size(), game.clues.rules().clone());
    let (mut allowed, mut maps, mut has_boxes) = (Vec::new(), Vec::new(), true);
    if let Some(shape) = shape(text)?.filter(|&shape| shape != size) {
        return Err(BadRules::OtherSize {
            rules: shape,
            grid: size,
        }
        .into());
    }
    for item in words(text, |sign| sign == '.').map(str::trim) {
        let (name, arguments) = item.split_once('~').unwrap_or((item, ""));
        let arguments = words(arguments, |sign| sign == '~');
        match &*name.to_ascii_lowercase() {
            "shape" => {}
            "noboxes" => has_boxes = false,
            "" | "given" | "givens" => allowed.extend(
                arguments
                    .map(|it| given(it, size))
                    .try_collect::<_, Vec<_>, _>()?,
            ),
            "jigsaw" => maps.extend(arguments.last().map(|map| map.as_bytes().to_vec())),
            "alldifferent" => add_all_different(
                &mut rules,
                arguments.map(|name| cell(name, size)).try_collect()?,
            ),
            _ if let Some(&(_, variant)) = VARIANTS
                .iter()
                .find(|(known, _)| known.eq_ignore_ascii_case(item)) =>
            {
                rules.variants.push(variant)
            }
            "diagonal" => return Err(Defect::unknown_rule(item)),
            _ => rules
                .clues
                .extend(iss::read(item, size).ok_or_else(|| Defect::unknown_rule(name))??),
        }
    }
    if !has_boxes {
        rules.regions = maps.pop().or(rules.regions);
        rules.boxes = rules.boxes.filter(|_| rules.regions.is_some());
    }
    // Beside the boxes, regions are so many more houses.
    for map in maps {
        if map.len() != size.cell_count() {
            return Err(BadRules::MapLength(map.len(), size).into());
        }
        let region = |number| {
            size.cells()
                .zip(&map)
                .filter(|(_, it)| *it == number)
                .map(|(cell, _)| cell)
                .collect()
        };
        rules.extra_houses.extend(map.iter().unique().map(region));
    }
    if allowed.is_empty() {
        return game.with_rules(rules);
    }
    let mut marks = Marks::all(size);
    for (cell, digits) in without_clues(allowed, &mut rules) {
        marks[cell] &= digits;
        if marks[cell].is_empty() {
            return Err(Defect::broken("given", format!("{cell} has two")));
        }
    }
    let stated = size
        .cells()
        .filter_map(|cell| Some(Candidate::new(cell, marks[cell].single()?)));
    let givens = Grid::holding(game.clues.filled().entries().chain(stated), size);
    Game::played(givens, &Grid::empty(size), marks).with_rules(rules)
}

/// `R1C2_4`, or `R1C2_4_7` for either digit.
fn given(text: &str, size: Size) -> Result<(Cell, DigitSet), Defect> {
    let (name, values) = text.split_once('_').unwrap_or((text, ""));
    let digit =
        |value: &str| Digit::new(value.parse().ok()?).filter(|&it| size.digits().contains(it));
    let digits: Option<DigitSet> = values.split('_').map(digit).collect();
    Ok((
        cell(name, size)?,
        digits.ok_or_else(|| Defect::broken("given", format!("`{text:.20}`")))?,
    ))
}

/// ISS writes a clue on one cell as the digits that it allows. If all marks are such, they are clues.
fn without_clues(mut allowed: Vec<(Cell, DigitSet)>, rules: &mut Rules) -> Vec<(Cell, DigitSet)> {
    let clue = |&(cell, digits): &(Cell, DigitSet)| {
        let of_one_cell = Rule::ALL.iter().filter(|rule| rule.layout == Layout::Cell);
        of_one_cell.map(|&rule| Clue::new(rule, vec![cell], Vec::new())).find(|clue| {
            let restrictions = clue.restrictions(rules);
            matches!(&restrictions[..], [only] if matches!(only.condition, Condition::Allowed(it) if it == digits))
        })
    };
    let clues: Option<Vec<_>> = allowed
        .iter()
        .filter(|it| it.1.len() > 1)
        .map(clue)
        .collect();
    allowed.retain(|it| it.1.len() == 1 || clues.is_none());
    rules.clues.extend(clues.into_iter().flatten());
    allowed
}

/// As many cells as a house has make one. Fewer are a cage without a sum.
pub fn add_all_different(rules: &mut Rules, cells: Vec<Cell>) {
    match cells.len() >= rules.size.get() {
        true => rules.extra_houses.push(cells),
        false => rules.clues.push(Clue::cage(None, cells)),
    }
}

/// What ISS itself takes. `Err` is a clue that it lacks.
pub fn text(clues: &Clues) -> Result<String, String> {
    let rules = clues.rules();
    if let Some(clue) = rules
        .clues
        .iter()
        .find(|clue| iss::write(clue, rules).is_none())
    {
        return Err(super::named(clue));
    }
    Ok(written(clues, |clue| {
        iss::write(clue, rules).unwrap_or_default()
    }))
}

impl Clues {
    /// As `write_line`, but a 3×3 states its size, since nine cells alone are a row.
    pub fn write_line_with_size(&self, out: &mut Vec<u8>) {
        match self.size() {
            Size::THREE => {
                out.extend(written(self, |clue| iss::write_own(clue, Size::THREE)).bytes())
            }
            _ => self.write_line(out),
        }
    }

    /// Appends the filled cells on one line: as ISS text if there are rules to keep.
    #[inline]
    pub fn write_line(&self, out: &mut Vec<u8>) {
        match self.variant() {
            Some(_) => out.extend(
                written(&self.restated(self.filled().clone()), |clue| {
                    iss::write_own(clue, self.size())
                })
                .bytes(),
            ),
            None => self.filled().write_line(out),
        }
    }
}

fn written(clues: &Clues, write_clue: impl Fn(&Clue) -> String) -> String {
    let (rules, size) = (clues.rules(), clues.size());
    let (houses, mut items) = (rules.houses(), Vec::new());
    let of_kind = |kind| houses.iter().filter(move |house| house.name.kind == kind);
    let all_different =
        |cells: Cells| format!("AllDifferent~{}", cells.iter().map(name).format("~"));
    let spelled_out = |kind| of_kind(kind).map(|house| all_different(house.cells));
    // Givens alone would be taken for those of the line above.
    if size != Size::NINE || rules.is_classic() {
        items.push(format!("Shape~{0}x{0}", size.get()));
    }
    // The text knows only the usual boxes. Any others are spelled out, with what follows from them.
    let has_usual_boxes = rules.boxes == size.usual_boxes();
    if rules.regions.is_some() || !has_usual_boxes {
        let regions = of_kind(Kind::Region).chain(of_kind(Kind::SubGrid));
        let region = |cell| regions.clone().position(|house| house.cells.contains(cell));
        let map: Option<String> = size
            .cells()
            .map(|cell| Some(Alphabet::Hex.symbol(Digit::from_index(region(cell)?))))
            .collect();
        items.push("NoBoxes".to_owned());
        items.extend(map.map(|map| format!("Jigsaw~{map}")));
    }
    for (item, variant) in VARIANTS
        .into_iter()
        .filter(|&(_, variant)| rules.has(variant))
    {
        match variant {
            Variant::Windoku if !has_usual_boxes => items.extend(spelled_out(Kind::Window)),
            Variant::Disjoint if !has_usual_boxes => items.extend(spelled_out(Kind::DisjointGroup)),
            _ => items.push(item.to_owned()),
        }
    }
    items.extend(spelled_out(Kind::Extra));
    let is_bare_cage = |clue: &Clue| clue.is_cage() && clue.sum().is_none();
    items.extend(rules.clues.iter().map(|clue| {
        if is_bare_cage(clue) {
            all_different(clue.area())
        } else {
            write_clue(clue)
        }
    }));
    let given = |cell| {
        let digits = clues
            .filled()
            .get(cell)
            .map(DigitSet::from)
            .or(clues.marks().map(|marks| marks[cell]));
        let digits = digits.filter(|&digits| digits != size.digits())?;
        Some(format!(
            "~{}_{}",
            name(cell),
            digits.iter().map(Digit::value).format("_")
        ))
    };
    items.extend(
        Some(size.cells().filter_map(given).collect::<String>())
            .filter(|givens| !givens.is_empty()),
    );
    format!(".{}", items.join("."))
}
