//! A page of many records, some of them wrong.

use std::collections::BTreeSet;

use serde_json::json;

use super::browser::Browser;
use super::*;

#[test]
fn puzzles_have_an_index_addresses_and_the_keys_while_they_are_in_view() {
    let Some(browser) = Browser::chromium() else {
        return;
    };
    let input = format!(
        "{X_WING} # Monday\n{ALS_XZ} # Tuesday\n{}",
        format!("{X_WING}\n").repeat(10)
    );
    let scenario = "
        const article = (number) => all('article')[number - 1];
        const state = () => [frame.contentWindow.location.hash, page.title];
        const index = all('nav a').slice(0, 3).map(it => [...it.children].map(it => it.textContent));
        const isLazy = all('.board', article(12)).length == 0;

        article(1).scrollIntoView();
        await until(() => one('.title', article(1)));
        const title = all('.title', article(1))[3];
        title.focus();
        title.click();
        article(2).scrollIntoView();
        press('ArrowRight');
        const positions = [1, 2].map(it => current(article(it)));

        all('nav a')[8].click();
        await until(() => one('.title', article(9)) && isInSight(one('.board', article(9))));
        one('.score tr:last-child button', article(9)).click();
        const before = state();
        await reload();
        const after = [current(article(9)), isInSight(one('.board', article(9))), ...state()];
        return { index, isLazy, positions, before, after }";
    let step = numbers(X_WING, |it| it == "x-wing")[0];
    let address = format!("#puzzle-9-step-{step}");
    let title = format!("line 9 · {step}. X-Wing · Sudoku walkthrough");
    let expected = json!({
        "index": [["1", "Monday", "X-Wing"], ["2", "Tuesday", "ALS-XZ"], ["3", "line 3", "X-Wing"]],
        "isLazy": true,
        "positions": [3, 1],
        "before": [address, title],
        "after": [step, true, address, title],
    });
    assert_eq!(
        browser.run(&[&page(&input, &[])], DESKTOP, scenario),
        expected
    );
}

#[test]
fn the_index_finds_every_technique_and_a_search_keeps_to_its_puzzle() {
    let Some(browser) = Browser::chromium() else {
        return;
    };
    let puzzles = [X_WING, ALS_XZ, GROUPED_AIC, X_WING];
    let scenario = "
        const hash = () => frame.contentWindow.location.hash;
        const chips = all('.techniques button');
        const techniques = chips.map(it => it.firstChild.textContent).sort();
        const fish = chips.find(it => it.firstChild.textContent == 'X-Wing');
        const listed = [1, 2].map(() => (fish.click(), visible('nav a').map(it => it.hash)));

        // As a search does it: the find is put in the middle, where most of the next grid shows.
        const article = all('article')[1];
        one('.score tbody tr:last-child', article).scrollIntoView({ block: 'center' });
        await until(() => hash().startsWith('#puzzle'));
        const found = hash();
        press('ArrowRight');
        const moved = [hash(), isInSight(one('.board', article))];

        // A find that is in view already is only selected.
        const row = one('.score tbody tr:last-child', article);
        row.scrollIntoView();
        await until(() => hash() == '#puzzle-3');
        page.getSelection().selectAllChildren(one('th', row));
        await until(() => hash() != '#puzzle-3');
        return { techniques, listed, found, moved, selected: hash() }";
    let used = puzzles.iter().flat_map(|puzzle| steps(puzzle, &[]));
    let used = BTreeSet::from_iter(used.map(|step| step["technique"].to_string()));
    let all = sudoku(&["techniques", "--format=json"], "");
    let all = all
        .lines()
        .map(|it| serde_json::from_str::<Value>(it).unwrap());
    let names = all.filter(|it| used.contains(&it["id"].to_string()));
    let names = BTreeSet::from_iter(names.map(|it| it["name"].as_str().unwrap().to_owned()));
    let fish = (1..).zip(puzzles).filter_map(|(number, puzzle)| {
        let step = *numbers(puzzle, |it| it == "x-wing").first()?;
        Some(format!("#puzzle-{number}-step-{step}"))
    });
    let expected = json!({
        "techniques": names,
        "listed": [Vec::from_iter(fish), ["#puzzle-1", "#puzzle-2", "#puzzle-3", "#puzzle-4"]],
        "found": "#puzzle-2",
        "moved": ["#puzzle-2-step-1", true],
        "selected": "#puzzle-2-step-1",
    });
    let page = page(&(puzzles.join("\n") + "\n"), &[]);
    assert_eq!(browser.run(&[&page], DESKTOP, scenario), expected);
}

#[test]
fn one_puzzle_prints_alone() {
    let Some(browser) = Browser::chromium() else {
        return;
    };
    let input = format!("{ALS_XZ} # Monday\n{X_WING} # Tuesday\n{ALS_XZ} # Wednesday\n");
    // The test prints, so the button need not.
    let click = "<head><script>print = () => {}; \
        onload = () => document.querySelectorAll('.header-links button')[1].click()</script>";
    let pages = browser
        .print(&page(&input, &[]).replacen("<head>", click, 1))
        .pages;
    assert!(pages[0].contains("2.Tuesday"), "{}", pages[0]);
    let printed = pages.concat();
    assert!(printed.contains("thebases"), "{printed}");
    assert!(!printed.contains("Monday") && !printed.contains("Wednesday"));
}

#[test]
fn wrong_puzzles_show_their_faults_and_users_text_stays_text() {
    let Some(browser) = Browser::chromium() else {
        return;
    };
    let label = "</noscript></script><b id=injected>Tom & 'Ann'</b><!--";
    let [clash, open, no_digit] =
        ["11", "12", ".12345678.........9"].map(|start| format!("{start:.<81}"));
    let broken = X_WING.replacen('7', "<", 1);
    let input = format!("{X_WING} # {label}\n{broken}\n{clash}\n{open}\n{no_digit}\n");
    let scenario = "
        const articles = all('article');
        for (const article of articles) {
          article.scrollIntoView();
          await until(() => !one('noscript', article));
        }
        return {
          label: one('h2 bdi').textContent, injected: all('#injected').length,
          flaws: texts('.flaw').map(it => it.split(/[:.]/)[0]),
          line: [texts('pre'), texts('pre mark')],
          boards: articles.map(it => all('.board', it).length),
          broken: articles.map(it => all('.board .broken', it).map(cellAt)),
        }";
    let expected = json!({
        "label": label,
        "injected": 0,
        "flaws": ["Not a puzzle", "No solution", "More than one solution", "No solution"],
        "line": [[broken], ["<"]],
        "boards": [1, 0, 1, 3, 1],
        "broken": [[], [], ["r1c1", "r1c2"], [], ["r1c1"]],
    });
    assert_eq!(
        browser.run(&[&page(&input, &[])], DESKTOP, scenario),
        expected
    );
}

#[test]
fn input_without_a_puzzle_gets_a_page_that_says_why() {
    let short = page("", &[&X_WING[1..], "--color=always"]);
    assert!(short.contains("80 cells") && short.ends_with("</html>\n") && !short.contains('\x1b'));
    let slip = page("", &[&X_WING.replacen('7', "<", 1)]);
    assert!(slip.contains("<pre>.....<mark>&#60;</mark>...2"), "{slip}");
    assert!(page("Nothing here.\n", &[]).contains("No puzzle could be read"));
}
