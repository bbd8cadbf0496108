//! The one way to cut a line into cells, be it a row or a whole puzzle, and whatever its size.

use itertools::Itertools;

use super::symbol::{self, Symbol, Token, is_blank, is_letter, is_wrapping};
use crate::input::text::{count, words};

/// No puzzle is this long, however generous its spacing.
const LONGEST: usize = 8192;
/// Room for code such as `private static final int[][] PUZZLE =`.
const LONGEST_CODE: usize = 80;

#[derive(Default)]
pub struct Cut {
    pub cells: Vec<Token>,
    /// Whether words stand beside the cells.
    pub has_prose: bool,
}

/// The cells in a slice of `text`.
pub fn cut(text: &str, part: &str) -> Cut {
    let bare = |cells| Cut {
        cells,
        has_prose: false,
    };
    if part.len() > LONGEST {
        return Cut::default();
    } else if part.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.')) {
        return bare(Token::each(text, part).collect());
    }
    let part = content(part);
    let cut = by_place(text, part)
        .map(bare)
        .or_else(|| by_field(text, part));
    cut.unwrap_or_else(|| by_word(text, part))
}

/// The line without its indent, mail quoting, note, and code or a name before the cells.
fn content(line: &str) -> &str {
    let line = line.trim_matches([' ', '>']);
    // `#12` is markup.
    let is_note =
        |&(at, _): &(usize, _)| !line[at + 2..].starts_with(|it: char| it.is_ascii_digit());
    let note = line.match_indices(" #").find(is_note).map(|(at, _)| at);
    let line = line[..note.or(line.find(" //")).unwrap_or(line.len())].trim_end_matches(' ');
    let mut assignments = line[..line.len().min(LONGEST_CODE)].rmatch_indices(['=', '(']);
    let code = assignments.find(|(at, _)| line[at + 1..].trim_start().starts_with(['[', '{', '(']));
    // `12:` and `12)` are names, unless that sign parts the cells too.
    let name = line.match_indices([':', ')']).exactly_one().ok();
    let name = name.filter(|&(at, _)| 3 * at < line.len() && !line[..at].ends_with(' '));
    let is_code = |&(at, _): &(usize, _)| count(&line[..at], is_letter) > 0;
    code.filter(is_code)
        .or(name)
        .map_or(line, |(at, _)| &line[at + 1..])
}

/// A framed row with spaces for blanks, where the frame shows which column each digit is in.
fn by_place(text: &str, line: &str) -> Option<Vec<Token>> {
    let inside = line.strip_prefix('|')?.strip_suffix('|')?;
    let width = inside.split('|').map(str::len).all_equal_value().ok()?;
    let widths: &[usize] = match inside.split('|').count() {
        _ if count(inside, is_blank) > 0 => return None,
        2 => &[3, 2, 4],
        3 => &[3, 4],
        4 => &[4],
        _ => return None,
    };
    // `|53 |`, `| 5 3   |` or `| 5  3    |`.
    let mut spacings = widths
        .iter()
        .cartesian_product([(0, 1, 0), (1, 2, 1), (1, 3, 0)]);
    spacings.find_map(|(&across, (first, stride, spare))| {
        let places = |part| {
            Token::each(text, part)
                .skip(first)
                .step_by(stride)
                .take(across)
        };
        let cells =
            (width == stride * across + spare).then(|| inside.split('|').flat_map(places))?;
        let cells = cells.collect_vec();
        let written = symbol::tally(&cells, |it| it != Symbol::EMPTY);
        (written == count(inside, |it| !b" |".contains(&it))).then_some(cells)
    })
}

/// A row of a spreadsheet or a Markdown table in which some fields are empty, and so blanks.
fn by_field(text: &str, line: &str) -> Option<Cut> {
    let signs = b"|\t;,".map(|sign| (count(line, |byte| byte == sign), char::from(sign)));
    let (_, delimiter) = signs.into_iter().max().filter(|&(times, _)| times > 1)?;
    let line = line
        .strip_prefix('|')
        .map_or(line, |it| it.strip_suffix('|').unwrap_or(it));
    // `||` is a thicker border.
    let is_doubled = |field: &&str| delimiter == '|' && field.is_empty() && line.contains("| ");
    let fields = line.split(delimiter).filter(|field| !is_doubled(field));
    let fields =
        fields.map(|it| it.trim_matches(|sign: char| sign.is_whitespace() || is_wrapping(sign)));
    let mut cut = Cut::default();
    for field in fields {
        let mut token = Token::of_word(text, field);
        if field.split(' ').any(is_prose) {
            (token.symbol, cut.has_prose) = (Symbol::Stray, true);
        } else if field.len() > 2 && (token.symbol.is_stray() || field.contains(symbol::is_gap)) {
            return None;
        }
        cut.cells.push(token);
    }
    cut.cells
        .iter()
        .any(|it| it.symbol == Symbol::EMPTY)
        .then_some(cut)
}

/// Each word is a cell, or else each is a group of cells.
fn by_word(text: &str, line: &str) -> Cut {
    // Commas join the marks of a large grid whose cells have spaces between them.
    let has_listed_marks = !line.contains(", ")
        && line.split_whitespace().nth(9).is_some()
        && line.split_whitespace().any(|word| !word.contains(','));
    let all = words(line, move |sign| {
        symbol::is_gap(sign) && !(has_listed_marks && sign == ',')
    });
    let all = all.map(|word| word.trim_matches(is_wrapping));
    let mut all = all
        .filter(|word| !word.chars().all(symbol::is_separator))
        .collect_vec();
    drop_borders(&mut all);
    let length = |words: &&[&str]| words.iter().map(|word| word.len()).sum::<usize>();
    let mut run = all
        .split(|word| is_prose(word))
        .max_by_key(length)
        .unwrap_or_default();
    let has_prose = run.len() < all.len();
    let is_ordinal = |word: &str| {
        word.strip_suffix('.')
            .is_some_and(|it| it.parse::<u32>().is_ok())
    };
    if let [first, rest @ ..] = run
        && is_ordinal(first)
        && rest
            .iter()
            .all(|word| word.len() != first.len() || !word.ends_with('.'))
        && length(&rest) > 4
        && rest[0].len() != first.len()
    {
        run = rest;
    }
    let mut cells = run
        .iter()
        .map(|word| Token::of_word(text, word))
        .collect_vec();
    if !are_cells(run, &cells) {
        let pieces = run
            .iter()
            .flat_map(|word| words(word, symbol::is_separator))
            .collect_vec();
        // A short piece at either end is a number beside the cells, and must not make up for a lost one.
        let longest = pieces.iter().map(|piece| piece.len()).max().unwrap_or(0);
        let is_long = |piece: &&str| 2 * piece.len() >= longest;
        let end = pieces.iter().rposition(is_long).map_or(0, |last| last + 1);
        let groups = pieces[..end].iter().skip_while(|piece| !is_long(piece));
        cells = groups.flat_map(|group| Token::each(text, group)).collect();
    }
    Cut { cells, has_prose }
}

/// From a grid whose rows have been joined, unless `-` is its blank.
fn drop_borders(words: &mut Vec<&str>) {
    let has_digit = |word: &str| word.contains(|it: char| it.is_ascii_alphanumeric());
    let dashed = words
        .iter()
        .filter(|word| word.contains('-') && has_digit(word));
    if words.len() > 12 && 4 * dashed.count() < words.len() {
        words.retain(|word| has_digit(word) || !word.contains("---"));
    }
}

/// Whether it is neither a cell nor a group of them, even with a slip.
fn is_prose(word: &str) -> bool {
    let letters = word.bytes().filter(|&byte| is_letter(byte));
    match word.as_bytes() {
        [] | [_] => false,
        [b'r' | b'R' | b'c', b'1'..=b'9'] | [b'r' | b'R' | b'c', b'1', b'0'..=b'6'] | b"<-" => true,
        _ if 2 * letters.clone().count() <= word.len()
            || 4 * count(word, is_blank) > word.len() =>
        {
            false
        }
        // One letter many times over is meant as the blank.
        _ if word.len() > 3
            && letters.clone().all_equal()
            && count(word, |it| it.is_ascii_digit()) > 0 =>
        {
            false
        }
        _ => {
            !Symbol::of_word(word).is_blank()
                && !letters.clone().all(|it| matches!(it, b'A'..=b'P'))
        }
    }
}

/// Whether each of these words, read as `cells`, is one cell rather than a group.
fn are_cells(words: &[&str], cells: &[Token]) -> bool {
    let is_group = |(word, cell): (&&str, &Token)| match cell.symbol {
        Symbol::Stray => word.len() > 1,
        // A short row has neither `0` nor high digits among its marks.
        Symbol::Number(_) | Symbol::Marks(_) if words.len() < 9 => {
            count(word, |it| {
                it == b'0' || usize::from(it) > usize::from(b'1') + words.len()
            }) > 0
        }
        _ => false,
    };
    let groups = words
        .iter()
        .zip(cells)
        .filter(|&pair| is_group(pair))
        .count();
    // The rows of a solution look like pencil marks, but have one length and no order.
    let length = words.get(words.len() / 2).map_or(0, |word| word.len());
    let even = words.iter().zip(cells).filter(|(word, cell)| {
        word.len() == length && matches!(cell.symbol, Symbol::Marks(_) | Symbol::Stray)
    });
    let margins = if length > 8 { 2 } else { 0 };
    let is_even = length > 2
        && even.clone().count() + margins >= words.len()
        && even.into_iter().any(|(word, _)| !word.bytes().is_sorted());
    words.len() > 2 && 4 * groups < words.len() && !is_even
}
