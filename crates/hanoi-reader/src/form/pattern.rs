use std::ops::Range;

use hanoi_notation::{Field, Names, Part, Template};
use regex::Regex;

use super::sentence::Said;
use crate::text::{Kind, Tokenizer, words};

/// The wording of a move as the user gives it. It may stand anywhere in a line, in any case, and
/// with more or fewer blanks.
#[derive(Clone, Debug)]
pub struct Pattern {
    regex: Regex,
    fields: Vec<Field>,
    is_worded: bool,
}

/// Why a template cannot be used for reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages are the documentation")]
pub enum PatternError {
    #[error("a move needs two pegs: put both {{from}} and {{to}} in it")]
    MissingPeg,

    #[error("a move stands on one line: take the line break out")]
    LineBreak,

    #[error("it is too intricate: use fewer fields or shorter names")]
    TooIntricate,
}

impl Pattern {
    /// The pattern for a template, whose pegs may have these names.
    pub fn new(template: &Template, names: &Names) -> Result<Self, PatternError> {
        if !template.has(Field::From) || !template.has(Field::To) {
            return Err(PatternError::MissingPeg);
        }
        let mut given = names.given().to_vec();
        given.sort_by_key(|name| std::cmp::Reverse(name.len()));
        let peg = match &given[..] {
            [] => {
                Vec::from_iter(words::for_pegs()).join("|")
                    + r"|[a-z_]*[0-9]+|(?-i:[A-Za-z]*[a-z_][A-Z])|[a-z]"
            }
            _ => Vec::from_iter(given.iter().map(|name| regex::escape(name))).join("|"),
        };

        let (mut source, mut fields, mut is_worded) = ("(?i)".to_owned(), Vec::new(), false);
        let parts = template.parts();
        for (index, part) in parts.iter().enumerate() {
            let touches_field = |other: Option<&Part>| matches!(other, Some(Part::Field(_)));
            let is_glued =
                touches_field(parts[..index].last()) || touches_field(parts.get(index + 1));
            match part {
                Part::Text(text) if text.trim().contains(['\n', '\r']) => {
                    return Err(PatternError::LineBreak);
                }
                Part::Text(text)
                    if text.trim().is_empty() && (1..parts.len() - 1).contains(&index) =>
                {
                    source += r"\s+"
                }
                Part::Text(text) => {
                    is_worded |= text.contains(char::is_alphabetic);
                    // A closing full stop is no reason to refuse a move.
                    let text = if index + 1 == parts.len() {
                        text.trim_end().trim_end_matches('.')
                    } else {
                        text
                    };
                    let words = Vec::from_iter(text.split_whitespace().map(regex::escape));
                    source += &format!(r"\s*{}\s*", words.join(r"\s*"));
                }
                Part::Field(field) => {
                    fields.push(*field);
                    source += &match field {
                        Field::Step | Field::Disk => "([0-9]+)".to_owned(),
                        _ if is_glued && given.is_empty() => "([0-9a-z])".to_owned(),
                        _ if index + 1 == parts.len() && given.is_empty() => {
                            format!(r"({peg})(?-u:\b)")
                        }
                        _ => format!("({peg})"),
                    };
                }
            }
        }
        let regex = Regex::new(&source).map_err(|_| PatternError::TooIntricate)?;
        Ok(Self { regex, fields, is_worded })
    }

    /// The moves in a line, and where each stands.
    pub(super) fn find_in(&self, line: &str, tokenizer: &Tokenizer) -> Vec<(Said, Range<usize>)> {
        let mut found = Vec::new();
        for captures in self.regex.captures_iter(line) {
            let label = |field| {
                let text =
                    captures.get(1 + self.fields.iter().position(|&known| known == field)?)?;
                tokenizer.split(0, text.as_str()).ok()?.last()?.label
            };
            let disk = self.fields.iter().position(|&field| field == Field::Disk);
            let disk = disk.map(|index| captures[index + 1].parse().unwrap_or(u32::MAX));
            let place = captures.get_match().range();
            let is_letter = |c: char| c.is_ascii_alphabetic();
            let starts_in_a_word = line[..place.start].ends_with(is_letter)
                && line[place.start..].starts_with(is_letter);
            if let (Some(from), Some(to)) = (label(Field::From), label(Field::To))
                && from.kind == to.kind
                && (!starts_in_a_word || from.kind == Kind::Number || !found.is_empty())
            {
                found.push((Said { from, to, disk }, place));
            }
        }
        found
    }

    /// Whether it has words to be known by.
    pub(super) fn is_worded(&self) -> bool {
        self.is_worded
    }

    /// The parts of a move, in their order.
    pub(super) fn fields(&self) -> &[Field] {
        &self.fields
    }
}
