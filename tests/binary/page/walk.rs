//! One puzzle's walkthrough.

use std::collections::BTreeSet;
use std::{env, fs};

use serde_json::{Value, json};

use super::browser::{Browser, Printout};
use super::*;

const README_PUZZLE: &str =
    "3.......642...7.8...6..327....4......85.2.74......8....748..5...6.9...171.......4";
const ONLY_NESTED: &[&str] = &["--only=nested-chain", "--no-guess"];

/// Some candidates of the JSON, as the driver names them.
fn names(spots: &Value, is_wanted: impl Fn(&Value) -> bool) -> BTreeSet<String> {
    let name = |it: &Value| format!("{}={}", it["cell"].as_str().unwrap(), it["digit"]);
    let spots = spots.as_array().unwrap().iter();
    spots.filter(|it| is_wanted(it)).map(name).collect()
}

#[test]
fn the_main_walk_works_in_chromium() {
    Browser::chromium().iter().for_each(main_walk);
}

#[test]
fn the_main_walk_works_in_firefox() {
    Browser::firefox().iter().for_each(main_walk);
}

fn main_walk(browser: &Browser) {
    let pages = [
        page(FORCING_CHAIN, &[]),
        page(SIX_BY_SIX, &["--size=6"]),
        page(X_WING, &[]),
        page(NESTED, ONLY_NESTED),
    ];
    let scenario = "
        const positions = () => atEachStep(() =>
          ['.digits text', '.candidates text', '[data-look=placed]', '[data-look=removed]'].map(drawn));
        const nine = positions();
        await visit(2);
        const six = positions();

        await visit(3);
        const keys = ['ArrowLeft', 'ArrowRight', 'ArrowRight', 'ArrowLeft', 'End'].map(it => press(it));
        const modified = press('ArrowRight', { altKey: true });
        const buttons = ['next', 'last', 'next', 'back', 'first'].map(it => click(`[data-move=${it}]`));
        one('.title').focus();
        const inList = ['End', 'ArrowUp', 'Home', 'ArrowDown'].map(it => press(it));
        const isFocused = page.activeElement === one('.current .title');
        const fromScore = click('.score tr:last-child button');
        const [spoken] = texts('[role=status]');
        click('[data-move=first]');
        click('.skip');
        const skipping = visible('.title').slice(1).map(() => press('ArrowRight'));

        await visit(4);
        pick('Nested');
        const lines = all('.current .argument > li').map((_, index) => {
          slide(index + 1);
          const line = one('.argument > [aria-current=true]');
          const marks = ['[data-look]', '[data-look=supposed]', '[data-look=contradiction]'].map(drawn);
          return { text: one('.thought', line).textContent, inSight: isInSight(line), marks,
                   emptied: visible('.board .emptied .outline').length };
        });
        const moves = { keys, modified, buttons, inList, isFocused, fromScore, skipping };
        return { nine, six, moves, spoken, lines }";
    let seen = browser.run(&pages.each_ref().map(String::as_str), DESKTOP, scenario);
    assert_positions_follow(&seen["nine"], FORCING_CHAIN, "--size=9");
    assert_positions_follow(&seen["six"], SIX_BY_SIX, "--size=6");
    assert_moves(&seen["moves"], seen["spoken"].as_str().unwrap());
    assert_each_line_is_told_and_drawn(seen["lines"].as_array().unwrap());
}

fn assert_positions_follow(seen: &Value, puzzle: &str, size: &str) {
    let seen: Vec<[BTreeSet<String>; 4]> = serde_json::from_value(seen.clone()).unwrap();
    let [mut digits, mut candidates, ..] = seen[0].clone();
    assert_eq!(digits.len(), puzzle.matches(char::is_numeric).count());
    for (step, seen) in steps(puzzle, &[size]).iter().zip(&seen[1..]) {
        let [placed, removed] = ["placements", "eliminations"].map(|it| names(&step[it], |_| true));
        assert_eq!(seen.each_ref(), [&digits, &candidates, &placed, &removed]);
        candidates = &candidates - &(&placed | &removed);
        digits.extend(placed);
    }
    assert_eq!((digits.len(), candidates.len()), (puzzle.len(), 0));
    assert_eq!(seen.last().unwrap()[..2], [digits, candidates]);
}

fn assert_moves(seen: &Value, spoken: &str) {
    let steps = steps(X_WING, &[]);
    let (end, x_wing) = (steps.len() + 1, numbers(X_WING, |it| it == "x-wing")[0]);
    let expected = json!({
        "keys": [0, 1, 2, 1, 1],
        "modified": 1,
        "buttons": [2, end, end, end - 1, 0],
        "inList": [end, end - 1, 0, 1],
        "isFocused": true,
        "fromScore": x_wing,
        "skipping": ([numbers(X_WING, |it| !it.ends_with("-single")), vec![end]].concat()),
    });
    assert_eq!(seen, &expected);
    assert!(
        spoken.contains(steps[x_wing - 1]["text"].as_str().unwrap()),
        "{spoken}"
    );
}

fn assert_each_line_is_told_and_drawn(seen: &[Value]) {
    let steps = steps(NESTED, &[ONLY_NESTED, &["--grids"]].concat());
    let step = steps
        .iter()
        .find(|it| it["technique"] == "nested-chain")
        .unwrap();
    let lines = step["argument"].as_array().unwrap();
    assert_eq!(seen.len(), lines.len());
    for (index, (seen, line)) in seen.iter().zip(lines).enumerate() {
        let [text, line] = [&seen["text"], line].map(|it| it.as_str().unwrap());
        assert!(line.ends_with(&format!("({}) {text}", index + 1)), "{line}");
        assert_eq!(seen["inSight"], true, "{line}");
        let drawing = &step["argument_drawings"][index];
        let look = |mark: &Value| &drawing["looks"][mark["role"].as_str().unwrap()];
        let marks = [None, Some("supposed"), Some("contradiction")].map(|wanted| {
            names(&drawing["marks"], |it| {
                wanted.is_none_or(|wanted| look(it) == wanted)
            })
        });
        assert_eq!(seen["marks"], json!(marks), "{line}");
    }
    let has_inner_supposition = seen.iter().any(|it| it["marks"][1][1].is_string());
    let marks_contradiction = seen
        .iter()
        .any(|it| it["marks"][2][0].is_string() || it["emptied"] != 0);
    assert!(has_inner_supposition && marks_contradiction);
}

#[test]
fn fish_chains_and_sets_are_drawn_and_the_readme_shows_a_current_picture() {
    let Some(browser) = Browser::chromium() else {
        return;
    };
    let pages = [X_WING, GROUPED_AIC, ALS_XZ, README_PUZZLE].map(|puzzle| page(puzzle, &[]));
    let scenario = "
        const count = (it) => visible(`.board ${it}`).length;
        pick('X-Wing');
        const fish = ['.base .outline', '.cover .outline', '.mark.body', '.head'].map(count);
        const legend = texts('.walk > .legend li').sort();

        await visit(2);
        pick('Grouped');
        const dashed = visible('.board .shaft').map(it => getComputedStyle(it).strokeDasharray != 'none');
        const chain = [dashed.slice(0, 4), count('.group') > 0, (slide(2), count('.head'))];
        one('.ticks input').focus();
        const afterSlider = -current() + press('ArrowRight');

        await visit(3);
        pick('ALS-XZ');
        const sets = [count('.set .outline'), ...new Set(texts('.board .set text'))];

        await visit(4);
        pick('X-Chain');
        let saved;
        frame.contentWindow.HTMLAnchorElement.prototype.click = function () { saved = this.href; };
        click('.save');
        return [{ fish, chain, afterSlider, sets }, legend, await (await fetch(saved)).text()]";
    let seen = browser.run(&pages.each_ref().map(String::as_str), DESKTOP, scenario);
    let expected = json!({
        "fish": [2, 2, 4, 0],
        "chain": [[false, true, false, true], true, 2],
        "afterSlider": 1,
        "sets": [2, "A", "B"],
    });
    assert_eq!(seen[0], expected);

    let fish = &steps(X_WING, &["--grids"])[numbers(X_WING, |it| it == "x-wing")[0] - 1];
    let legend = fish["drawing"]["legend"].as_object().unwrap().values();
    assert_eq!(
        seen[1],
        json!(BTreeSet::from_iter(legend.map(Value::as_str)))
    );

    let picture = seen[2].as_str().unwrap();
    if env::var_os("REDRAW").is_some() {
        fs::write("docs/step.svg", picture).unwrap();
    }
    let is_current = fs::read_to_string("docs/step.svg").unwrap() == picture;
    assert!(
        is_current,
        "docs/step.svg is out of date: run REDRAW=1 cargo test page::walk"
    );
}

#[test]
fn printing_gives_every_sentence_and_mark() {
    Browser::both().for_each(every_sentence_is_printed);
}

fn every_sentence_is_printed(browser: Browser) {
    let Printout { pages, pixels, .. } =
        browser.print(&page(&format!("{X_WING}\n{ALS_XZ}\n"), &[]));
    let body_of_a_pattern = [0xff, 0xd3, 0x5c];
    assert!(
        pixels.windows(3).any(|it| it == body_of_a_pattern),
        "no marks are printed"
    );
    let printed = pages.concat();
    assert!(
        pages[0].contains(&squeezed(steps(X_WING, &[])[0]["text"].as_str().unwrap())),
        "page 1 is half empty"
    );
    for step in [X_WING, ALS_XZ]
        .into_iter()
        .flat_map(|puzzle| steps(puzzle, &["--grids"]))
    {
        let legend = step["drawing"]["legend"]
            .as_object()
            .into_iter()
            .flat_map(|it| it.values());
        for words in legend.chain([&step["text"]]) {
            assert!(
                printed.contains(&squeezed(words.as_str().unwrap())),
                "{words}"
            );
        }
    }
}

#[test]
fn the_page_is_small_and_names_nothing_to_load() {
    let page = page(ALS_XZ, &[]);
    assert!(page.len() < 200_000, "{} bytes", page.len());
    for loader in ["src=", "<link", "@import", "fetch("] {
        assert!(!page.contains(loader), "{loader}");
    }
}
