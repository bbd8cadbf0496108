//! Each form reads as the puzzle that was written, with all that stands beside it.

use itertools::Itertools;

use super::writers::{self, rows};
use super::{PUZZLES, read, readings, solution};
use crate::game::{Cell, Clues, Size};
use crate::input::{read_arguments, read_typed};

fn clues(text: &str) -> Clues {
    let [record] = read(text).try_into().unwrap();
    record.content.unwrap()
}

#[test]
fn every_form_reads_as_its_puzzle() {
    let with_empty_rows = [0, 3, 8].map(|row| {
        let mut rows = rows(&solution(&PUZZLES[0]).replace('1', "."));
        rows[row] = ".".repeat(9);
        rows.concat()
    });
    let mut misread = Vec::new();
    for puzzle in PUZZLES.iter().chain(&with_empty_rows) {
        for (index, text) in writers::all(puzzle).into_iter().enumerate() {
            let found = readings(&read(&*text));
            if found != [puzzle.clone()] {
                misread.push((index, format!("{text}{found:?}")));
            }
        }
    }
    let misread = misread
        .into_iter()
        .unique_by(|(index, _)| *index)
        .map(|(_, text)| text)
        .join("\n\n");
    assert!(misread.is_empty(), "{misread}");
}

#[test]
fn several_puzzles_in_one_form_stay_apart() {
    let written = PUZZLES[..3]
        .iter()
        .map(|puzzle| writers::all(puzzle))
        .collect_vec();
    let texts =
        (0..written[0].len()).map(|form| written.iter().map(|texts| &texts[form]).join("\n"));
    let misread = texts
        .filter(|text| readings(&read(&**text)) != PUZZLES[..3])
        .join("\n\n");
    assert!(misread.is_empty(), "{misread}");
}

#[test]
fn grids_with_borders_or_headings_need_no_gap() {
    for (above, between) in [("", "-----------\n"), ("", "\n"), ("123456789\n", "")] {
        let grid = |puzzle: &String| {
            let rows = rows(puzzle);
            let mut bands = rows.chunks(3).map(|band| band.join("\n") + "\n");
            above.to_owned() + &bands.join(between)
        };
        let puzzles = PUZZLES.iter().cycle().take(297).cloned().collect_vec();
        assert_eq!(readings(&read(puzzles.iter().map(grid).join(""))), puzzles);
    }
}

#[test]
fn a_first_row_that_counts_up_is_no_heading() {
    let full = solution(&PUZZLES[0]);
    let rename = |cell: char| {
        full.find(cell)
            .map_or('.', |at| char::from(b'1' + at as u8))
    };
    let puzzle: String = full[..9]
        .chars()
        .chain(PUZZLES[0][9..].chars())
        .map(rename)
        .collect();
    let grid = rows(&puzzle).join("\n");
    assert_eq!(readings(&read(&*grid)), [&*puzzle]);
    assert_eq!(readings(&read(format!("123456789\n{grid}"))), [puzzle]);
}

#[test]
fn empty_rows_below_a_sheet_are_padding_unless_it_starts_with_one() {
    let sheet = |puzzle: &str| {
        let rows = rows(puzzle).into_iter().chain([".".repeat(9)]);
        readings(&read(
            rows.map(|row| row.chars().join(",").replace('.', ""))
                .join("\n"),
        ))
    };
    let full = solution(&PUZZLES[0]);
    let high = format!("{}.........", &full[..72]);
    assert_eq!(sheet(&high), [high]);
    assert_eq!(
        sheet(
            &".1234567."
                .chars()
                .map(|digit| format!("....{digit}...."))
                .join("")
        ),
        ["! found 10 rows where a 9×9 grid has 9"]
    );
}

#[test]
fn pencil_marks_fill_single_cells_and_know_no_givens() {
    let (full, puzzle) = (solution(&PUZZLES[0]), PUZZLES[0].chars());
    let marks = |(clue, digit): (char, char)| {
        let others =
            ('1'..='9').filter(|&other| other == digit || clue == '.' && "157".contains(other));
        others.collect::<String>()
    };
    let cells = puzzle.zip(full.chars()).map(marks).collect_vec();
    let expected = clues(&cells.join(" "));
    assert_eq!(
        (expected.givens(), expected.filled().to_string()),
        (None, PUZZLES[0].clone())
    );
    for (cell, written) in Size::NINE
        .cells()
        .zip(&cells)
        .filter(|(_, it)| it.len() > 1)
    {
        assert_eq!(expected.marks().unwrap()[cell].to_string(), *written);
    }

    let grid = |write: fn(&String) -> String| {
        cells
            .chunks(9)
            .map(|row| row.iter().map(write).join(" "))
            .join("\n")
    };
    let places = |cell: &String| {
        ('1'..='9')
            .map(|digit| if cell.contains(digit) { digit } else { '.' })
            .collect::<String>()
    };
    for text in [
        grid(|cell| format!("{cell:<9}")),
        grid(|cell| format!("#{cell}")),
        grid(|cell| format!("a{}*", cell.chars().rev().join(""))),
        cells.iter().map(places).join(""),
        cells.iter().map(places).join(" "),
        format!("{cells:?}"),
        format!(
            "{:?}",
            cells
                .iter()
                .map(|cell| cell.bytes().map(|it| it - b'0').collect_vec())
                .collect_vec()
        ),
    ] {
        assert_eq!(clues(&text), expected, "{text}");
    }
}

#[test]
fn a_library_line_tells_givens_from_placed_digits() {
    let position = clues(&format!(
        ":0000:x:1+2{}:313 413 513 613 713 813:::",
        ".".repeat(79)
    ));
    let without_colon = format!("0000:x:1+2{}:313 413 513 613 713 813:::", ".".repeat(79));
    assert_eq!(clues(&without_colon), position);
    assert_eq!(position.givens(), Some(Cell::at(0, 0).into()));
    assert_eq!(position.filled().filled().len(), 2);
    // The marks are just what the line states; the filled cells' digits go when solving starts.
    assert_eq!(position.marks().unwrap()[Cell::at(0, 2)].to_string(), "129");
}

#[test]
fn a_typed_puzzle_has_the_size_of_its_cells() {
    for cells in [
        "1.3.....1",
        ".........",
        "12.4..1.2..3...1",
        "123456456123231564564231312645645312",
        &PUZZLES[0],
    ] {
        let size = cells.len().isqrt();
        let rows = (0..size)
            .map(|row| &cells[row * size..][..size])
            .collect_vec();
        for text in [
            cells.to_owned(),
            rows.join(" "),
            rows.join("\n"),
            cells.chars().join(" "),
        ] {
            assert_eq!(readings(&read_typed(&text, None)), [cells], "{text}");
        }
    }
    for deleted in 0..25 {
        let line = format!(":0000:x:1{}:{}:::", ".".repeat(35), "266 ".repeat(deleted));
        assert_eq!(
            read_typed(&line, None)[0].content.as_ref().unwrap().size(),
            Size::SIX
        );
    }
    for (text, cause) in [
        ("1234", "4 cells"),
        ("104000001", "too high"),
        (&PUZZLES[0][1..], "80 cells"),
    ] {
        let [reading] = readings(&read_typed(text, None)).try_into().unwrap();
        assert!(reading.contains(cause), "{reading}");
    }
}

#[test]
fn empty_rows_part_any_number_of_sheets() {
    let sheet = |puzzle: &String| {
        let fields = |row: &[u8]| {
            row.iter()
                .map(|&cell| char::from(cell))
                .join(",")
                .replace('.', "")
                + "\n"
        };
        puzzle.as_bytes().chunks(9).map(fields).collect::<String>()
    };
    // Ten grids and the nine rows between them have as many rows as eleven grids.
    for count in 2..=20 {
        let text = PUZZLES[..count].iter().map(sheet).join(",,,,,,,,\n");
        assert_eq!(readings(&read(text)), PUZZLES[..count]);
    }
}

#[test]
fn a_table_may_have_a_column_for_each_cell() {
    let header = (0..81).map(|cell| format!("c{cell}")).join(",");
    for (template, label) in [
        ("H\nR", None),
        ("id,H,rating\n7,R,3", Some("7")),
        (",H\n0,R", None),
    ] {
        for blank in ["0", ""] {
            let row = PUZZLES[0].chars().join(",").replace('.', blank);
            let records = read(template.replace('H', &header).replace('R', &row));
            assert_eq!(readings(&records), PUZZLES[..1], "{template}");
            assert_eq!(records[0].label.as_deref(), label);
        }
    }
}

#[test]
fn lines_and_arguments_have_the_size_of_their_cells() {
    let lines = [
        "12.4..1.2..3...1",
        &PUZZLES[0],
        "...4.5..6...2....31...2.....3...2...",
        "1.3.....1",
    ];
    assert_eq!(readings(&read(lines[..3].join("\n"))), lines[..3]);
    assert_eq!(readings(&read_arguments(&lines[..3], None)), lines[..3]);
    assert_eq!(
        readings(&read(format!("{{\"puzzle\": \"{}\"}}", lines[3]))),
        lines[3..]
    );
    // Its first rows could be 4×4 puzzles.
    let large = format!("{0}{0}{1}", lines[0], "A.B.............".repeat(14));
    let rows = (0..16).map(|row| &large[16 * row..][..16]).join("\n");
    assert_eq!(readings(&read(rows)), [large]);
}
