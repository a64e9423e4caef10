//! The column of a gradebook into which a score goes.

use regex::regex;

use crate::headings::{known, question_number};
use crate::{Error, Roster};

/// A column that the lecturer has chosen for the totals.
#[derive(Clone, Debug)]
pub enum Column {
    /// One of the roster's own, by its place.
    Existing(usize),
    /// One that will be added, by its heading.
    New(String),
}

impl Roster {
    /// Puts the totals of a gradebook under this heading, and leaves the other scores out. Canvas's
    /// number may be left off the heading.
    ///
    /// # Errors
    /// If several columns fit, or the one that does says who the students are.
    pub fn with_totals_under(self, heading: &str) -> Result<Self, Error> {
        let header = &self.table.header.cells;
        let fitting = |part: fn(&str) -> &str| {
            Vec::from_iter((0..header.len()).filter(|&at| is_same(part(&header[at]), heading)))
        };
        let exact = fitting(|whole| whole);
        let column = match if exact.is_empty() { fitting(title) } else { exact }[..] {
            _ if !heading.contains(char::is_alphanumeric) => return Err(Error::EmptyHeading),
            [] => Column::New(heading.trim().to_owned()),
            [at] if self.table.columns.has(at) => {
                return Err(Error::NotForScores(header[at].clone()));
            }
            [at] => Column::Existing(at),
            [one, other, ..] => {
                return Err(Error::TwoColumns(header[one].clone(), header[other].clone()));
            }
        };
        Ok(Self { column: Some(column), ..self })
    }
}

/// A heading that will not be taken for an id or a question, nor imported over a column that is
/// there. Its number has no brackets, since Canvas reads `(2)` as the id of an assignment.
pub fn new_heading(wanted: &str, header: &[String]) -> String {
    let is_reserved =
        !known(&[wanted.into()], None).is_empty() || question_number(wanted).is_some();
    let base = if is_reserved { format!("{wanted} score") } else { wanted.to_owned() };
    let is_free = |new: &String| !header.iter().any(|old| is_same(title(old), new));
    let numbered = (2..).map(|number| format!("{base} {number}"));
    [base.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
}

/// A heading without what a course system adds: Canvas's `(4711)`, or Blackboard's `[Total Pts: 8] |4711`.
fn title(heading: &str) -> &str {
    let addition = regex!(r"\s*(?:[(（]\d+[)）]|(?:\[.*\])?\s*\|\d+)\s*$").find(heading);
    &heading[..addition.map_or(heading.len(), |found| found.start())]
}

fn is_same(one: &str, other: &str) -> bool {
    one.to_lowercase().split_whitespace().eq(other.to_lowercase().split_whitespace())
}
