//! Proofs under other rules and on other sizes.

use serde_json::{Value, json};

use super::{EMPTY, removal, verdict};
use crate::check::geometry::Geometry;
use crate::check::{Judgment, judge};
use crate::game::{Rules, Size, Variant};

/// Each puzzle has four empty cells in a rectangle, and one rule alone tells its two fillings
/// apart. The step removes a digit of the solution.
#[test]
fn a_rectangle_that_one_rule_breaks_proves_nothing() {
    let records = include_str!("../../../tests/fixtures/broken-rectangles.jsonl").lines();
    assert_eq!(records.clone().count(), 9);
    for record in records {
        let judgment = judge(record.as_bytes(), &|_| Some(1)).unwrap();
        assert!(
            matches!(&judgment, Judgment::Rejected(rejection) if rejection.to_string().contains("could not be swapped")),
            "{judgment:?} for {record}"
        );
        let mut claims: Value = serde_json::from_str(record).unwrap();
        claims["steps"] = Value::Null;
        assert_eq!(verdict(&claims), "no steps", "{record}");
    }
}

#[test]
fn a_set_exists_only_under_its_rule() {
    let said = |rules: Value, base: &str, cover: &str| {
        let proof = json!({"cover": {"bases": [base], "covers": [cover]}});
        let steps = [removal("r3c3", 1, proof)];
        verdict(&json!({"puzzle": ".23.4...........", "rules": rules, "steps": steps}))
    };
    let diagonal = json!({"variants": ["diagonal"]});
    assert_eq!(said(diagonal.clone(), "1b1", "1d2"), "proved");
    assert_eq!(said(diagonal.clone(), "1b1", "1:r1c1,r2c2,r3c3"), "proved");
    assert!(said(diagonal.clone(), "1b1", "1d1").contains("does not show"));
    assert!(said(diagonal, "1:r1c1,r2c2", "1d2").contains("need not hold"));
    assert!(said(Value::Null, "1b1", "1d2").contains("not on this grid"));
    assert!(said(json!({}), "1b1", "1:r1c1,r2c2,r3c3").contains("does not see"));
}

#[test]
fn rules_that_are_unknown_or_flawed_make_no_trace() {
    let said = |rules: Value| verdict(&json!({"puzzle": EMPTY, "rules": rules}));
    assert!(said(json!({"thermometers": []})).contains("thermometers"));
    assert!(said(json!({"variants": ["thermo"]})).contains("thermo"));
    assert!(said(json!({"regions": "aabbaabbcccbcddd"})).contains("region 2"));
    assert!(said(json!({"houses": [["r1c1", "r2c2"]]})).contains("extra house 1"));
    assert!(said(json!({"cages": [{"sum": 9, "cells": ["r1c1"]}]})).contains("cannot be made"));
}

/// The two are written apart, so each tests the other.
#[test]
fn the_geometry_agrees_with_the_solvers_at_every_size() {
    for size in Size::all() {
        let needs_no_boxes =
            |variant: &Variant| !matches!(variant, Variant::Windoku | Variant::Disjoint);
        for variant in Variant::ALL
            .into_iter()
            .filter(|variant| size.usual_boxes().is_some() || needs_no_boxes(variant))
        {
            let rules = Rules {
                variants: vec![variant],
                ..Rules::new(size)
            };
            let ours = Geometry::new(size.get(), Some(&json!(rules).to_string())).unwrap();
            let (houses, peers) = (rules.houses(), rules.peers());
            assert_eq!(ours.houses.len(), houses.len());
            for (ours, theirs) in ours.houses.iter().zip(houses) {
                assert_eq!(
                    (ours.letter, ours.number),
                    (
                        theirs.name.kind.letter(),
                        usize::from(theirs.name.number) + 1
                    )
                );
                assert!(
                    ours.cells.iter().eq(theirs.cells.iter()),
                    "{size} {}",
                    theirs.name
                );
            }
            assert!(
                size.cells()
                    .all(|cell| ours.peers(cell).iter().eq(peers[cell.index()].iter())),
                "{size} {variant:?}"
            );
        }
    }
}
