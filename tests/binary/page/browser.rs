//! Runs a script against a page in a headless browser, or prints the page.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use serde_json::{Value, json};

use super::server::Server;
use super::squeezed;

/// Long enough for any machine. It only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(300);

const CHROMIUM_FLAGS: &[&str] = &[
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--window-size=1400,1100",
];

/// A new profile would otherwise call home for updates, settings and a welcome, and ask before it
/// prints.
const FIREFOX_PREFERENCES: &str = r#"
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("print.always_print_silent", true);
user_pref("print_printer", "Mozilla Save to PDF");
user_pref("print.printer_Mozilla_Save_to_PDF.print_to_file", true);
user_pref("print.printer_Mozilla_Save_to_PDF.print_to_filename", PDF_FILE);
"#;

/// A window's width and height.
pub type Screen = (u32, u32);

pub enum Browser {
    Chromium(PathBuf),
    Firefox(PathBuf),
}

impl Browser {
    pub fn chromium() -> Option<Self> {
        let names = ["chromium", "chromium-browser", "google-chrome"];
        find("CHROMIUM", &names).map(Self::Chromium)
    }

    pub fn firefox() -> Option<Self> {
        find("FIREFOX", &["firefox", "firefox-esr"]).map(Self::Firefox)
    }

    pub fn both() -> impl Iterator<Item = Self> {
        Self::chromium().into_iter().chain(Self::firefox())
    }

    /// What `scenario` returns: the body of an async function that may use the helpers of
    /// driver.js. It starts on the first page. Any script error fails the test.
    pub fn run(&self, pages: &[&str], screen: Screen, scenario: &str) -> Value {
        let (driver, (width, height)) = (include_str!("driver.js"), screen);
        // The page goes into a frame, since a headless window cannot be as narrow as a phone.
        let harness = format!(
            "<!DOCTYPE html><meta charset=utf-8><body><script>{driver}\n\
             drive({width}, {height}, async () => {{ {scenario} }});</script>"
        );
        let watch = "<head><script>onerror = (message) => parent.errors.push(message)</script>";
        let pages = pages.iter().map(|page| page.replacen("<head>", watch, 1));
        let files = Vec::from_iter([harness].into_iter().chain(pages));
        let (server, profile) = (Server::start(), tempfile::tempdir().unwrap());
        let _browser = Running::start(self.command(profile.path()).arg(server.address()));
        let answer = server.serve(&files, PATIENCE);
        let mut answer: Value = serde_json::from_str(&answer.expect("no answer")).unwrap();
        assert_eq!(answer["errors"], json!([]));
        answer["result"].take()
    }

    pub fn print(&self, page: &str) -> Printout {
        let folder = tempfile::tempdir().unwrap();
        let [html, pdf] = ["page.html", "page.pdf"].map(|name| folder.path().join(name));
        let mut command = self.command(folder.path());
        match self {
            Self::Chromium(_) => {
                fs::write(&html, page).unwrap();
                command.arg(format!("--print-to-pdf={}", pdf.display()));
            }
            // Firefox prints only when a page asks it to.
            Self::Firefox(_) => {
                let asking = "<head><script>onload = () => print()</script>";
                fs::write(&html, page.replacen("<head>", asking, 1)).unwrap();
            }
        }
        let _browser = Running::start(command.arg(html));
        let start = Instant::now();
        while !fs::read(&pdf).is_ok_and(|bytes| bytes.trim_ascii_end().ends_with(b"%%EOF")) {
            assert!(start.elapsed() < PATIENCE, "nothing was printed");
            thread::sleep(Duration::from_millis(100));
        }
        Printout::of(&pdf)
    }

    fn command(&self, profile: &Path) -> Command {
        let (Self::Chromium(program) | Self::Firefox(program)) = self;
        let mut command = Command::new(program);
        match self {
            Self::Chromium(_) => command
                .args(CHROMIUM_FLAGS)
                .args(is_root(profile).then_some("--no-sandbox"))
                .arg(format!("--user-data-dir={}", profile.display())),
            Self::Firefox(_) => {
                let pdf = json!(profile.join("page.pdf")).to_string();
                let preferences = FIREFOX_PREFERENCES.replace("PDF_FILE", &pdf);
                fs::write(profile.join("user.js"), preferences).unwrap();
                command.args(["--headless", "--no-remote", "--profile"]);
                command.arg(profile).env("HOME", profile)
            }
        };
        command.stdout(Stdio::null()).stderr(Stdio::null());
        command
    }
}

/// A browser's process, which ends with its test, even one that fails.
struct Running(Child);

impl Running {
    fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub struct Printout {
    /// The text of each, without white space.
    pub pages: Vec<String>,
    /// In whole points.
    pub size: [u32; 2],
    /// The red, green and blue of each pixel of the first pages, among the images' headers.
    pub pixels: Vec<u8>,
}

impl Printout {
    fn of(pdf: &Path) -> Self {
        let bytes = |command: &mut Command| {
            command
                .output()
                .expect("Poppler should be installed")
                .stdout
        };
        let pixels = bytes(
            Command::new("pdftoppm")
                .args(["-r", "60", "-l", "3"])
                .arg(pdf),
        );
        let output = |command: &mut Command| String::from_utf8(bytes(command)).unwrap();
        let text = output(Command::new("pdftotext").arg("-raw").arg(pdf).arg("-"));
        let facts = output(Command::new("pdfinfo").arg(pdf));
        let (_, size) = facts.split_once("Page size:").unwrap();
        let mut size = size.split_whitespace().flat_map(str::parse::<f64>);
        Self {
            pages: text.split_terminator('\u{c}').map(squeezed).collect(),
            pixels,
            size: [(); 2].map(|()| size.next().unwrap().round() as u32),
        }
    }
}

/// The program in this variable, or on `PATH`. `None` skips the test, which CI does not allow.
fn find(variable: &str, names: &[&str]) -> Option<PathBuf> {
    let on_path = || {
        env::split_paths(&env::var_os("PATH")?)
            .flat_map(|folder| names.iter().map(move |name| folder.join(name)))
            .find(|program| program.is_file())
    };
    let found = env::var_os(variable).map(PathBuf::from).or_else(on_path);
    if found.is_none() {
        let cause = format!("no {} on PATH or in {variable}", names[0]);
        assert!(env::var_os("CI").is_none(), "{cause}");
        // The test harness would hide what `eprintln!` writes.
        let notice = format!("skipped: {cause}\n");
        std::io::Write::write_all(&mut std::io::stderr(), notice.as_bytes()).unwrap();
    }
    found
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
