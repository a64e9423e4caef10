//! A line of no known shape. Whether it is a move, a remark or a broken move depends on its look,
//! and on whether it stands before the moves, among them or after them.

mod clues;
mod embedded;
mod lone;
mod no_move;
mod printed_peg;

use super::Form;
use super::sentence::{Said, Sentence};
use crate::text::Token;

/// What a line in doubt is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Move(Said),
    Remark,
    Broken,
    Unclear,
    /// A remark if it is the number of moves so far, and else half a move.
    Count(u32),
}

/// The fate of a line in each place where it may stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub before: Fate,
    pub among: Fate,
    pub after: Fate,
}

impl Doubt {
    pub const REMARK: Self = Self::at_edges(Fate::Remark, Fate::Remark);
    pub const BROKEN: Self = Self::at_edges(Fate::Broken, Fate::Broken);

    const fn at_edges(edge: Fate, among: Fate) -> Self {
        Self { before: edge, among, after: edge }
    }
}

/// A piece that is in doubt, and all that there is to judge it by.
pub struct Case<'a> {
    pub form: &'a Form,
    pub main: &'a Sentence,
    pub tokens: &'a [Token<'a>],
    /// Whether the line is a heading, or ends in a colon or a question mark, as no move does.
    pub announces: bool,
}

impl Case<'_> {
    pub fn weigh(&self) -> Doubt {
        let sentences = self.form.lesson.sentences.iter();
        let found = sentences
            .map(|sentence| (sentence, sentence.find_in(self.tokens)))
            .find(|(_, places)| !places.is_empty());
        match found {
            Some((sentence, found)) if sentence.is_worded => self.with_sentence(sentence, &found),
            Some((_, found)) => self.with_bare_move(&found),
            None => self.by_itself().unwrap_or_else(|| self.as_no_move()),
        }
    }
}
