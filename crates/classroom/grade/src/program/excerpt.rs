//! A few lines of what a program or its compiler printed.

use std::fmt;

use anstream::adapter::strip_str;
use hanoi_notation::safe;
use regex::regex;

use super::WorkingCopy;
use hanoi_sandbox::Run;

/// The most lines in an excerpt, and the most characters in one of them.
const LINES: usize = 12;
const WIDTH: usize = 200;

/// How many bytes at one end of an output are looked at.
const IN_SIGHT: usize = 16 << 10;

/// Lines that help to find a bug.
#[derive(Clone, Debug)]
pub struct Excerpt {
    /// Where they come from.
    pub caption: &'static str,
    /// They are a student's text, and may hold anything.
    pub lines: Vec<String>,
}

impl Excerpt {
    /// The first errors of a build. Warnings that come before them are left out.
    pub(super) fn of_errors(build: &Run, copy: &WorkingCopy) -> Option<Self> {
        let mut lines = lines(&[&build.stdout[..], &build.stderr].concat(), copy);
        let is_an_error = |line: &String| regex!(r"\b[Ee]rror:|undefined reference").is_match(line);
        if lines.iter().any(|line| line.contains("warning:")) {
            lines.drain(..lines.iter().position(is_an_error).unwrap_or(0));
        }
        Self::first("The compiler says", lines)
    }

    pub(super) fn of_warnings(build: &Run, copy: &WorkingCopy) -> Option<Self> {
        let mut lines = lines(&build.stderr, copy);
        lines.drain(..lines.iter().position(|line| line.contains("warning:"))?);
        Self::first("The compiler warns", lines)
    }

    pub(super) fn start_of_output(run: &Run, copy: &WorkingCopy) -> Option<Self> {
        Self::first("It printed", lines(&run.stdout[..run.stdout.len().min(IN_SIGHT)], copy))
    }

    pub(super) fn end_of(caption: &'static str, bytes: &[u8], copy: &WorkingCopy) -> Option<Self> {
        let mut lines = lines(&bytes[bytes.len().saturating_sub(IN_SIGHT)..], copy);
        lines.drain(..lines.len().saturating_sub(LINES));
        Self::first(caption, lines)
    }

    fn first(caption: &'static str, mut lines: Vec<String>) -> Option<Self> {
        lines.truncate(LINES);
        (!lines.is_empty()).then_some(Self { caption, lines })
    }

    /// Its lines, without the caption.
    pub fn text(&self) -> String {
        self.lines.join("\n")
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}:", self.caption)?;
        self.lines.iter().try_for_each(|line| writeln!(f, "    {}", safe::for_terminal(line)))
    }
}

/// The lines that say something, without what changes from run to run.
fn lines(bytes: &[u8], copy: &WorkingCopy) -> Vec<String> {
    let text = copy.without_its_path(&strip_str(&String::from_utf8_lossy(bytes)).to_string());
    let shorten = |line: &str| {
        let line = regex!(r"^(thread '.*') \(\d+\)").replace(line.trim_end(), "$1");
        line.replace('\t', "    ").chars().take(WIDTH).collect::<String>()
    };
    let says_something = |line: &&str| !line.trim().is_empty() && !line.contains("RUST_BACKTRACE");
    text.lines().filter(says_something).map(shorten).collect()
}
