//! A map with a name in each cell: a jigsaw's regions, or a killer's cages with their sums below.

use itertools::Itertools;

use super::{Addition, Passage};
use crate::game::{Clue, Size};
use crate::input::cells::line::{self, Found};
use crate::input::cells::{grid, symbol};
use crate::input::fault::Defect;
use crate::input::record::{Decoded, Game};
use crate::input::text::fold::Folded;
use crate::input::text::window::Lookahead;
use crate::input::text::{run, span, words};

/// In connected regions, at least eight cells in nine share their name with the cell to their left
/// or above. In a solution none does. This leaves room for a damaged map.
const REGION_PERCENT: usize = 55;
/// The same for cages, of which most have two cells.
const CAGE_PERCENT: usize = 25;
/// The smallest grid that has room for a jigsaw.
const FEWEST_ROWS: usize = 4;
/// No line of a map is this long.
const LONGEST: usize = 1000;

/// A character, or a number past 9 plus this.
type Name = u16;
const NUMBERS: Name = 256;

/// A name for each cell of a line: its characters, or its numbers if it has only those.
fn names(line: &str) -> Option<Vec<Name>> {
    let text = Folded::new(Some(line).filter(|line| line.len() <= LONGEST)?);
    let words = words(run(&text, |sign| sign != '#'), |sign| {
        symbol::is_separator(sign) || sign.is_whitespace()
    });
    let numbers: Option<Vec<_>> = words
        .clone()
        .map(|word| number(word).filter(|_| word.len() <= 2))
        .collect();
    let characters = words
        .flat_map(str::chars)
        .map(|sign| symbol::is_in_word(sign).then_some(sign as Name));
    numbers
        .filter(|numbers| numbers.len() >= FEWEST_ROWS)
        .or_else(|| characters.collect())
}

fn number(word: &str) -> Option<Name> {
    let number = Name::from(word.parse::<u8>().ok()?);
    Some(number + if number > 9 { NUMBERS } else { b'0'.into() })
}

fn shown(name: Name) -> String {
    u8::try_from(name).map_or_else(
        |_| (name - NUMBERS).to_string(),
        |byte| char::from(byte).to_string(),
    )
}

fn is_blank(name: Name) -> bool {
    b".-_*?".iter().any(|&sign| name == Name::from(sign))
}

/// The share of cells that have the name of the one to their left or above.
fn joined_percent(map: &[Name], size: Size) -> usize {
    // Zeros and `x` for blanks are joined too, but there are far more of them than a region has cells.
    let times = |name: u8| map.iter().filter(|&&it| it == Name::from(name)).count();
    let crowded = b"0xX".map(|name| {
        if times(name) >= 2 * size.get() {
            name.into()
        } else {
            NUMBERS
        }
    });
    let joined = |step: usize| {
        map.iter()
            .zip(map.iter().skip(step))
            .filter(|(a, b)| a == b && !is_blank(**a) && !crowded.contains(a))
            .count()
    };
    100 * (joined(1) + joined(size.get()).min(4 * joined(1))) / map.len()
}

/// The size of the grid whose regions these are, or nearly.
fn region_size(map: &[Name]) -> Option<Size> {
    let size =
        Size::new((map.len() + map.len().isqrt()).isqrt()).filter(|it| it.get() >= FEWEST_ROWS)?;
    // Rows as regions are no jigsaw, but a grid that somebody made up to clash.
    let is_map = joined_percent(map, size) >= REGION_PERCENT
        && !map.is_sorted()
        && map
            .iter()
            .counts()
            .iter()
            .all(|(&&name, &cells)| !is_blank(name) && cells < 2 * size.get());
    is_map.then_some(size)
}

/// The regions in a field that holds nothing else.
pub fn regions(text: &str, size: Size) -> Option<Vec<Name>> {
    let text = text.split_whitespace().join(" ");
    names(&text).filter(|map| map.len() == size.cell_count())
}

pub fn with_regions(game: Game, map: Vec<Name>) -> Decoded {
    let known = map.iter().unique().collect_vec();
    let number = |name| known.iter().position(|&it| it == name).unwrap_or_default() as u8;
    let mut rules = game.clues.rules().clone();
    rules.regions = Some(map.iter().map(number).collect());
    game.with_rules(rules)
}

/// The givens and their regions on one line, in either order. The map is one word, or one for each row.
pub fn find(text: &str, _: Size) -> Option<Found> {
    let all = words(run(text, |sign| sign != '#'), |sign| {
        !symbol::is_in_word(sign)
    })
    .take(LONGEST)
    .collect_vec();
    let rows = all
        .chunk_by(|a, b| a.len() == b.len())
        .filter(|run| run[0].len() >= FEWEST_ROWS);
    let rows = rows.flat_map(|run| run.chunks_exact(run[0].len()));
    let mut parts = all
        .chunks(1)
        .filter(|word| word[0].len() > FEWEST_ROWS * 3)
        .chain(rows);
    let (written, map, size) = parts.find_map(|part| {
        let map = part
            .iter()
            .flat_map(|word| word.bytes().map(Name::from))
            .take(LONGEST)
            .collect_vec();
        let size = region_size(&map)?;
        Some((
            span(text, part[0]).start..span(text, part[part.len() - 1]).end,
            map,
            size,
        ))
    })?;
    let read = |side: &str| {
        let found = Some(side)
            .filter(|it| it.is_ascii())
            .and_then(|it| line::puzzle(it, Some(size)))?;
        let start = span(text, side).start;
        Some((start + found.span.start..start + found.span.end, found.game))
    };
    let (givens, game) = read(&text[..written.start]).or_else(|| read(&text[written.end..]))?;
    let all = givens.start.min(written.start)..givens.end.max(written.end);
    let game = game.map_err(|defect| Defect::new(defect.cause));
    Some(Found::new(
        all,
        game.and_then(|game| with_regions(game, map).map_err(|it| it.at(written))),
    ))
}

/// Whether the line could begin a map: two neighbors have one name, or all are letters.
fn may_start(line: &str) -> bool {
    let mut written = line
        .bytes()
        .filter(|it| it.is_ascii_alphanumeric() || *it == b'.');
    line.len() <= LONGEST
        && (written
            .clone()
            .tuple_windows()
            .any(|(a, b)| a == b && !symbol::is_blank(a))
            || written.clone().count() >= FEWEST_ROWS && written.all(|it| !it.is_ascii_digit()))
}

pub fn is_next(ahead: &mut Lookahead) -> bool {
    ahead
        .next_if(may_start)
        .is_some_and(|first| passage(&first, ahead, Size::NINE).is_some())
}

pub fn passage(first: &str, ahead: &mut Lookahead, _: Size) -> Option<Passage> {
    if sums(first)
        .is_some_and(|sums| sums.len() > 3 && sums.iter().all(|(name, _)| name.len() == 1))
    {
        let defect =
            Defect::new("these are the sums of cages, but no map of the cages stands above them");
        return Some(Passage::Rules(Addition::new(|_| Err(defect))));
    }
    let (first, inline) = first.split_at(
        first
            .find('=')
            .map_or(first.len(), |at| first[..at].rfind(' ').unwrap_or(0)),
    );
    let is_title = |next: &str| {
        next.split_whitespace().count() == 1
            && first.split_whitespace().count() == 2
            && first.len() < 16
    };
    ahead
        .peek(|ahead| ahead.next_if(is_title))
        .is_none()
        .then_some(())?;
    let first =
        names(Some(first).filter(|it| may_start(it))?).filter(|it| it.len() >= FEWEST_ROWS)?;
    let beside = |ahead: &mut Lookahead| {
        let rows = rows(
            &first,
            Size::new(first.len() / 2).filter(|_| first.len() % 2 == 0)?,
            ahead,
        )?;
        let [left, right] = [0, 1].map(|side| {
            rows.iter()
                .flat_map(|row| row.chunks(first.len() / 2).nth(side).unwrap_or_default())
                .copied()
                .collect_vec()
        });
        let size = Size::new(rows.len())?;
        let (givens, map) = if joined_percent(&left, size) > joined_percent(&right, size) {
            (right, left)
        } else {
            (left, right)
        };
        let addition = addition(map, size, inline, ahead)?;
        let givens = givens.into_iter().map(shown).join(" ");
        let givens = grid::counted(
            &givens
                .split(' ')
                .map(|word| symbol::Token::of_word(&givens, word))
                .collect_vec(),
            size,
        );
        let givens = givens.map_err(|it| {
            Defect::new(if it.quotes_spot {
                format!("what stands {}", it.cause)
            } else {
                it.cause
            })
        });
        Some(Passage::Game(givens.and_then(addition.add)))
    };
    let square = |ahead: &mut Lookahead| {
        let size = Size::new(first.len())?;
        addition(rows(&first, size, ahead)?.concat(), size, inline, ahead).map(Passage::Rules)
    };
    let one_line = |ahead: &mut Lookahead| {
        addition(first.clone(), Size::with_cells(first.len())?, inline, ahead).map(Passage::Rules)
    };
    ahead
        .attempt(square)
        .or_else(|| ahead.attempt(beside))
        .or_else(|| one_line(ahead))
}

/// The first row and those after it, of which one may be missing, or a cell short or long.
fn rows(first: &[Name], size: Size, ahead: &mut Lookahead) -> Option<Vec<Vec<Name>>> {
    let mut rows = vec![first.to_vec()];
    while rows.len() < size.get()
        && let Some(row) = ahead.attempt(|ahead| {
            ahead.next_if(|line| !line.contains(char::is_alphanumeric) && !line.contains('.'));
            ahead.next_as(|line| {
                names(line).filter(|row| row.len().abs_diff(first.len()) <= 1 + first.len() / 10)
            })
        })
    {
        rows.push(row);
    }
    // A title may be about as long as a row.
    let alike = rows.iter().filter(|row| row.len() == first.len()).count();
    (rows.len() + 1 >= size.get() && 2 * alike > rows.len()).then_some(rows)
}

/// `a=10 b=13`, or with colons.
fn sums(line: &str) -> Option<Vec<(String, String)>> {
    let text = Folded::new(
        Some(line).filter(|line| line.contains(['=', ':']) && line.len() < 4 * LONGEST)?,
    );
    let tight = run(&text, |sign| sign != '#')
        .split(['=', ':'])
        .map(str::trim)
        .join("=");
    let all = words(&tight, |sign| " \t,;".contains(sign));
    let pair = |word: &str| {
        word.split_once('=')
            .map_or((word.into(), String::new()), |(name, sum)| {
                (name.into(), sum.into())
            })
    };
    let pairs: Vec<(String, String)> = all.map(pair).collect();
    let sound = pairs
        .iter()
        .filter(|(name, sum)| (1..=2).contains(&name.len()) && sum.parse::<u16>().is_ok());
    (2 * sound.count() > pairs.len()).then_some(pairs)
}

/// What a map states, with any sums that follow it. `None` if it is no map.
fn addition(map: Vec<Name>, size: Size, inline: &str, ahead: &mut Lookahead) -> Option<Addition> {
    let letters = map
        .iter()
        .filter(|&&name| u8::try_from(name).is_ok_and(symbol::is_letter))
        .count();
    let is_joined = joined_percent(&map, size) >= CAGE_PERCENT;
    let mut next_sums = || {
        ahead.attempt(|ahead| {
            ahead.skip_gap();
            ahead.next_if(|line| line.trim().ends_with(':') && !line.contains(char::is_numeric));
            ahead.next_as(sums)
        })
    };
    let pairs = is_joined.then(|| {
        sums(inline)
            .into_iter()
            .chain(std::iter::from_fn(&mut next_sums))
            .take(LONGEST)
            .concat()
    })?;
    let is_regions = pairs.is_empty() && map.iter().unique().count() <= size.get() + 2;
    if is_regions {
        return region_size(&map).map(|_| Addition {
            size: Some(size),
            has_regions: true,
            may_lead: true,
            ..Addition::new(|game| with_regions(game, map))
        });
    }
    (!pairs.is_empty() || 2 * letters > map.len()).then(|| Addition {
        size: Some(size),
        caged: size
            .cells()
            .zip(&map)
            .filter(|(_, name)| !is_blank(**name))
            .map(|(cell, _)| cell)
            .collect(),
        ..Addition::new(move |game| with_cages(game, &map, &pairs))
    })
}

fn with_cages(game: Game, map: &[Name], sums: &[(String, String)]) -> Decoded {
    let size = game.clues.size();
    let broken = |reason: String| Defect::broken("map of cages", reason);
    if map.len() != size.cell_count() {
        return Err(broken(format!(
            "it has {} cells, but a {size} grid has {}",
            map.len(),
            size.cell_count()
        )));
    }
    let names = map
        .iter()
        .copied()
        .filter(|&name| !is_blank(name))
        .unique()
        .collect_vec();
    if let Some((name, _)) = sums
        .iter()
        .find(|(name, _)| !names.iter().any(|&it| shown(it) == *name))
    {
        return Err(broken(format!(
            "there is a sum for `{name:.20}`, but no such cage"
        )));
    }
    let cage = |&name: &Name| {
        let cells = size
            .cells()
            .zip(map)
            .filter(|(_, it)| **it == name)
            .map(|(cell, _)| cell)
            .collect_vec();
        let cage = format!("the cage `{}` at {}", shown(name), cells[0]);
        match sums
            .iter()
            .filter(|(it, _)| *it == shown(name))
            .collect_vec()[..]
        {
            [(_, sum)] if sum == "?" => Ok(Clue::cage(None, cells)),
            [(_, sum)] if let Ok(sum) = sum.parse() => Ok(Clue::cage(Some(sum), cells)),
            [_, _, ..] => Err(broken(format!("{cage} has two sums"))),
            _ => Err(broken(format!(
                "{cage} has no sum: write it below the map, as in {}=10",
                shown(name)
            ))),
        }
    };
    let cages: Vec<_> = names.iter().map(cage).try_collect()?;
    let mut rules = game.clues.rules().clone();
    rules.clues.extend(cages);
    game.with_rules(rules)
}
