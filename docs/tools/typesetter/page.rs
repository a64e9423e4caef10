//! A page of Markdown, and changes to its text.

use std::ops::Range;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Options, Parser};

/// A range of the text, and what takes its place.
pub type Edit = (Range<usize>, String);

pub struct Page<'a> {
    file: PathBuf,
    text: &'a str,
    events: Vec<(Event<'a>, Range<usize>)>,
}

impl<'a> Page<'a> {
    pub fn new(file: &Path, text: &'a str) -> Self {
        let parser = Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_MATH);
        Self { file: file.to_owned(), text, events: parser.into_offset_iter().collect() }
    }

    pub fn file(&self) -> &Path {
        &self.file
    }

    pub fn text(&self) -> &str {
        self.text
    }

    /// What the parser finds, each with the range of the text that it covers.
    pub fn events(&self) -> &[(Event<'a>, Range<usize>)] {
        &self.events
    }

    /// The text after edits that do not overlap.
    pub fn edited(&self, mut edits: Vec<Edit>) -> String {
        // From the end, so that no edit shifts the ranges of those still to come.
        edits.sort_by_key(|(range, _)| range.start);
        let mut text = self.text.to_owned();
        for (range, replacement) in edits.into_iter().rev() {
            text.replace_range(range, &replacement);
        }
        text
    }
}

/// Writes each of the `special` characters as an HTML character reference.
pub fn escape(text: &str, special: &str) -> String {
    let spell =
        |c: char| if special.contains(c) { format!("&#{};", c as u32) } else { c.to_string() };
    text.chars().map(spell).collect()
}
