//! A list of moves in brackets, as in a language model's `moves = [[1, 0, 2], ...]`.
//!
//! The items of a list are handed on one to a line, so they are read as any other moves are.

use std::io::{self, Read};

use regex::bytes::regex as bytes_regex;

use super::error::NESTING_LIMIT;
use super::input::{ITEM_END, Input};
use super::setting::Setting;
use super::text::words_of;
use super::token::{self, Kind};
use super::words::{ANSWER, EXAMPLE, is_in};

/// The bytes before a list that may say what it is, and the bytes of it that show what it holds.
const CONTEXT: usize = 80;
const PREVIEW: usize = 1 << 10;

/// Where a list begins, and what the words before it say.
pub struct Opening {
    pub at: usize,
    pub is_called_the_answer: bool,
    pub is_joined: bool,
}

/// The first list of moves in a text.
pub fn find(text: &[u8], setting: &Setting) -> Option<Opening> {
    let openings = bytes_regex!(r#"(?-u)\[(?:\s|(?:#|//)[^\n]*\n)*[\[({"'\]]"#);
    let is_too_deep = |at: usize| {
        text[at..].iter().take(NESTING_LIMIT + 1).filter(|byte| b"[({".contains(byte)).count()
            > NESTING_LIMIT
    };
    openings.find_iter(text).map(|found| found.start()).take_while(|&at| !is_too_deep(at)).find_map(
        |at| {
            let before = &text[at.saturating_sub(CONTEXT)..at];
            let is_called_moves = bytes_regex!(r"(?i-u)\bmoves\W{0,3}\s*[=:]\s*$").is_match(before);
            if text[at + 1] == b']' && !is_called_moves {
                return None;
            }
            let (mut splitter, mut items) = (Splitter::default(), Vec::new());
            let preview = &text[at..text.len().min(at + PREVIEW)];
            let is_short = preview.iter().any(|&byte| !splitter.feed(byte, &mut items));
            let items = token::lines(&items, 1, setting);
            let numbers = |item: &token::Line| {
                Vec::from_iter(
                    item.tokens.iter().filter_map(|token| token.number()).filter(|&disk| disk > 0),
                )
            };
            let mut disks = Vec::from_iter(items.iter().flat_map(numbers));
            disks.sort();
            let is_a_board = is_short
                && items.len() == setting.pegs
                && (disks.into_iter().eq(1..=setting.disks)
                    || items.iter().any(|item| item.values().count() != items[0].values().count()));
            let has_pegs = |item: &token::Line| {
                let kinds = if items.len() > 1 && items[1].has(Kind::Name) {
                    &[Kind::Number, Kind::Letter, Kind::Name][..]
                } else {
                    &[Kind::Number, Kind::Letter]
                };
                kinds
                    .iter()
                    .any(|&kind| item.values().filter(|value| value.kind == kind).count() > 1)
            };
            let is_named = bytes_regex!(r"(?-u)[=:]\s*$").is_match(before);
            let holds_moves = items.first().map_or(is_called_moves, has_pegs)
                && (is_called_moves || !is_a_board && (is_named || items.len() > 1));
            let says = |list| words_of(before).any(|word| is_in(list, &word));
            holds_moves.then(|| Opening {
                at,
                is_called_the_answer: says(ANSWER) && !says(EXAMPLE),
                is_joined: bytes_regex!(r"(?-u)(\+=?|extend\()\s*$").is_match(before),
            })
        },
    )
}

/// Takes a list apart, byte by byte.
#[derive(Default)]
pub struct Splitter {
    depth: usize,
    /// What ends the comment or the string in hand.
    comment: Option<&'static [u8]>,
    quote: Option<u8>,
    previous: u8,
    /// Line breaks inside the item in hand. They follow it, so that it stays on one line.
    held_lines: usize,
    pub items: u64,
    pub is_closed: bool,
}

impl Splitter {
    /// Takes a byte, and writes what it adds to the items. Returns whether the list goes on.
    #[inline]
    fn feed(&mut self, byte: u8, out: &mut Vec<u8>) -> bool {
        let previous = std::mem::replace(&mut self.previous, byte);
        match byte {
            b'0'..=b'9' | b' ' if self.comment.is_none() => out.push(byte),
            b'\n' => {
                self.comment = self.comment.filter(|&end| end != b"\n");
                self.quote = None;
                if self.depth > 1 { self.held_lines += 1 } else { out.push(b'\n') }
            }
            _ if self.comment.is_some() => {
                self.comment = self.comment.filter(|&end| end != [previous, byte])
            }
            _ if self.quote.is_some() => {
                self.quote = self.quote.filter(|&quote| quote != byte || previous == b'\\');
                out.push(byte);
            }
            b'#' => self.comment = Some(b"\n"),
            b'/' | b'*' if previous == b'/' => {
                self.comment = Some(if byte == b'/' { b"\n" } else { b"*/" })
            }
            b'/' => {}
            b'\r' | b'\t' => out.push(b' '),
            b'=' if self.depth == 1 => return false, // The list was never closed, and another begins.
            b'[' if self.depth == 0 => self.depth = 1,
            b',' | b']' if self.depth == 1 => {
                out.push(ITEM_END);
                (0..std::mem::take(&mut self.held_lines)).for_each(|_| out.push(b'\n'));
                self.items += 1;
                self.is_closed = byte == b']';
            }
            _ => {
                self.depth += usize::from(b"[({".contains(&byte));
                self.depth -= usize::from(b"])}".contains(&byte) && self.depth > 1);
                self.quote = Some(byte).filter(|byte| b"\"'".contains(byte));
                out.push(byte);
            }
        }
        !self.is_closed && self.depth <= NESTING_LIMIT
    }
}

/// The items of the list with which an input begins.
pub struct Items<'i, 'a> {
    input: &'i mut Input<'a>,
    pub splitter: Splitter,
    pending: io::Cursor<Vec<u8>>,
    pub has_ended: bool,
}

impl<'i, 'a> Items<'i, 'a> {
    pub fn new(input: &'i mut Input<'a>) -> Self {
        Self {
            input,
            splitter: Splitter::default(),
            pending: io::Cursor::default(),
            has_ended: false,
        }
    }
}

impl Read for Items<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let length = self.pending.read(buffer)?;
            if length > 0 || self.has_ended || buffer.is_empty() {
                return Ok(length);
            }
            let text = self.input.peek(1)?;
            let mut items = Vec::with_capacity(text.len().min(PREVIEW << 6));
            let end = text.iter().position(|&byte| !self.splitter.feed(byte, &mut items));
            let taken = end.map_or(text.len(), |end| end + usize::from(self.splitter.is_closed));
            self.has_ended = end.is_some() || text.is_empty();
            self.input.skip(taken);
            self.pending = io::Cursor::new(items);
        }
    }
}
