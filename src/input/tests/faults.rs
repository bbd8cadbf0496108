//! What is nearly a puzzle is a fault with its place and cause, and its neighbors are still read.

use itertools::Itertools;

use super::writers::rows;
use super::{PUZZLES, filled, read, readings, solution};

/// Checks that `text` holds the first puzzle, a fault with this cause, and the third puzzle.
fn assert_fault_between(text: &str, cause: &str) {
    let found = readings(&read(text));
    let is_right = matches!(&found[..], [first, fault, last]
        if [first, last] == [&PUZZLES[0], &PUZZLES[2]] && fault.starts_with('!') && fault.contains(cause));
    assert!(is_right, "{text}\nshould say {cause}: {found:#?}");
}

#[test]
fn a_damaged_line_is_a_fault() {
    let (puzzle, solution) = (&PUZZLES[1], solution(&PUZZLES[1]));
    let short = &puzzle[1..];
    for (line, cause) in [
        (short.to_owned(), "80 cells"),
        (format!("{puzzle}4"), "82 cells"),
        (format!("é{short}"), "\"é\" in r1c1"),
        (format!("7 {short}"), "80 cells"),
        (format!("{short},{solution}"), "80 cells"),
        (format!("2,,{solution}"), "no puzzle"),
        (rows(short).join(" "), "80 cells"),
        (format!("7 {}", rows(short).join(" ")), "80 cells"),
        (short.chars().join(","), "80 cells"),
        (short.replace('.', " "), "80 cells"),
        (puzzle[..40].to_owned(), "40 cells"),
        ("12.4..1.2..3...7".to_owned(), "16 cells"),
        ("53..7....".to_owned(), "9 cells"),
        ("nan".to_owned(), "no puzzle"),
        ("#N/A".to_owned(), "no puzzle"),
        ("\"\"".to_owned(), "no puzzle"),
        ("{}".to_owned(), "no puzzle"),
        (
            "sclN4IglgJiBcAEIEMQBp4GMCmAbLBnGsA2oaAG4JYC".to_owned(),
            "no puzzle",
        ),
        ("2_4~R1C8_1~R2C3_5".to_owned(), "lacks its start"),
        (format!("4,30026E+78;{solution}"), "spreadsheet"),
        (format!("{puzzle} {}", PUZZLES[3]), "two different puzzles"),
        (
            format!(":0000:x:{puzzle}:436 40:::"),
            "\"40\" is not a candidate",
        ),
        (format!(":0000:x:{short}::::"), "80 cells"),
        ("213456789".repeat(81), "out of place"),
        (format!("{{\"puzzle\": \"{short}"), "broken JSON"),
        (
            format!("{{\"puzzle\": \"\", \"full\": \"{solution}\"}}"),
            "no puzzle",
        ),
        (format!("{{\"solution\": \"{solution}\"}}"), "no puzzle"),
    ] {
        let object = |puzzle| format!("{{\"puzzle\": \"{puzzle}\"}}");
        assert_fault_between(
            &format!("{}\n{line}\n{}", PUZZLES[0], object(&PUZZLES[2])),
            cause,
        );
    }
}

#[test]
fn a_damaged_item_is_a_fault() {
    for (template, cause) in [
        ("id,puzzle,solution\n1,A,\n2,,S\n3,C,", "no puzzle"),
        ("id,x,solution\n1,A,\n2,,S\n3,C,", "no puzzle"),
        ("id,puzzle\n1,A\n2\n3,C", "no puzzle"),
        ("puzzle,note\nA,\nB,\"open\nC,\"closed\"", "never closed"),
        ("[\"A\", null, \"C\"]", "no puzzle"),
        (
            r#"{"puzzle": {"0": "A", "1": null, "2": "C"}}"#,
            "no puzzle",
        ),
        ("[\"A\", \"4.3e+78\", \"C\"]", "spreadsheet"),
        (
            "{\"puzzle\": \"A\"}\n{\"puzzle\" \"B\"}\n{\"puzzle\": \"C\"}",
            "broken JSON",
        ),
        (
            "{\"puzzle\": \"A\"}\n[1, 2]\n{\"puzzle\": \"C\"}",
            "no puzzle",
        ),
        (
            "<set><item><grid>A</grid></item><item/><item><grid>C</grid></item></set>",
            "no puzzle",
        ),
        (
            "<set><game data='A'/><game data='B/><game data='C'/></set>",
            "broken XML",
        ),
        (
            "<opensudoku><game data='A'/><game data=''/><game data='C'/></opensudoku>",
            "no puzzle",
        ),
    ] {
        assert_fault_between(&filled(template), cause);
    }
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
fn no_broken_object_or_section_swallows_the_lines_after_it() {
    let [one, two, three] = [0, 1, 2].map(|index| PUZZLES[index].as_str());
    for (middle, faults) in [
        ("{\"puzzle\": \"53", 1),
        ("[Puzzle]\n[Notes]", 0),
        ("[Puzzle]", 0),
    ] {
        let readings = readings(&read(format!("{one}\n{middle}\n{two}\n{three}\n")));
        let puzzles: Vec<_> = readings
            .iter()
            .filter(|text| !text.starts_with('!'))
            .collect();
        assert_eq!(puzzles, [one, two, three], "{middle}");
        assert_eq!(readings.len(), 3 + faults, "{middle}");
    }
}

#[test]
fn a_mangled_record_between_good_ones_is_not_taken_for_prose() {
    let [one, two, three] = [0, 1, 2].map(|index| PUZZLES[index].as_str());
    let in_rows = |puzzle: &str, gap| super::writers::rows(puzzle).join(gap);
    for text in [
        format!("{one}\n{}\n{three}\n", &two[..20]),
        format!("{one}\n{}\n{three}\n", &in_rows(two, " ")[..39]),
        format!(
            "{one}\n\n{}\n\n{three}\n",
            in_rows(&two.replace('.', "o"), "\n")
        ),
        format!("puzzle,note\n{one},a\n#VALUE!,b\n{three},c\n"),
    ] {
        let readings = readings(&read(text.as_str()));
        assert!(
            matches!(&readings[..], [a, b, c] if a == one && b.starts_with('!') && c == three),
            "{text}: {readings:?}"
        );
    }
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

#[test]
fn a_date_does_not_make_up_for_a_missing_row() {
    let short = rows(&PUZZLES[1])[1..].join("\n");
    for date in ["1.12.2024", "2024-01-5"] {
        assert_fault_between(
            &format!("{}\n{date}\n{short}\n{}", PUZZLES[0], PUZZLES[2]),
            "8 rows",
        );
    }
}

#[test]
fn a_damaged_json_document_keeps_only_the_records_before_the_damage() {
    for (template, kept) in [
        (r#"[{"puzzle": "A"}, {"puzzle" "B"}, {"puzzle": "C"}]"#, 1),
        ("{\"puzzles\": [\n \"A\",\n \"B\"\n \"C\"\n]}", 2),
        (
            r#"{"puzzle": "A", "rules": {"variants": ["diagonal",]}, "id": 1}"#,
            0,
        ),
        (
            r#"{"boards": [{"initialBoard": "A"}], "savedGames": [{"currentBoard": "B"},]}"#,
            0,
        ),
    ] {
        let found = readings(&read(filled(template)));
        assert_eq!(found[..found.len() - 1], PUZZLES[..kept], "{template}");
        assert!(
            found[kept].contains("the rest of it was not read"),
            "{found:?}"
        );
    }
}
