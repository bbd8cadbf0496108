//! Runs every `console` block of the README and the docs, so that no example can drift.
//!
//! In a block, `$ ` starts a shell command, and the lines after it are what it prints.
//! A line of just `...` stands for any number of lines.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir("docs")
        .unwrap()
        .map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension().is_some_and(|end| end == "md"))
        .chain(["README.md".into()])
        .collect()
}

/// Each command with the lines that it should print.
fn examples(page: &str) -> Vec<(&str, Vec<&str>)> {
    let blocks = page
        .split("```console\n")
        .skip(1)
        .filter_map(|rest| rest.split("```").next());
    let mut examples: Vec<(&str, Vec<&str>)> = Vec::new();
    for line in blocks.flat_map(str::lines) {
        match line.strip_prefix("$ ") {
            Some(command) => examples.push((command, Vec::new())),
            None => examples
                .last_mut()
                .expect("a block starts with a command")
                .1
                .push(line),
        }
    }
    examples
}

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match (expected, actual) {
        (["...", rest @ ..], _) => {
            (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..]))
        }
        ([line, rest @ ..], [printed, later @ ..]) => {
            line.trim_end() == printed.trim_end() && matches(rest, later)
        }
        _ => expected.iter().chain(actual).all(|line| line.is_empty()),
    }
}

fn output_of(command: &str) -> String {
    let binaries = Path::new(crate::SUDOKU).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &format!("exec 2>&1; {command}")])
        .env("PATH", path)
        .env_remove("CLICOLOR_FORCE");
    String::from_utf8(shell.output().unwrap().stdout).unwrap()
}

#[test]
fn every_example_prints_what_its_page_shows() {
    let (mut count, mut drifted) = (0, Vec::new());
    for path in pages() {
        for (command, expected) in examples(&fs::read_to_string(&path).unwrap()) {
            let actual = output_of(command);
            count += 1;
            if !matches(&expected, &actual.lines().collect::<Vec<_>>()) {
                drifted.push(format!("{}: $ {command}\n{actual}", path.display()));
            }
        }
    }
    assert!(count > 10, "only {count} examples found");
    assert!(
        drifted.is_empty(),
        "these now print:\n\n{}",
        drifted.join("\n")
    );
}

#[test]
fn every_technique_has_a_lesson_and_a_place_in_the_manual() {
    let page = fs::read_to_string("docs/techniques.md").unwrap();
    for line in output_of("sudoku techniques --format json").lines() {
        let technique: serde_json::Value = serde_json::from_str(line).unwrap();
        let id = technique["id"].as_str().unwrap();
        assert!(page.contains(&format!("`{id}`")), "no row for {id}");
        let lesson = output_of(&format!("sudoku techniques {id}"));
        let (taught, command) = lesson.split_once("\nTry it\n").expect(&lesson);
        let example = taught.split_once("\nExample").unwrap().1;
        let conclusion = example
            .split("\n\n")
            .next()
            .unwrap()
            .lines()
            .last()
            .unwrap();
        assert!(example.contains(['|', '┃']), "no grid in {lesson}");
        // A lesson tells the step of a path, which may remove less than `steps` lists for it.
        let listing = command.lines().next().unwrap();
        let tracing = listing.replacen("steps", "trace", 1);
        assert!(output_of(listing).contains("available"), "{listing}");
        assert!(
            [listing, &tracing]
                .iter()
                .any(|it| output_of(it).contains(conclusion.trim())),
            "{command} lacks {conclusion}"
        );
    }
}
