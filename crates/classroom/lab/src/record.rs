//! What passed in the browser, and under which Python. The page puts this into its zip file.
//!
//! A student can write anything there. So it can turn a zero into an empty score, and never into a mark.

use std::collections::BTreeMap;
use std::path::Path;

use hanoi_grade::program::source_text;
use hanoi_roster::submission::Files;
use regex::regex;
use serde::Deserialize;

/// Its file in a lab folder.
pub const RECORD: &str = "passed.json";

#[derive(Deserialize)]
struct Pass {
    python: String,
    code: String,
}

/// The Python under which a file of this folder has passed, if the file has not changed since.
pub fn python_that_passed(folder: &Files, file_name: &str, text: &[u8]) -> Option<String> {
    let record = source_text(folder.get(Path::new(RECORD))?);
    let mut passes: BTreeMap<String, Pass> = serde_json::from_slice(&record).ok()?;
    let Pass { python, code } = passes.remove(file_name)?;
    let is_unchanged = String::from_utf8_lossy(&source_text(text)).lines().eq(code.lines());
    (is_unchanged && regex!(r"^3\.\d{1,2}$").is_match(&python)).then_some(python)
}
