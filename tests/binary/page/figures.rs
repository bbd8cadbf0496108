//! The figures of lines, dots and other clues. A cell is 100 wide, from the top left corner.

use serde_json::json;

use super::browser::Browser;
use super::*;

/// A clue's rule, its numbers and its cells.
type Clue<'a> = (&'a str, &'a [u16], &'a str);

fn puzzle(clues: &[Clue]) -> String {
    let clue = |&(rule, numbers, cells): &Clue| json!({"rule": rule, "numbers": numbers, "cells": Vec::from_iter(cells.split(' '))});
    let clues = Vec::from_iter(clues.iter().map(clue));
    with_rules(&".".repeat(81), json!({"clues": clues}))
}

/// Asserts that the picture of these clues has each part, and returns it.
fn assert_drawn(clues: &[Clue], parts: &[&str]) -> String {
    let svg = sudoku(&["print", "--format=svg"], &puzzle(clues));
    for part in parts {
        assert!(svg.contains(part), "no `{part}` in {svg}");
    }
    svg
}

#[test]
fn each_figure_stands_where_its_clue_does_and_its_rule_is_stated_once() {
    let clues: [Clue; _] = [
        ("thermo", &[], "r1c1 r1c2 r2c3"),
        ("thermo", &[], "r9c1 r9c2"),
        ("arrow", &[], "r3c1 r3c2 r3c3"),
        ("even", &[], "r4c1"),
        ("black-dot", &[], "r5c1 r5c2"),
        ("v", &[], "r6c1 r7c1"),
        ("greater-than", &[], "r5c6 r5c5"),
        ("quadruple", &[1, 2, 3], "r7c7"),
        ("sum", &[20], "r1c7 r1c8 r2c8"),
        ("sum", &[11], "r9c7 r9c8 r9c9"),
    ];
    let parts = [
        r#"d="M50 50L150 50L250 150M50 850L150 850""#,
        r#"<circle cx="50" cy="50" r="40""#,
        // The shaft starts on the ring.
        "M92 250L150 250L244 250",
        r#"<rect x="15" y="315""#,
        r##"<circle cx="100" cy="450" r="11" class="rim" fill="#000""##,
        r#"<text x="50" y="611" font-size="30">V<"#,
        // The sign points left, at the smaller digit.
        "L493 450L",
        r#"<circle cx="700" cy="700""#,
        ">1 2</text>",
        r#"<text x="436" y="18">20+<"#,
        // A box's length from the edge is written outside, as in a frame Sudoku.
        r#"<text x="938" y="861" font-size="30">11+<"#,
    ];
    let svg = assert_drawn(&clues, &parts);
    assert_eq!(svg.matches("Digits rise along a thermometer").count(), 1);
}

#[test]
fn lines_that_meet_can_be_told_apart_without_color() {
    let whisper: Clue = ("whisper", &[5], "r1c1 r1c2 r1c3");
    assert!(!assert_drawn(&[whisper], &[]).contains("stroke-dasharray=\"0"));
    let on_top = [
        r#"stroke-width="15" d="M150 50L250 50L350 50""#,
        "stroke-dasharray=\"0",
    ];
    assert_drawn(&[whisper, ("renban", &[], "r1c2 r1c3 r1c4")], &on_top);

    // Rules of one color differ by a stripe, or by their width.
    let blue: [Clue; _] = [
        ("region-sum", &[], "r1c3 r1c4"),
        ("modular", &[], "r2c1 r2c2 r2c3"),
    ];
    assert_drawn(&blue, &["stroke-dasharray=\"0"]);
    let zipper = [r##"stroke="#e3a2ec" stroke-width="15" d="M50 50L150 50L250 50""##];
    assert_drawn(&[("zipper", &[], "r1c1 r1c2 r1c3")], &zipper);

    // Two renbans that share an end are not one, though two whispers might as well be.
    let [one, other] = ["r1c1 r1c2", "r1c2 r2c2"];
    let apart = ["M50 50L122 50", "M150 78L150 150"];
    assert_drawn(&[("renban", &[], one), ("renban", &[], other)], &apart);
    let leap = [
        "M50 50L50 50M250 50L350 50",
        r#"stroke-width="5" d="M50 50L250 50""#,
    ];
    assert_drawn(&[("renban", &[], "r1c1 r1c3 r1c4")], &leap);
    let joined = ["M50 50L150 50M150 50L150 150"];
    assert_drawn(&[("whisper", &[5], one), ("whisper", &[5], other)], &joined);
}

#[test]
fn marks_that_would_cover_each_other_make_way() {
    let pair = "r1c1 r1c2";
    let side_by_side = [r#"cx="100" cy="36""#, r#"cx="100" cy="64""#];
    assert_drawn(&[("white-dot", &[], pair), ("v", &[], pair)], &side_by_side);

    // The second sum goes to the bottom right corner of its own outline.
    let sums: [Clue; _] = [("sum", &[9], "r2c2 r2c3"), ("sum", &[8], "r2c2 r3c2")];
    assert_drawn(&sums, &[r#"x="76" y="90">9+<"#, r#"x="113" y="207">8+<"#]);

    // Both would stand above column 1, so the column's number, which may count from there, goes
    // further up.
    let outside: [Clue; _] = [
        ("sandwich", &[12], "r1c1 r2c1"),
        ("little-killer", &[40], "r1c2 r2c3"),
    ];
    assert_drawn(
        &outside,
        &[
            r#"x="50" y="-101" font-size="42">12<"#,
            r#"viewBox="-117 -117 770 "#,
        ],
    );
}

#[test]
fn a_steps_marks_stand_on_their_candidates_whatever_is_around_the_grid() {
    let Some(browser) = Browser::chromium() else {
        return;
    };
    let clues = json!([
        {"rule": "sandwich", "numbers": [0], "cells": ["r9c1", "r8c1"]},
        {"rule": "little-killer", "numbers": [9], "cells": ["r1c2", "r2c1"]},
        {"rule": "thermo", "cells": ["r5c5", "r5c6"]},
        {"rule": "white-dot", "cells": ["r5c5", "r6c5"]},
    ]);
    let puzzle = with_rules(
        &format!("{:.<81}", "...12345"),
        json!({"clues": clues, "cages": [{"sum": 3, "cells": ["r9c8", "r9c9"]}]}),
    );
    let scenario = "
        const box = (it) => it.getBoundingClientRect();
        const middle = (it) => [box(it).x + box(it).width / 2, box(it).y + box(it).height / 2];
        const board = one('.walk > .board');
        const isInside = (it) => box(it).top >= box(board).top && box(it).bottom <= box(board).bottom + 1;
        click('[data-move=next]');
        const places = all('.candidates [data-look]').map(middle);
        const isOnOne = (mark) => places.some(([x, y]) => Math.hypot(x - middle(mark)[0], y - middle(mark)[1]) < 2);
        const marks = all('.mark:not(.enlarged)', board);
        return [marks.length > 0, marks.every(isOnOne), all('.clue-marks text', board).map(isInside)]";
    let seen = browser.run(&[&page(&puzzle, &[])], DESKTOP, scenario);
    assert_eq!(seen, json!([true, true, [true, true]]));
}
