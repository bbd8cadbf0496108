//! The walkthrough on a small screen.

use serde_json::json;

use super::browser::Browser;
use super::*;

const PHONE: Screen = (375, 553);

#[test]
fn grid_sentence_and_buttons_fit_a_phone_and_the_text_needs_no_scripts() {
    let Some(browser) = Browser::chromium() else {
        return;
    };
    let page = page(&format!("{FORCING_CHAIN} # {}\n", "W".repeat(150)), &[]);
    let scenario = "
        const faults = [];
        for (const screen of [[375, 553], [667, 331], [320, 568], [1024, 640]]) {
          resize(...screen);
          for (const button of all('.score button')) {
            button.scrollIntoView();
            button.click();
            const inList = one('.steps').scrollWidth - one('.steps').clientWidth;
            const hidden = ['.walk > .board', '.moves', '.current .title'].filter(it => !isInSight(one(it)));
            const sentence = one('.current .detail > p').getBoundingClientRect();
            const shown = Math.min(sentence.bottom, one('.steps').getBoundingClientRect().bottom) - sentence.top;
            const isCut = shown < Math.min(sentence.height, 72) - 1;
            if (overflow() || inList || hidden.length || isCut) faults.push([screen, current(), hidden, shown]);
          }
        }
        resize(320, 568);
        await withoutScripts();
        return [faults, drawn('.digits text').length, visible('.controls').length, overflow(),
          visible('.steps > [data-drawing] p:first-child').map(it => it.textContent)]";
    let steps = steps(FORCING_CHAIN, &[]);
    let sentences: Vec<_> = steps.iter().map(|step| &step["text"]).collect();
    let givens = FORCING_CHAIN.matches(char::is_numeric).count();
    assert_eq!(
        browser.run(&[&page], DESKTOP, scenario),
        json!([[], givens, 0, 0, sentences])
    );
}

#[test]
fn turning_tapping_and_zooming_keep_the_readers_place() {
    let Some(browser) = Browser::chromium() else {
        return;
    };
    let pages = [
        page(
            &format!("{X_WING}\n{X_WING}\n{FORCING_CHAIN}\n{X_WING}\n"),
            &[],
        ),
        page(GROUPED_AIC, &[]),
    ];
    let scenario = "
        const article = all('article')[2];
        all('nav a')[2].click();
        await until(() => one('.title', article) && isInSight(one('.board', article)));
        await redrawn();
        const lines = all('.argument', article).sort((a, b) => a.children.length - b.children.length).at(-1);
        one('.title', lines.closest('.steps > li')).click();
        lines.lastElementChild.click();
        const turned = [];
        for (const screen of [[667, 331], [375, 553]]) {
          resize(...screen);
          await redrawn();
          turned.push([one('.board', article), lines.lastElementChild].map(isInSight));
        }

        await visit(2);
        pick('Grouped');
        await redrawn();
        const list = one('.steps');
        const scrolled = (list.scrollTop += 40, list.scrollTop);
        click('[data-move=down]');
        await redrawn();
        const tapped = [list.scrollTop - scrolled, one('.ticks input').value];

        const board = one('.walk > .board');
        const bounds = board.getBoundingClientRect();
        const shows = (it) => {
          const { left, top, right, bottom } = it.getBoundingClientRect();
          return left >= bounds.left && top >= bounds.top && right <= bounds.right && bottom <= bounds.bottom;
        };
        const names = [1, 2].map(() => {
          board.dispatchEvent(new MouseEvent('click', { clientX: bounds.right - 20, clientY: bounds.bottom - 20 }));
          return all('.names text', board).filter(shows).map(it => it.textContent).join('');
        });
        return { turned, tapped, names }";
    let expected = json!({
        "turned": [[true, true], [true, true]],
        "tapped": [0, "1"],
        "names": ["r5r6r7r8r9c5c6c7c8c9", "r1r2r3r4r5r6r7r8r9c1c2c3c4c5c6c7c8c9"],
    });
    let pages = pages.each_ref().map(String::as_str);
    assert_eq!(browser.run(&pages, PHONE, scenario), expected);
}
