use std::ops::Range;

use super::columns::Columns;
use crate::text::{Kind, Label, Token, shape};

/// A move in the input's own labels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Said {
    pub from: Label,
    pub to: Label,
    pub disk: Option<u32>,
}

/// One wording of a move: the shape of its lines, and where the parts stand.
#[derive(Clone, Debug)]
pub struct Sentence {
    shape: Vec<u64>,
    pub columns: Columns,
    pub kind: Kind,
    /// The punctuation before the later peg, which tells `2 3` from `2^3`.
    link: String,
    /// Whether it has words to be known by.
    pub is_worded: bool,
    pub is_bracketed: bool,
}

impl Sentence {
    pub fn new(example: &[Token], columns: Columns) -> Self {
        let later = columns.from.max(columns.to);
        Self {
            shape: shape(example),
            columns,
            kind: example[columns.from].kind().unwrap_or(Kind::Number),
            link: example[later].before.trim().to_owned(),
            is_worded: example[..later].iter().any(Token::is_word),
            is_bracketed: Self::opens_with_bracket(example),
        }
    }

    pub fn opens_with_bracket(tokens: &[Token]) -> bool {
        tokens.first().is_some_and(|first| first.before.contains(['[', '(', '{']))
    }

    /// The move, if the tokens have just this shape.
    #[inline]
    pub fn read(&self, tokens: &[Token]) -> Option<Said> {
        tokens.iter().map(|token| &token.symbol).eq(&self.shape).then(|| self.parts(tokens))?
    }

    /// Each place where the sentence, up to its last part, stands among other tokens.
    pub fn find_in(&self, tokens: &[Token]) -> Vec<(Said, Range<usize>)> {
        let Columns { from, to, disk } = self.columns;
        let core = &self.shape[..=from.max(to).max(disk.unwrap_or(0))];
        let stands_at = |(start, window): (usize, &[Token])| {
            let has_shape = window.iter().map(|token| &token.symbol).eq(core);
            let is_here = has_shape && (self.is_worded || self.has_link(window));
            Some((self.parts(window).filter(|_| is_here)?, start..start + core.len()))
        };
        tokens.windows(core.len()).enumerate().filter_map(stands_at).collect()
    }

    /// Whether tokens of this shape also have the usual punctuation between their pegs.
    pub fn has_link(&self, tokens: &[Token]) -> bool {
        tokens[self.columns.from.max(self.columns.to)].before.trim() == self.link
    }

    /// The share of the sentence that the tokens have too, in the same order.
    pub fn likeness(&self, tokens: &[Token]) -> f64 {
        // The longest common subsequence, one row of its table at a time.
        let mut longest = vec![0; self.shape.len() + 1];
        for token in tokens {
            let mut diagonal = 0;
            for (i, &symbol) in self.shape.iter().enumerate() {
                let best = if symbol == token.symbol {
                    diagonal + 1
                } else {
                    longest[i].max(longest[i + 1])
                };
                diagonal = std::mem::replace(&mut longest[i + 1], best);
            }
        }
        f64::from(longest[self.shape.len()]) / self.shape.len() as f64
    }

    pub fn has(&self, token: &Token) -> bool {
        self.shape.contains(&token.symbol)
    }

    pub fn starts_like(&self, tokens: &[Token]) -> bool {
        tokens.first().map(|token| &token.symbol) == self.shape.first()
    }

    pub fn length(&self) -> usize {
        self.shape.len()
    }

    fn parts(&self, tokens: &[Token]) -> Option<Said> {
        let Columns { from, to, disk } = self.columns;
        Some(Said {
            from: tokens[from].label?,
            to: tokens[to].label?,
            disk: disk.map(|i| tokens[i].value()),
        })
    }
}
