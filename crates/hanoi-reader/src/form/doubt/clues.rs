//! What can be seen in a line of no known shape.

use std::ops::Range;

use super::Case;
use crate::form::columns::Columns;
use crate::form::cut::Cut;
use crate::form::sentence::Said;
use crate::text::{Kind, Token, shape, words};

/// The likeness from which a line resembles a move.
const ALIKE: f64 = 0.5;

/// The likeness from which it does so even before the first move or after the last.
const VERY_ALIKE: f64 = 0.7;

impl Case<'_> {
    pub(super) fn is_alike(&self) -> bool {
        self.likeness() >= ALIKE
    }

    pub(super) fn is_very_alike(&self) -> bool {
        self.likeness() >= VERY_ALIKE
    }

    pub(super) fn shares_a_word(&self) -> bool {
        self.tokens.iter().any(|token| token.is_word() && self.main.has(token))
    }

    /// The number of labels of the pegs' kind.
    pub(super) fn labels(&self) -> usize {
        self.tokens.iter().filter(|token| token.kind() == Some(self.main.kind)).count()
    }

    fn likeness(&self) -> f64 {
        self.form.lesson.sentences.iter().map(|s| s.likeness(self.tokens)).fold(0.0, f64::max)
    }

    /// Whether the sample has several lines of this shape.
    pub(super) fn recurs(&self) -> bool {
        self.form.lesson.recurring.contains(&shape(self.tokens))
    }

    pub(super) fn has_title_word(&self) -> bool {
        self.tokens.iter().any(|token| token.is_in(words::TITLE) && !self.main.has(token))
    }

    /// Whether a move goes from the start to the goal, as a title would say.
    pub(super) fn spans_the_puzzle(&self, said: Said) -> bool {
        let (start, goal) = (self.form.setting.start, self.form.setting.goal);
        self.form
            .numbering
            .real_pegs(said)
            .is_some_and(|[from, to]| (Some(from), Some(to)) == (start, goal))
    }

    /// Whether a number other than the pegs is the height of the tower.
    pub(super) fn counts_all_disks(&self, pegs: Columns) -> bool {
        let is_height = |(i, token): (usize, &Token)| {
            token.kind() == Some(Kind::Number)
                && token.value() as usize == self.form.setting.disks
                && i != pegs.from
                && i != pegs.to
        };
        self.form.setting.disks > 1 && self.tokens.iter().enumerate().any(is_height)
    }

    /// Whether a stretch of the line comes after a prompt, perhaps with its answer, or a count.
    pub(super) fn follows_prompt(&self, place: &Range<usize>) -> bool {
        let ends_prompt =
            |token: &Token| token.before.contains([':', '?', '>', '=', '.', '!', '：', '？', '。']);
        match &self.tokens[..=place.start] {
            [.., last] if ends_prompt(last) => true,
            [.., answer, _] if answer.kind() == Some(Kind::Number) => {
                ends_prompt(answer) || self.main.kind != Kind::Number || self.form.cut != Cut::Never
            }
            _ => false,
        }
    }
}
