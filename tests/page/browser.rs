//! Runs a script against a page in headless Chromium.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use assert_cmd::Command;
use serde_json::{Value, json};

const FLAGS: &[&str] = &[
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--dump-dom",
];

pub struct Browser(PathBuf);

impl Browser {
    /// `None` means that the test is skipped, which CI does not allow.
    pub fn find() -> Option<Self> {
        let found = env::var_os("CHROMIUM").map(PathBuf::from).or_else(on_path);
        if found.is_none() {
            let cause = "no Chromium on PATH or in CHROMIUM";
            assert!(env::var_os("CI").is_none(), "{cause}");
            // The test harness would hide what `eprintln!` writes.
            let notice = format!("skipped: {cause}\n");
            std::io::Write::write_all(&mut std::io::stderr(), notice.as_bytes()).unwrap();
        }
        found.map(Self)
    }

    /// What `scenario` returns: the body of a function that may use the helpers of driver.js.
    /// Any script error fails the test.
    pub fn run(&self, page: &str, width: u32, scenario: &str) -> Value {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("harness.html");
        fs::write(&file, harness(page, width, scenario)).unwrap();
        let run = Command::new(&self.0)
            .args(FLAGS)
            .args(is_root(folder.path()).then_some("--no-sandbox"))
            .arg(format!("--user-data-dir={}", folder.path().display()))
            .arg(format!("file://{}", file.display()))
            .timeout(Duration::from_secs(300))
            .assert()
            .success();
        let dom = String::from_utf8_lossy(&run.get_output().stdout);
        let (_, rest) = dom.split_once("<xmp>").expect("the driver did not finish");
        let (answer, _) = rest.rsplit_once("</xmp>").unwrap();
        let mut answer: Value = serde_json::from_str(answer).unwrap();
        assert_eq!(answer["errors"], json!([]));
        answer["result"].take()
    }
}

/// The page goes into a frame, since a headless window cannot be as narrow as a phone.
fn harness(page: &str, width: u32, scenario: &str) -> String {
    let page = json!(page).to_string().replace('<', "\\u003c");
    let driver = include_str!("driver.js");
    format!(
        "<!DOCTYPE html><meta charset=utf-8><body><script>{driver}\n\
         drive({page}, {width}, () => {{ {scenario} }});</script>"
    )
}

fn on_path() -> Option<PathBuf> {
    let names = ["chromium", "chromium-browser", "google-chrome"];
    env::split_paths(&env::var_os("PATH")?)
        .flat_map(|folder| names.map(|name| folder.join(name)))
        .find(|program| program.is_file())
}

/// Chromium will not start as root with its sandbox on. A folder just made belongs to this user.
#[cfg(unix)]
fn is_root(own_folder: &Path) -> bool {
    std::os::unix::fs::MetadataExt::uid(&own_folder.metadata().unwrap()) == 0
}

#[cfg(not(unix))]
fn is_root(_: &Path) -> bool {
    false
}
