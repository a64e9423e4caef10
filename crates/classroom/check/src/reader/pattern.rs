//! The wording of a move, ready to be matched. The user's `--pattern` and every wording that the
//! reader learns become one of these.

use std::ops::Range;

use bstr::ByteSlice;
use hanoi_mistakes::SeenMove;
use hanoi_notation::{Field, Part, Template};

use super::input::split_line;
use super::pegs::Pegs;
use super::text::{enclosed, number_at, starts_alike};
use super::words::{NEGATION, is_in};

/// The wording of a move. It matches in any case, and with more or fewer blanks.
#[derive(Clone, Debug)]
pub struct Pattern(pub(super) Vec<Item>);

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Text(Vec<u8>),
    Field(Field),
    /// A value that plays no part in the move.
    Value,
    /// Numbers in brackets.
    List,
    /// Everything up to this delimiter.
    Cell(u8),
    /// Everything up to the end of the line.
    Rest,
}

impl Item {
    /// The length of a list, a cell or the rest of a line.
    fn length_in(&self, text: &[u8]) -> Option<usize> {
        match self {
            Self::List => Some(enclosed(text, |previous, _| b"])}".contains(&previous))),
            Self::Cell(delimiter) => Some(enclosed(text, |_, next| next == *delimiter)),
            _ => {
                let (line, _) = split_line(text);
                let words =
                    line.split(|byte| !byte.is_ascii_alphabetic()).filter(|word| word.len() > 2);
                let mut words = words.map(|word| word.to_str_lossy().to_lowercase());
                (!words.any(|word| is_in(NEGATION, &word))).then_some(line.len())
            }
        }
    }
}

/// Why a template cannot be used for reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages are the documentation")]
pub enum PatternError {
    #[error("a move needs two pegs: put both {{from}} and {{to}} in it")]
    MissingPeg,

    #[error("a move stands on one line: take the line break out")]
    LineBreak,
}

impl Pattern {
    /// The pattern for a template.
    ///
    /// # Errors
    /// If the template lacks `{from}` or `{to}`, or has more than one line.
    pub fn new(template: &Template) -> Result<Self, PatternError> {
        if !template.has(Field::From) || !template.has(Field::To) {
            return Err(PatternError::MissingPeg);
        }
        let item = |part: &Part| match part {
            Part::Text(text) if text.trim().contains(['\n', '\r']) => Err(PatternError::LineBreak),
            Part::Text(text) => Ok(Item::Text(text.replace(['\n', '\r'], "").into())),
            Part::Field(field) => Ok(Item::Field(*field)),
        };
        let mut items = template.parts().iter().map(item).collect::<Result<Vec<_>, _>>()?;
        if let Some(Item::Text(last)) = items.last_mut() {
            last.truncate(last.trim_end_with(|c| c == '.' || c.is_whitespace()).len());
        }
        Ok(Self(items))
    }

    /// The move with which a text begins, and its length.
    #[inline]
    pub(super) fn move_at(&self, text: &[u8], pegs: &Pegs) -> Option<(SeenMove, usize)> {
        let (mut seen, mut rest, mut items) =
            (SeenMove { disk: None, from: 0, to: 0 }, text, self.0.iter());
        while let Some(item) = items.next() {
            if let Item::Text(wanted) = item {
                rest = strip_exactly(rest, wanted)
                    .or_else(|| Some(&rest[starts_alike(rest, wanted)?..]))?;
                continue;
            }
            rest = skip_blanks(rest);
            let next = items.as_slice().first();
            // Where two numbers touch, the first has one digit.
            let touches = matches!((next, pegs), (Some(Item::Field(_)), Pegs::Numbers { .. }));
            let field = if touches { rest.get(..1)? } else { rest };
            let length;
            match item {
                Item::Field(Field::From) => (seen.from, length) = pegs.peg_at(field)?,
                Item::Field(Field::To) => (seen.to, length) = pegs.peg_at(field)?,
                Item::Field(Field::Disk) => {
                    length = number_at(field).inspect(|disk| seen.disk = Some(disk.0))?.1
                }
                Item::Field(Field::Step) | Item::Value => length = value_length(rest, next, pegs)?,
                other => length = other.length_in(rest)?,
            }
            rest = &rest[length..];
        }
        Some((seen, text.len() - rest.len()))
    }

    /// The first move anywhere in a line, and where it stands.
    pub(super) fn find(&self, line: &[u8], pegs: &Pegs) -> Option<(SeenMove, Range<usize>)> {
        (0..line.len()).filter(|&at| !is_inside_a_word(line, at)).find_map(|at| {
            let (seen, length) = self.move_at(&line[at..], pegs)?;
            (!is_inside_a_word(line, at + length)).then_some((seen, at..at + length))
        })
    }

    /// A line that fits the pattern, with 1 for every value.
    pub(super) fn example(&self) -> Vec<u8> {
        let write = |item: &Item| match item {
            Item::Text(text) => text.clone(),
            Item::Field(_) | Item::Value => b" 1 ".to_vec(),
            Item::List | Item::Cell(_) | Item::Rest => Vec::new(),
        };
        self.0.iter().flat_map(write).collect()
    }

    /// The pattern as a user would type it.
    pub(super) fn template(&self) -> String {
        let write = |item: &Item| match item {
            Item::Text(text) => text.to_str_lossy().replace('{', "{{").replace('}', "}}"),
            Item::Field(field) => format!("{{{field}}}"),
            Item::Value => format!("{{{}}}", Field::Step),
            Item::List | Item::Cell(_) | Item::Rest => String::new(),
        };
        self.0.iter().map(write).collect()
    }
}

#[inline]
fn skip_blanks(mut text: &[u8]) -> &[u8] {
    while let [b' ', rest @ ..] = text {
        text = rest;
    }
    text
}

/// The texts in a pattern are short, and a call of `memcmp` would cost more than this.
#[inline]
fn strip_exactly<'a>(text: &'a [u8], start: &[u8]) -> Option<&'a [u8]> {
    let (head, rest) = text.split_at_checked(start.len())?;
    let is_same = match start.len() {
        0..4 => head.iter().zip(start).all(|(one, other)| one == other),
        4..8 => {
            head.first_chunk::<4>() == start.first_chunk()
                && head.last_chunk::<4>() == start.last_chunk()
        }
        8..=16 => {
            head.first_chunk::<8>() == start.first_chunk()
                && head.last_chunk::<8>() == start.last_chunk()
        }
        _ => head == start,
    };
    is_same.then_some(rest)
}

#[inline]
fn is_inside_a_word(text: &[u8], at: usize) -> bool {
    match (text[..at].last(), text.get(at)) {
        (Some(b'0'..=b'9'), Some(b'0'..=b'9')) => true,
        (Some(before), Some(after)) => before.is_ascii_alphabetic() && after.is_ascii_lowercase(),
        _ => false,
    }
}

/// The length of a label, or of a number such as `1,024` or `12:00:01`.
#[inline]
fn value_length(text: &[u8], next: Option<&Item>, pegs: &Pegs) -> Option<usize> {
    let Some((_, mut length)) = number_at(text) else {
        let word = text.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        return pegs.peg_at(text).map(|(_, length)| length).max((word > 0).then_some(word));
    };
    while let [mark @ (b',' | b'.' | b'\'' | b' ' | b':'), b'0'..=b'9', ..] = text[length..] {
        let is_time = matches!(text[length..], [b':', _, _, b':', _, _, ..]) && length <= 2;
        let is_next = matches!(next, Some(Item::Text(next)) if next.first() == Some(&mark));
        if is_next && !is_time {
            break;
        }
        length += if is_time { 6 } else { 1 + number_at(&text[length + 1..])?.1 };
    }
    Some(length)
}
