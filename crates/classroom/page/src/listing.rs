//! The source of each algorithm, as the page shows it.

use hanoi_solvers::{alternating, closed_form, gray, iterative, recursive};
use serde_json::{Value, json};

/// Each algorithm's name, its `plain.rs`, and the same in Python.
const SOURCES: [(&str, &str, &str); 5] = [
    ("recursive", recursive::SOURCE, include_str!("../web/python/recursive.py")),
    ("iterative", iterative::SOURCE, include_str!("../web/python/iterative.py")),
    ("alternating", alternating::SOURCE, include_str!("../web/python/alternating.py")),
    ("gray", gray::SOURCE, include_str!("../web/python/gray.py")),
    ("closed-form", closed_form::SOURCE, include_str!("../web/python/closed_form.py")),
];

/// The lines of every listing, by algorithm and language.
pub fn listings() -> Value {
    let both = |(name, rust, python)| {
        (name, json!({ "rust": rust_lines(rust), "python": python_lines(python) }))
    };
    SOURCES.into_iter().map(both).collect()
}

/// The lines below the imports.
fn rust_lines(source: &str) -> Vec<&str> {
    let is_preamble =
        |line: &&str| line.is_empty() || line.starts_with("//!") || line.starts_with("use ");
    source.lines().skip_while(is_preamble).collect()
}

/// The functions, without those at the end that only read and print.
fn python_lines(source: &str) -> Vec<&str> {
    let is_algorithm = |part: &&str| part.starts_with("def ") && !part.starts_with("def move_disk");
    let functions = source.split("\n\n\n").filter(is_algorithm);
    functions.flat_map(|function| [""].into_iter().chain(function.lines())).skip(1).collect()
}
