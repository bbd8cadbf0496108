//! The SVG files that `print` makes.

use std::fs;

use super::*;

#[test]
fn svg_is_one_grid() {
    let svg = sudoku(&["print", "--format=svg", "--title=<Monday>"], X_WING);
    assert!(svg.starts_with("<svg xmlns") && svg.contains("Monday") && !svg.contains("<Monday"));
    assert_eq!(
        svg.matches("class=\"given\"").count(),
        X_WING.matches(char::is_numeric).count()
    );
    assert_eq!(
        sudoku(&["print", "--format=svg"], &format!("{X_WING}\n{ALS_XZ}\n")),
        ""
    );
}

#[test]
fn a_picture_has_the_width_and_the_margin_that_are_asked_for() {
    let options = ["print", "--format=svg", "--width=4in", "--margin=25.4"];
    let svg = sudoku(&options, X_WING);
    let bounds = r#"width="101.60mm" height="101.60mm" viewBox="-334.0 -334.0 1316.0 1316.0""#;
    assert!(svg.contains(bounds), "{svg}");
    for wrong in ["--width=3ft", "--width=NaN", "--margin=5cm", "--margin=-1"] {
        let ran = crate::sudoku(&["print", "--format=svg", wrong, X_WING], "");
        assert_eq!((ran.code, ran.out.as_str()), (2, ""));
    }
}

#[test]
fn a_folder_gets_each_puzzle_and_answer_by_its_place_in_the_input() {
    let folder = tempfile::tempdir().unwrap();
    let pictures = folder.path().join("new/pictures");
    let input = format!(
        "{X_WING}\n{:.<81}\n{}",
        "12",
        format!("{ALS_XZ}\n").repeat(40)
    );
    let call = ["print", "--jobs=3", "--dir", pictures.to_str().unwrap()];
    let ran = crate::sudoku(&call, input);
    assert_eq!((ran.code, ran.out.as_str()), (2, ""));
    let message = ran.err;
    assert!(message.contains("line 2: no answer is drawn"), "{message}");

    let digits = |name: &str| {
        let svg = fs::read_to_string(pictures.join(format!("{name}.svg")));
        svg.ok().map(|svg| svg.matches("data-code").count())
    };
    let givens = |puzzle: &str| Some(puzzle.matches(char::is_numeric).count());
    let names = [
        "puzzle-001",
        "answer-001",
        "puzzle-002",
        "answer-002",
        "puzzle-042",
    ];
    let expected = [givens(X_WING), Some(81), Some(2), None, givens(ALS_XZ)];
    assert_eq!(names.map(digits), expected);
    assert_eq!(fs::read_dir(&pictures).unwrap().count(), 42 + 41);
}
