//! Statuses and solutions, with or without steps.

use serde_json::json;

use super::verdict;
use crate::check::{Judgment, Rejection, judge};

const UNIQUE: &str = "1.3.....1";
const SOLUTION: &str = "123312231";
const MULTIPLE: &str = "123......";
const UNSOLVABLE: &str = "1...2...1";

#[test]
fn only_the_true_status_passes_whatever_the_kind() {
    let truths = [
        (UNIQUE, "stuck"),
        (MULTIPLE, "multiple"),
        (UNSOLVABLE, "unsolvable"),
    ];
    for (puzzle, truth) in truths {
        for (_, status) in truths {
            for kind in [None, Some("trace"), Some("hint"), Some("steps")] {
                let steps = kind.map(|_| json!([]));
                let said = verdict(
                    &json!({"puzzle": puzzle, "status": status, "kind": kind, "steps": steps}),
                );
                assert_eq!(
                    said == "no steps",
                    status == truth,
                    "{puzzle} {status}: {said}"
                );
            }
        }
    }
    let said = |puzzle, status| verdict(&json!({"puzzle": puzzle, "status": status}));
    assert_eq!(said(UNIQUE, "solved"), "no steps");
    assert_eq!(
        said(MULTIPLE, "solved"),
        "the record says `solved`, but the puzzle has several solutions"
    );
    assert_eq!(said(UNIQUE, "Solved"), "`Solved` is not a status");
}

#[test]
fn a_solution_keeps_the_digits_the_rules_and_the_marks() {
    let said = |solution| verdict(&json!({"puzzle": UNIQUE, "solution": solution}));
    assert_eq!(said(SOLUTION), "no steps");
    assert!(said("213321132").ends_with("it changes r1c1"));
    for broken in ["123321231", "12331223.", "1234341221434321"] {
        assert!(
            said(broken).starts_with("its `solution` is wrong"),
            "{broken}"
        );
    }
    let marks = ["1", "2", "3", "12", "123", "123", "123", "123", "123"];
    let marked = json!({"puzzle": MULTIPLE, "candidates": marks, "solution": SOLUTION});
    assert!(verdict(&marked).contains("r2c1 is not among the `candidates`"));

    let with_other =
        |other| verdict(&json!({"puzzle": MULTIPLE, "solution": SOLUTION, "other": other}));
    assert_eq!(with_other("123231312"), "no steps");
    assert!(with_other(SOLUTION).contains("the same as"));
    assert!(with_other("123123123").contains("`other` is wrong"));
}

#[test]
fn a_hint_with_mistakes_has_the_status_of_its_givens() {
    let said = |givens: Option<&str>, status| {
        verdict(
            &json!({"puzzle": "1.32....1", "givens": givens, "status": status, "mistakes": ["r2c1"]}),
        )
    };
    for givens in [Some(UNIQUE), None] {
        assert_eq!(said(givens, "solved"), "no steps");
        assert!(said(givens, "unsolvable").contains("exactly one solution"));
    }
    assert!(said(Some("1........"), "solved").contains("several solutions"));
}

#[test]
fn a_status_that_the_search_cannot_decide_is_not_confirmed() {
    let record = json!({"puzzle": UNIQUE, "status": "solved"}).to_string();
    let judgment = judge(record.as_bytes(), &|_| None).unwrap();
    assert!(matches!(
        judgment,
        Judgment::Rejected(Rejection::Undecided(_))
    ));
}

#[test]
fn fields_after_the_steps_count_like_any_other() {
    let step = r#"{"technique":"t","placements":[{"cell":"r1c2","digit":2}],"eliminations":[{"cell":"r2c2","digit":2},{"cell":"r3c2","digit":2}],"proof":{"cover":{"bases":["r1c2"],"covers":[]}}}"#;
    let is_proved = |before: &str, after: &str| {
        let text = format!(r#"{{"puzzle":"{UNIQUE}"{before},"steps":[{step}]{after}}}"#);
        matches!(
            judge(text.as_bytes(), &|_| Some(1)),
            Ok(Judgment::Proved { steps: 1 })
        )
    };
    assert!(is_proved("", "") && is_proved("", r#","status":"stuck""#));
    assert!(is_proved(r#","note":{"a":1,"steps":[]}"#, ""));
    assert!(!is_proved("", r#","status":"multiple""#));
    assert!(!is_proved(r#", "steps":[1]"#, "") && !is_proved("", "]"));
}
