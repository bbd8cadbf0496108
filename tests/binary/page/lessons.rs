//! Each lesson's examples show the forms that its text teaches.

use serde_json::json;

use super::browser::Browser;
use super::*;

/// What each example's heading or sentence must say. A change to a finder can make it offer another
/// step first, which calls for another example.
const FORMS: &[(&str, &[&str])] = &[
    ("naked-pair", &["Example In row", "Locked Pair"]),
    ("skyscraper", &["In column"]),
    ("finned-x-wing", &["Rows", "Sashimi"]),
    (
        "unique-rectangle",
        &["type 1", "type 2", "type 3", "type 4", "type 5", "type 6"],
    ),
    ("bug", &["BUG+1", "type 2"]),
    ("simple-coloring", &["trap", "wrap"]),
    ("3d-medusa", &["trap", "wrap", "emptied cell"]),
    ("x-chain", &["Example If", "loop"]),
    ("aic", &["Example If", "type 2", "loop"]),
    ("grouped-aic", &["r7c1 or r8c1"]),
    ("sue-de-coq", &["Example r"]),
    ("als-xz", &["Example Set", "doubly linked"]),
    ("exocet", &["Example An Exocet has base r5", "mirror"]),
    ("oddagon", &["Bivalue", "Broken Wing"]),
];

#[test]
fn the_examples_show_the_forms_that_are_taught() {
    for (id, forms) in FORMS {
        let lesson = sudoku(&["techniques", id], "");
        let examples = Vec::from_iter(lesson.split("\nExample").skip(1));
        assert_eq!(examples.len(), forms.len(), "{id}");
        for (form, example) in forms.iter().zip(examples) {
            let (told, _) = example.split_once("\n\n").unwrap();
            let is_shown = squeezed(&format!("Example{told}")).contains(&squeezed(form));
            assert!(is_shown, "{id}: no `{form}` in {told}");
        }
    }
}

#[test]
fn a_lessons_examples_share_an_entry_of_the_index_and_each_opens_on_its_step() {
    let Some(browser) = Browser::chromium() else {
        return;
    };
    let page = sudoku(&["techniques", "--format=html", "naked-pair,x-wing"], "");
    let scenario = "
        const opened = [];
        for (const article of all('article')) {
          article.scrollIntoView();
          await until(() => one('.current', article));
          opened.push(one('.current b', article).textContent);
        }
        return [opened, texts('nav bdi')]";
    let expected = json!([
        ["Naked Pair", "Locked Pair", "X-Wing"],
        ["Naked Pair", "X-Wing"]
    ]);
    assert_eq!(browser.run(&[&page], DESKTOP, scenario), expected);
}
