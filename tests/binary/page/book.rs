//! The book that `print` makes.

use serde_json::json;

use super::browser::{Browser, Printout};
use super::*;

#[test]
fn a_book_prints_with_numbers_levels_and_the_answers_at_the_back() {
    let Some(browser) = Browser::chromium() else {
        return;
    };
    let input = format!(
        "{X_WING} # <i>Monday\n{ALS_XZ}\n{}",
        format!("{FORCING_CHAIN}\n").repeat(11)
    );
    let options = ["print", "--per-page=6", "--no-rules", "--jobs=3"];
    let Printout { pages, size, .. } = browser.print(&sudoku(&options, &input));
    let digits = |grid: &str| grid.trim().replace('.', "");
    assert_eq!((pages.len(), size), (3 + 2, [595, 842]));
    let first = format!("1<i>MondayHard{}2Expert{}", digits(X_WING), digits(ALS_XZ));
    assert!(pages[0].starts_with(&first), "{}", pages[0]);
    assert_eq!(pages[2], format!("13Extreme{}Page3", digits(FORCING_CHAIN)));
    assert_eq!(
        pages[4],
        format!(
            "Answer13{}Page5",
            digits(&sudoku(&["solve"], FORCING_CHAIN))
        )
    );

    let options = [
        "print",
        "--paper=letter",
        "--title=Tom & <Ann>",
        "--no-answers",
        "--per-page=12",
    ];
    let Printout { pages, size, .. } = browser.print(&sudoku(&options, &input));
    assert_eq!((pages.len(), size), (1 + 2, [612, 792]));
    assert_eq!(pages[0], "Tom&<Ann>13puzzles");
}

#[test]
fn a_book_of_mixed_sizes_states_each_puzzles_digits_and_rules_in_both_browsers() {
    let cage = json!({"cages": [{"sum": 3, "cells": ["r1c1", "r1c2"]}]});
    let sixteen = (0..256).map(|it| (it / 16 * 4 + it / 64 + it % 16) % 16);
    let sixteen = String::from_iter(sixteen.map(|it| char::from(b"123456789ABCDEFG"[it])));
    let puzzles = [
        with_rules(SIX_BY_SIX, json!({})),
        with_rules(&format!("..{}", &sixteen[2..]), cage),
        with_rules(X_WING, json!({})),
        with_rules("12..43....12..43", json!({})),
    ];
    let book = sudoku(&["print"], &puzzles.join("\n"));
    let stated = [
        (0, "Put 1–6 once in every row, column and box."),
        (0, "Put 1–9 and A–G once in every row, column and box."),
        (0, "Count A=10, B=11 … G=16."),
        (1, "Put 1–9 once"),
        (1, "Put 1–4 once"),
        (2, "Answer 4"),
    ];
    for browser in Browser::both() {
        let pages = browser.print(&book).pages;
        assert_eq!(pages.len(), 3, "{pages:?}");
        for (page, words) in stated {
            assert!(pages[page].contains(&squeezed(words)), "{words}: {pages:?}");
        }
    }
}

#[test]
fn sums_keep_clear_of_an_answers_digits_and_rules_of_the_next_grid() {
    let Some(browser) = Browser::chromium() else {
        return;
    };
    let killers = sudoku(
        &[
            "generate",
            "--rules=killer,diagonal",
            "--level=beginner",
            "--seed=1",
        ],
        "",
    );
    let book = sudoku(&["print", "--per-page=12"], &killers.repeat(12));
    let scenario = "
        const context = new OffscreenCanvas(1, 1).getContext('2d');
        const ink = (text, lowered) => {
          context.font = getComputedStyle(text).font;
          const { actualBoundingBoxAscent: up, actualBoundingBoxDescent: down } = context.measureText(text.textContent);
          const y = Number(text.getAttribute('y')) + lowered;
          return { top: y - up, bottom: y + down };
        };
        const answer = one('.answers .board');
        const lowered = one('.digits', answer).transform.baseVal[0].matrix.f;
        const highest = Math.min(...all('.sums text', answer).map(it => ink(it, 0).bottom));
        const gap = ink(one('.digits text', answer), lowered).top - highest;
        const figures = all('figure', one('section'));
        const below = figures.map(it => it.getBoundingClientRect().bottom - one('p', it).getBoundingClientRect().bottom);
        return [gap > 1, below.every(it => it > -1)]";
    assert_eq!(
        browser.run(&[&book], DESKTOP, scenario),
        json!([true, true])
    );
}

#[test]
fn a_puzzle_without_one_solution_is_named_and_left_out() {
    let ran = crate::sudoku(&["print"], format!("{:.<81}\n{X_WING}\n", "12"));
    let message = ran.err;
    assert_eq!((ran.code, ran.out.matches("<svg").count()), (2, 2));
    assert!(
        message.contains("line 1: left out of the book: it has more than one"),
        "{message}"
    );
}
