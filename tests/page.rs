//! The walkthrough page, as a browser shows it.

#[path = "page/browser.rs"]
mod browser;

use std::collections::BTreeSet;

use assert_cmd::cargo::cargo_bin_cmd;
use browser::Browser;
use serde_json::{Value, json};

const X_WING: &str =
    ".....7...2.6..8....9..6.4.......35...4..7.8.1...1..69.35....96.4...9...2..9..2...";
const GROUPED_AIC: &str =
    ".84........14.2.7....3.....1..6..3.295..2...84...8...5......6.9.....752...6......";
const ALS_XZ: &str =
    "5.....82......1.54...3.....2.3...........4.1.1....57.3..6..7......6.8.9.9.54..1..";
const FORCING_CHAIN: &str =
    "...64........57.28..5.81...6.......3.98.3.16..5.1...72..25....6.......49..4...7..";
const SIX_BY_SIX: &str = "....25.1.3..3.4.....2.4.....3.6....2";

const PHONE: u32 = 320;
const DESKTOP: u32 = 1280;

fn trace(input: &str, options: &[&str]) -> String {
    let mut command = cargo_bin_cmd!("sudoku");
    command.arg("trace").args(options).write_stdin(input);
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

fn page(input: &str) -> String {
    trace(input, &["--format=html"])
}

fn steps(puzzle: &str, options: &[&str]) -> Vec<Value> {
    let line = trace(puzzle, &[options, &["--format=json"]].concat());
    let mut record: Value = serde_json::from_str(&line).unwrap();
    serde_json::from_value(record["steps"].take()).unwrap()
}

/// The numbers of the steps whose technique is wanted.
fn numbers(puzzle: &str, is_wanted: impl Fn(&str) -> bool) -> Vec<usize> {
    let numbered = (1..).zip(steps(puzzle, &[]));
    let wanted = numbered.filter(|(_, step)| is_wanted(step["technique"].as_str().unwrap()));
    wanted.map(|(number, _)| number).collect()
}

/// A script's first line, which picks the first step of this technique.
fn picking(puzzle: &str, technique: &str) -> String {
    let number = numbers(puzzle, |it| it == technique)[0];
    format!("all('.title')[{number}].click();")
}

/// A step's placements or eliminations, as the driver names them.
fn names(effects: &Value) -> BTreeSet<String> {
    let name = |it: &Value| format!("{}={}", it["cell"].as_str().unwrap(), it["digit"]);
    effects.as_array().unwrap().iter().map(name).collect()
}

#[test]
fn every_step_is_drawn_on_the_position_that_the_trace_has_reached() {
    let Some(browser) = Browser::find() else {
        return;
    };
    for (puzzle, size) in [(FORCING_CHAIN, "--size=9"), (SIX_BY_SIX, "--size=6")] {
        let scenario = "return atEachStep(() =>
            ['.digits text', '.candidates text', '[data-role=placed]', '[data-role=removed]']
            .map(drawn))";
        let seen = browser.run(&trace(puzzle, &["--format=html", size]), DESKTOP, scenario);
        let seen: Vec<[BTreeSet<String>; 4]> = serde_json::from_value(seen).unwrap();
        let [mut digits, mut candidates, ..] = seen[0].clone();
        assert_eq!(digits.len(), puzzle.matches(char::is_numeric).count());
        for (step, seen) in steps(puzzle, &[size]).iter().zip(&seen[1..]) {
            let [placed, removed] = ["placements", "eliminations"].map(|it| names(&step[it]));
            assert_eq!(seen.each_ref(), [&digits, &candidates, &placed, &removed]);
            candidates = &candidates - &(&placed | &removed);
            digits.extend(placed);
        }
        assert_eq!((digits.len(), candidates.len()), (puzzle.len(), 0));
        assert_eq!(seen.last().unwrap()[..2], [digits, candidates]);
    }
}

#[test]
fn keys_and_buttons_move_through_the_steps() {
    let Some(browser) = Browser::find() else {
        return;
    };
    let seen = browser.run(
        &page(X_WING),
        DESKTOP,
        "const keys = ['ArrowLeft', 'ArrowRight', 'ArrowRight', 'ArrowLeft', 'End'].map(it => press(it));
         const modified = press('ArrowRight', { altKey: true });
         const buttons = ['next', 'last', 'next', 'back', 'first'].map(it => click(`[data-move=${it}]`));
         one('.title').focus();
         const inList = ['End', 'ArrowUp', 'Home', 'ArrowDown'].map(it => press(it));
         const isFocused = page.activeElement === one('.current .title');
         const fromScore = click('.score tr:last-child button');
         return [{ keys, modified, buttons, inList, isFocused, fromScore }, ...texts('[role=status]')]",
    );
    let steps = steps(X_WING, &[]);
    let (end, x_wing) = (steps.len() + 1, numbers(X_WING, |it| it == "x-wing")[0]);
    let expected = json!({
        "keys": [0, 1, 2, 1, 1],
        "modified": 1,
        "buttons": [2, end, end, end - 1, 0],
        "inList": [end, end - 1, 0, 1],
        "isFocused": true,
        "fromScore": x_wing,
    });
    assert_eq!(seen[0], expected);
    let [spoken, sentence] = [&seen[1], &steps[x_wing - 1]["text"]].map(|it| it.as_str().unwrap());
    assert!(spoken.contains(sentence), "{spoken}");
}

#[test]
fn singles_can_be_skipped() {
    let Some(browser) = Browser::find() else {
        return;
    };
    let seen = browser.run(
        &page(X_WING),
        DESKTOP,
        "click('.skip');
         const stops = visible('.title').slice(1).map(() => press('ArrowRight'));
         click('.skip');
         return [stops, press('ArrowLeft')]",
    );
    let last = steps(X_WING, &[]).len();
    let mut stops = numbers(X_WING, |it| !it.ends_with("-single"));
    stops.push(last + 1);
    assert_eq!(seen, json!([stops, last]));
}

#[test]
fn a_fish_shows_its_lines_and_corners() {
    let Some(browser) = Browser::find() else {
        return;
    };
    let scenario = picking(X_WING, "x-wing")
        + "return ['.base .outline', '.cover .outline', '.mark.body', '.link']
           .map(it => visible(`.board ${it}`).length).concat(texts('.legend li'))";
    assert_eq!(
        browser.run(&page(X_WING), DESKTOP, &scenario),
        json!([
            2,
            2,
            4,
            0,
            "pattern",
            "removed",
            "where it lies",
            "where it acts"
        ])
    );
}

#[test]
fn a_chain_alternates_solid_and_dashed_arrows_and_unfolds() {
    let Some(browser) = Browser::find() else {
        return;
    };
    let scenario = picking(GROUPED_AIC, "grouped-aic")
        + "const dashed = visible('.board .shaft').map(it => getComputedStyle(it).strokeDasharray != 'none');
           const hasGroup = visible('.board .group').length > 0;
           Object.assign(one('.unfold input'), { value: 2 }).dispatchEvent(new Event('input'));
           return [dashed.slice(0, 4), hasGroup, visible('.board .head').length]";
    assert_eq!(
        browser.run(&page(GROUPED_AIC), DESKTOP, &scenario),
        json!([[false, true, false, true], true, 2])
    );
}

#[test]
fn almost_locked_sets_are_outlined_and_lettered() {
    let Some(browser) = Browser::find() else {
        return;
    };
    let scenario = picking(ALS_XZ, "als-xz")
        + "return [visible('.board .set .outline').length, ...new Set(texts('.board .set text'))]";
    let seen = browser.run(&page(ALS_XZ), DESKTOP, &scenario);
    assert_eq!(seen, json!([2, "A", "B"]));
}

#[test]
fn nothing_overflows_a_phone() {
    let Some(browser) = Browser::find() else {
        return;
    };
    let page = page(&format!("{FORCING_CHAIN} # {}\n", "W".repeat(150)));
    let scenario = "const inList = () => one('.steps').scrollWidth - one('.steps').clientWidth;
        return [...new Set(atEachStep(() => overflow() + inList()))]";
    assert_eq!(browser.run(&page, PHONE, scenario), json!([0]));
}

#[test]
fn each_record_has_its_own_walk_and_users_text_stays_text() {
    let Some(browser) = Browser::find() else {
        return;
    };
    let label = "</script><b id=injected>Tom & 'Ann'</b><!--";
    let [clash, open] = ["11", "12"].map(|start| format!("{start:.<81}"));
    let broken = X_WING.replacen('.', "<", 1);
    let seen = browser.run(
        &page(&format!(
            "{X_WING} # {label}\n{broken}\n{clash}\n{open}\n{ALS_XZ}\n"
        )),
        DESKTOP,
        "const articles = all('article');
         press('ArrowRight');
         articles[4].scrollIntoView();
         press('ArrowRight'); press('ArrowRight');
         return {
           label: one('h2').textContent, injected: all('#injected').length,
           flaws: texts('.flaw').map(it => it.split(/[:.]/)[0]),
           boards: articles.map(it => all('.board', it).length),
           positions: [articles[0], articles[2], articles[4]].map(current),
         }",
    );
    let expected = json!({
        "label": label,
        "injected": 0,
        "flaws": ["Not a puzzle", "No solution", "More than one solution"],
        "boards": [1, 0, 1, 3, 1],
        "positions": [1, 0, 2],
    });
    assert_eq!(seen, expected);
}

#[test]
fn without_scripts_the_first_grid_and_every_sentence_show() {
    let Some(browser) = Browser::find() else {
        return;
    };
    let inert = page(X_WING).replace("<script", "<script type=text/plain");
    let seen = browser.run(
        &inert,
        PHONE,
        "return [drawn('.digits text').length, visible('.controls').length, overflow(),
           visible('[data-drawing] p:first-child').map(it => it.textContent)]",
    );
    let steps = steps(X_WING, &[]);
    let sentences: Vec<_> = steps.iter().map(|step| &step["text"]).collect();
    let givens = X_WING.matches(char::is_numeric).count();
    assert_eq!(seen, json!([givens, 0, 0, sentences]));
}

#[test]
fn the_page_is_small_and_names_nothing_to_load() {
    let page = page(ALS_XZ);
    assert!(page.len() < 150_000, "{} bytes", page.len());
    for loader in ["src=", "<link", "@import", "fetch("] {
        assert!(!page.contains(loader), "{loader}");
    }
}
