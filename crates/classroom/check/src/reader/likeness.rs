//! A line that was not read may be a move with something wrong in it.

use bstr::ByteSlice;
use regex::bytes::regex as bytes_regex;

use super::pattern::Pattern;
use super::pegs::Pegs;
use super::text::words_of;
use super::words::{NEGATION, NO_VALUE, is_in};

/// How much a line that was not read resembles the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    None,
    /// After the last move, it would be a summary. Among the moves, it is in doubt.
    Similar,
    /// It is a move with a value that is bad or missing.
    Broken,
}

/// What the moves of one wording have in common.
struct Frame<'a> {
    pattern: &'a Pattern,
    words: Vec<String>,
    punctuation: Vec<u8>,
    /// The number of its words and values.
    length: usize,
}

/// Compares lines with the moves.
pub struct Resemblance<'a> {
    frames: Vec<Frame<'a>>,
    pegs: &'a Pegs,
}

impl<'a> Resemblance<'a> {
    pub fn new(patterns: &'a [Pattern], pegs: &'a Pegs) -> Self {
        let frame = |pattern: &'a Pattern| {
            let example = pattern.example();
            let words = words_of(&example).filter(|word| word != "1").collect();
            let length = words_of(&example).count();
            Frame { pattern, words, punctuation: punctuation(&example), length }
        };
        Self { frames: patterns.iter().map(frame).collect(), pegs }
    }

    pub fn of(&self, line: &[u8]) -> Likeness {
        // Most lines lack every wording's first word, and need no closer look.
        let lacks = |word: &String| {
            word.is_ascii()
                && !line.windows(word.len()).any(|part| part.eq_ignore_ascii_case(word.as_bytes()))
        };
        if self.frames.iter().all(|frame| frame.words.first().is_some_and(lacks)) {
            return Likeness::None;
        }
        self.frames.iter().map(|frame| self.compare(line, frame)).max().unwrap_or(Likeness::None)
    }

    fn compare(&self, line: &[u8], frame: &Frame) -> Likeness {
        let (words, own) = (Vec::from_iter(words_of(line)), &frame.words);
        let is_value = |word: &String| {
            let is_peg =
                self.pegs.is_label(word) || word.chars().count() == 1 || is_in(NO_VALUE, word);
            !own.contains(word) && (is_peg || word.starts_with(char::is_numeric))
        };
        let says = |list| words.iter().any(|word| is_in(list, word));
        let others = Vec::from_iter(words.iter().filter(|word| !is_value(word)));
        let starts_alike = !words.is_empty() && others.first().copied() == own.first();
        let adds_no_word = starts_alike && others.iter().all(|word| own.contains(word));
        let has_every_word = starts_alike && own.iter().all(|word| words.contains(word));

        // `3 -1` and `C -> nowhere` are laid out as moves are. `7` and `7 moves` may be totals.
        let opens_alike = has_every_word || own.is_empty() && words.first().is_some_and(is_value);
        let is_laid_out_alike = (opens_alike || adds_no_word) && words.len() <= frame.length && {
            let marks = punctuation(line);
            let is_cut_short = words.len() < frame.length && frame.punctuation.starts_with(&marks);
            if marks.is_empty() && own.is_empty() {
                let may_be_a_total = bytes_regex!(r"^\s*(?:[\d.]+|\pL{2,})\s*$").is_match(line);
                adds_no_word && frame.punctuation.is_empty() && !may_be_a_total
            } else {
                opens_alike && (marks == frame.punctuation || is_cut_short)
            }
        };
        let lacks_a_value = others.len() > 1 || says(NO_VALUE) && words.len() > 1;
        let is_bare = own.is_empty() && !frame.punctuation.contains(&b'>');
        if is_laid_out_alike || adds_no_word && lacks_a_value {
            Likeness::Broken
        } else if has_every_word
            || !is_bare && !says(NEGATION) && frame.pattern.find(line, self.pegs).is_some()
        {
            Likeness::Similar
        } else {
            Likeness::None
        }
    }
}

/// The marks in a line, without full stops, and without a minus or a `?` that is part of a value.
fn punctuation(line: &[u8]) -> Vec<u8> {
    let is_a_minus = |at: usize| {
        matches!(line[at..], [b'-', b'0'..=b'9', ..])
            && !line[..at].last().is_some_and(u8::is_ascii_alphanumeric)
    };
    let is_a_mark = |c: char| !c.is_alphanumeric() && !c.is_whitespace() && !".?".contains(c);
    let marks = line.char_indices().filter(|&(at, _, c)| is_a_mark(c) && !is_a_minus(at));
    marks.flat_map(|(start, end, _)| &line[start..end]).copied().collect()
}
