//! Every `console` block is run by `sh`, and must print what it shows.
//!
//! A line of `...` stands for any lines. The times that `compare` prints change from run to run,
//! so only the first word of each line is held.

use std::path::Path;
use std::process::{Command, Stdio};

use super::{pages, root};
use crate::HANOI;

#[test]
fn every_console_example_prints_what_it_shows() {
    let (mut examples, mut faults) = (0, Vec::new());
    for page in pages() {
        let folder = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink(root().join("crates"), folder.path().join("crates")).unwrap();
        for block in page.blocks().into_iter().filter(|block| block.language == "console") {
            for example in format!("\n{}", block.code).split("\n$ ").skip(1) {
                let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                let printed = run(command, folder.path());
                if !matches(&lines(command, shown), &lines(command, &printed)) {
                    faults.push(format!("{}:\n$ {command}\n{printed}", page.path.display()));
                }
                examples += 1;
            }
        }
    }
    assert!(examples > 0 && faults.is_empty(), "these print otherwise:\n{}", faults.join("\n"));
}

pub fn run(command: &str, folder: &Path) -> String {
    let command = command.replace("cargo race", "hanoi compare");
    let binaries = Path::new(HANOI).parent().unwrap().display();
    let output = Command::new("sh")
        .args(["-c", &format!("exec 2>&1; {command}")])
        .env("PATH", format!("{binaries}:{}", std::env::var("PATH").unwrap()))
        .env("RAYON_NUM_THREADS", "2")
        .env_remove("CLICOLOR_FORCE")
        .current_dir(folder)
        .stdin(Stdio::null())
        .output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

fn lines(command: &str, text: &str) -> Vec<String> {
    let lines = text.trim_end().lines().filter(|line| !line.contains("debug build"));
    let first_word = |line: &str| line.split_whitespace().next().unwrap_or_default().to_owned();
    let is_timed = command.contains(" compare") || command.contains("cargo race");
    lines.map(|line| if is_timed { first_word(line) } else { line.trim_end().to_owned() }).collect()
}

fn matches(shown: &[String], printed: &[String]) -> bool {
    match shown {
        [] => printed.is_empty(),
        [any, rest @ ..] if any == "..." => {
            (0..=printed.len()).any(|i| matches(rest, &printed[i..]))
        }
        [line, rest @ ..] => printed.first() == Some(line) && matches(rest, &printed[1..]),
    }
}
