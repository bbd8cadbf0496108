//! What is nearly a puzzle is a fault with its place and cause, and its neighbors are still read.

use itertools::Itertools;

use super::writers::rows;
use super::{PUZZLES, read, readings};

/// Checks that `text` holds the first puzzle, a fault with this cause, and the third puzzle.
fn assert_fault_between(text: &str, cause: &str) {
    let found = readings(&read(text));
    let is_right = matches!(&found[..], [first, fault, last]
        if [first, last] == [&PUZZLES[0], &PUZZLES[2]] && fault.starts_with('!') && fault.contains(cause));
    assert!(is_right, "{text}\nshould say {cause}: {found:#?}");
}

#[test]
fn a_damaged_grid_borrows_nothing() {
    type Damage = fn(&mut Vec<String>);
    let damages: [(Damage, &str); 6] = [
        (|rows| _ = rows.remove(4), "8 rows"),
        (|rows| rows.insert(4, "123......".into()), "10 rows"),
        (|rows| rows[4] = "1.......".into(), "row 5 has 8 cells"),
        (|rows| rows[4] = "1...".into(), "row 5 has 4 cells"),
        (|rows| rows[4] = "1.k......".into(), "\"k\" in r5c3"),
        (|rows| rows[4] = "1 . 23 . . . . . .".into(), "pencil marks"),
    ];
    for ((damage, cause), gap) in damages
        .into_iter()
        .cartesian_product(["\n\n", "\nNext\n", "\n====\n"])
    {
        let mut grids = PUZZLES[..3].iter().map(|puzzle| rows(puzzle)).collect_vec();
        damage(&mut grids[1]);
        assert_fault_between(&grids.iter().map(|rows| rows.join("\n")).join(gap), cause);
    }
}

#[test]
fn a_missing_row_in_a_long_run_spoils_only_its_surroundings() {
    let puzzles = PUZZLES.iter().cycle().take(400).collect_vec();
    let mut lines = puzzles.iter().flat_map(|puzzle| rows(puzzle)).collect_vec();
    lines.remove(9 * 50 + 4);
    let found = readings(&read(lines.join("\n")));
    assert_eq!(found.len(), puzzles.len());
    let spoiled = found
        .iter()
        .zip(puzzles)
        .filter(|(found, puzzle)| found != puzzle)
        .collect_vec();
    assert!((1..=4).contains(&spoiled.len()), "{spoiled:?}");
    assert!(spoiled.iter().all(|(found, _)| found.starts_with('!')));
}

#[test]
fn a_fault_points_at_the_text_as_it_was_written() {
    let mut lines = rows(&PUZZLES[0]);
    lines[2] = "│１…ö…２│".into();
    let [record] = read(format!("Title\n{}", lines.join("\r\n")))
        .try_into()
        .unwrap();
    let fault = record.content.unwrap_err();
    assert_eq!((record.line, fault.line), (2, 4));
    assert_eq!((&fault.excerpt, fault.spot), (&lines[2], Some(3..4)));
}

#[test]
fn a_grid_with_spaces_for_blanks_and_no_frame_is_a_fault() {
    type Writer = fn(&str) -> String;
    let writers: [Writer; 4] = [
        |row| row.into(),
        |row| row.trim().into(),
        |row| row.chars().join(" "),
        |row| [&row[..3], &row[3..6], &row[6..]].join("|"),
    ];
    let [first, last] = [0, 2].map(|index| rows(&PUZZLES[index]).join("\n"));
    for (puzzle, write) in PUZZLES.iter().cartesian_product(writers) {
        let grid = rows(&puzzle.replace('.', " "))
            .iter()
            .map(|row| write(row))
            .join("\n");
        assert_fault_between(&format!("{first}\n\n{grid}\n\n{last}"), "spaces for blanks");
    }
    let numbers = (11..40).join("\n");
    assert_eq!(
        readings(&read(format!("{numbers}\n\n{first}"))),
        PUZZLES[..1]
    );
}
