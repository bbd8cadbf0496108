//! Whole games through a pseudo-terminal, which util-linux's `script` provides.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::{EASY, SUDOKU};

const ENTER_SCREEN: &str = "\x1b[?1049h";
const LEAVE_SCREEN: &str = "\x1b[?1049l";

/// All that the terminal got, which ends with the exit code and the terminal's settings. Each run
/// of keys is sent once the text before it has appeared.
fn play(folder: &Path, arguments: &str, dialog: &[(&str, &str)]) -> String {
    let line = format!("stty rows 24 cols 80; '{SUDOKU}' play {arguments}; echo exit $?; stty -a");
    let mut script = Command::new("timeout")
        .args(["100", "script", "--quiet", "--command", &line, "/dev/null"])
        .envs([("XDG_STATE_HOME", folder), ("SHELL", Path::new("/bin/sh"))])
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut keyboard, mut screen) = (script.stdin.take().unwrap(), script.stdout.take().unwrap());
    let (mut shown, mut piece) = (Vec::new(), [0; 4096]);
    for (awaited, keys) in dialog {
        while !String::from_utf8_lossy(&shown).contains(awaited) {
            let length = screen.read(&mut piece).unwrap();
            assert!(
                length > 0,
                "no {awaited:?} in {}",
                String::from_utf8_lossy(&shown)
            );
            shown.extend(&piece[..length]);
        }
        keyboard.write_all(keys.as_bytes()).unwrap();
    }
    screen.read_to_end(&mut shown).unwrap();
    script.wait().unwrap();
    String::from_utf8(shown).unwrap()
}

fn assert_restored(shown: &str) {
    let (game, after) = shown.rsplit_once(LEAVE_SCREEN).expect(shown);
    assert!(game.contains("\x1b[?1000l"), "the mouse is not released");
    for part in ["exit 0", " icanon", " echo "] {
        assert!(after.contains(part), "{part}: {after}");
    }
}

fn answer(command: &str, file: &Path) -> Value {
    let call = [command, "--format=json", file.to_str().unwrap()];
    crate::sudoku(&call, "").records().remove(0)
}

#[test]
fn a_game_is_typed_in_interrupted_resumed_and_finished() {
    let folder = tempfile::tempdir().unwrap();
    let keys = format!("{EASY}\r6\x1b[C\x1b[C\x1b[C2h");
    let dialog = [(ENTER_SCREEN, keys.as_str()), ("Mistake", "\x03")];
    assert_restored(&play(folder.path(), "", &dialog));

    let mut files = fs::read_dir(folder.path().join("sudoku")).unwrap();
    let file = files.next().unwrap().unwrap().path();
    assert_eq!(
        answer("hint", &file)["mistakes"],
        serde_json::json!(["r1c4"])
    );

    let keys = format!("b{}", "a".repeat(81));
    let dialog = [(ENTER_SCREEN, keys.as_str()), ("Solved", "q")];
    assert_restored(&play(folder.path(), "--resume", &dialog));
    let record = answer("solve", &file);
    assert_eq!(record["puzzle"], record["solution"]);
}

#[test]
fn a_new_puzzle_has_the_level_and_rules_that_were_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = "--size 6 --rules diagonal --level easy --save game.json";
    assert_restored(&play(folder.path(), arguments, &[(ENTER_SCREEN, "q")]));
    let record = answer("batch", &folder.path().join("game.json"));
    assert_eq!(
        [&record["level"], &record["rules"]["variants"][0]],
        ["easy", "diagonal"]
    );
}

#[test]
fn a_file_that_cannot_take_the_game_is_said_so() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("puzzle.txt");
    fs::write(&file, EASY).unwrap();
    let shown = play(folder.path(), "puzzle.txt --save puzzle.txt", &[]);
    assert!(
        shown.contains("not a saved game") && shown.contains("exit 2"),
        "{shown}"
    );
    let shown = play(
        folder.path(),
        "puzzle.txt --save puzzle.txt/game",
        &[("saved!", "q")],
    );
    assert!(
        shown.contains("cannot save the game") && shown.contains("exit 2"),
        "{shown}"
    );
    assert_eq!(fs::read_to_string(file).unwrap(), EASY);
}

#[test]
fn starting_over_in_the_same_file_keeps_the_earlier_game() {
    let (folder, arguments) = (
        tempfile::tempdir().unwrap(),
        format!("{EASY} --save game.json"),
    );
    let first_digit = |file: &Path| answer("solve", file)["puzzle"].to_string().remove(1);
    play(folder.path(), &arguments, &[(ENTER_SCREEN, "6q")]);
    let shown = play(folder.path(), &arguments, &[(ENTER_SCREEN, "q")]);
    let place = shown.split(" is now in ").nth(1).expect(&shown);
    let place = Path::new(place.split(".\r").next().unwrap());
    assert_eq!(first_digit(&folder.path().join("game.json")), '.');
    assert_eq!(first_digit(place), '6');
}
