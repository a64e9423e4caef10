//! An answer in prose, which ends in `moves = [[disk, from, to], ...]`.

use std::collections::VecDeque;
use std::sync::LazyLock;

use regex::bytes::Regex;

use super::comment::Comment;
use super::{Input, Line, Source};
use crate::{Unreadable, lazy_regex, limits};

/// The opening of a list: `moves = [`, the JSON key, or a bracket alone on the first line.
const OPENING: &str = r#"(?i-u)(?:moves\w*[*`}]*(?:\s*:[\w\[\], ]+)?\s*\+?=|"moves"\s*:)\s*(\[)"#;

/// What follows the opening of a real list, unlike that of `[[disk, from, to], ...]`.
const FIRST_ITEM: &str = r#"(?:\s|(?:\#|//)[^\r\n]*[\r\n])*(?:[\[({]\s*["'\d]|["']\w)"#;

static FULL: LazyLock<Regex> = lazy_regex!(&format!("{OPENING}{FIRST_ITEM}"));
static ANY: LazyLock<Regex> = lazy_regex!(&format!(r"{OPENING}(?:{FIRST_ITEM}|\s*\])"));
static PRETTY: LazyLock<Regex> = lazy_regex!(&format!(r"(?-u)^\s*(\[)[\r\n]{FIRST_ITEM}"));

static JOINED: LazyLock<Regex> = lazy_regex!(r"(?-u)^\] *\+ *\[");

/// The longest mark, such as `/*`, that has to be seen whole.
const LOOKAHEAD: usize = 2;

/// The items of one list, without its comments.
pub struct List<'a, 'b> {
    input: &'a mut Input<'b>,
    pub first_line: u64,
    sampled: VecDeque<Result<(u64, Vec<u8>), Unreadable>>,
    item: Vec<u8>,
    is_over: bool,
}

impl<'a, 'b> List<'a, 'b> {
    /// Whether a text is an answer that holds a list.
    pub fn is_in(text: &[u8]) -> bool {
        FULL.is_match(text) || PRETTY.is_match(text)
    }

    /// Passes over prose to the next list.
    pub fn find(input: &'a mut Input<'b>) -> Result<Option<Self>, Unreadable> {
        let mut passed = 0;
        let opening = loop {
            let pretty = PRETTY.captures(input.rest()).filter(|_| input.line == 1);
            if let Some(bracket) =
                pretty.or_else(|| ANY.captures(input.rest())).and_then(|c| c.get(1))
            {
                break bracket.end();
            }
            // An opening may have arrived in part.
            let prose = input.rest().len().saturating_sub(limits::LINE);
            pass(input, prose);
            passed += prose;
            if passed > limits::SILENCE {
                return Err(Unreadable::Silence);
            } else if !input.more()? {
                return Ok(None);
            }
        };
        let is_appended = input.rest()[..opening - 1].trim_ascii_end().ends_with(b"+=");
        pass(input, opening);
        let first_line = input.line;
        let sampled =
            is_appended.then_some(Err(Unreadable::JoinedLists(first_line))).into_iter().collect();
        Ok(Some(Self { input, first_line, sampled, item: Vec::new(), is_over: false }))
    }

    /// Reads the next item into `self.item`, and returns its line. An item that goes wrong is not
    /// used up, since the next list may begin within it.
    fn scan(&mut self) -> Result<Option<u64>, Unreadable> {
        let (mut at, mut depth, mut comment, mut line) = (0, 0, Comment::None, None);
        self.item.clear();
        while !self.is_over {
            if self.input.rest().len() < at + LOOKAHEAD && self.input.more()? {
                continue;
            }
            let rest = &self.input.rest()[at..];
            if rest.is_empty() || comment == Comment::None && self.breaks_off(rest) {
                return Err(self.fail(Unreadable::Unclosed(self.first_line)));
            }
            match (comment.pass(rest), rest[0]) {
                (Some(bytes), _) => at += bytes,
                (None, b']') if depth == 0 && JOINED.is_match(rest) => {
                    return Err(self.fail(Unreadable::JoinedLists(self.first_line)));
                }
                (None, end @ (b',' | b']')) if depth == 0 => {
                    self.is_over = end == b']';
                    pass(self.input, at + 1);
                    if line.is_some() {
                        return Ok(line);
                    }
                    at = 0;
                }
                (None, byte) => {
                    if line.is_none() && !byte.is_ascii_whitespace() {
                        line = Some(self.input.line + line_ends(&self.input.rest()[..=at]));
                    }
                    depth += i32::from(b"[({".contains(&byte)) - i32::from(b"])}".contains(&byte));
                    self.keep(byte);
                    at += 1;
                }
            }
            if depth > limits::NESTING as i32 {
                return Err(self.fail(Unreadable::DeepNesting(self.input.line)));
            } else if self.item.len() > limits::TOKEN || at > limits::LINE {
                return Err(self.fail(Unreadable::LongToken(self.input.line)));
            }
        }
        Ok(None)
    }

    /// Whether the list is left open: its code fence ends, or the next list begins.
    fn breaks_off(&self, rest: &[u8]) -> bool {
        match rest {
            [b'`', b'`', ..] => true,
            [b'=', ..] => memchr::memmem::find(&self.item, b"moves").is_some(),
            _ => false,
        }
    }

    /// Adds a byte to the item, with one blank for each run of white space.
    fn keep(&mut self, byte: u8) {
        if !byte.is_ascii_whitespace() {
            self.item.push(byte);
        } else if self.item.last().is_some_and(|&last| last != b' ') {
            self.item.push(b' ');
        }
    }

    /// Passes over what is left of the list, unless it goes on and on.
    pub fn pass_over(&mut self) -> Result<(), Unreadable> {
        let has_ended = (0..limits::LEFT_OVER).any(|_| !matches!(self.scan(), Ok(Some(_))));
        if has_ended { Ok(()) } else { Err(Unreadable::Endless(self.first_line)) }
    }

    fn fail(&mut self, error: Unreadable) -> Unreadable {
        self.is_over = true;
        error
    }
}

impl Source for List<'_, '_> {
    const HOLDS_ONLY_MOVES: bool = true;

    fn sample(&mut self) -> Vec<(u64, String)> {
        let mut size = 0;
        while size < limits::SAMPLE
            && let Some(scanned) = self.scan().transpose()
        {
            size += self.item.len();
            self.sampled.push_back(scanned.map(|line| (line, self.item.clone())));
        }
        let text = |(line, item): &(u64, Vec<u8>)| (*line, String::from_utf8_lossy(item).into());
        self.sampled.iter().flatten().map(text).collect()
    }

    fn next_line(&mut self) -> Result<Option<Line<'_>>, Unreadable> {
        let number = match self.sampled.pop_front().transpose()? {
            Some((line, item)) => {
                self.item = item;
                Some(line)
            }
            None => self.scan()?,
        };
        Ok(number.map(|number| Line { number, bytes: &self.item, ending: b"", is_whole: true }))
    }
}

/// Uses up so many bytes, and counts their lines.
fn pass(input: &mut Input, bytes: usize) {
    input.line += line_ends(&input.rest()[..input.rest().len().min(bytes + 1)]);
    input.take(bytes);
}

/// The line ends before the last byte, which is there to tell CR from CR LF.
fn line_ends(text: &[u8]) -> u64 {
    let ends_line = |pair: &&[u8; 2]| matches!(pair, [b'\n', _] | [b'\r', ..=9 | 11..]);
    text.array_windows().filter(ends_line).count() as u64
}
