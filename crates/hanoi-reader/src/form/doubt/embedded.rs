//! A known move stands in the line, beside other text.

use std::ops::Range;

use super::{Case, Doubt, Fate};
use crate::form::sentence::{Said, Sentence};

impl Case<'_> {
    /// A known sentence stands in the line, after a prompt or before a comment.
    pub(super) fn with_sentence(
        &self,
        sentence: &Sentence,
        found: &[(Said, Range<usize>)],
    ) -> Doubt {
        let [(said, place)] = found else { return Doubt::BROKEN };
        let is_title =
            sentence.columns.disk.is_none() && self.has_title_word() && !self.follows_prompt(place);
        let edge =
            if is_title && self.spans_the_puzzle(*said) { Fate::Remark } else { Fate::Move(*said) };
        // A heading may make its move, or only announce the next line's.
        Doubt::at_edges(edge, if self.announces { Fate::Unclear } else { Fate::Move(*said) })
    }

    /// Two labels stand as in a move that has no words, but so they may in a title or a sum.
    pub(super) fn with_bare_move(&self, found: &[(Said, Range<usize>)]) -> Doubt {
        let real =
            || found.iter().filter(|(said, _)| self.form.numbering.real_pegs(*said).is_some());
        let closing = real().find(|(_, place)| place.end == self.tokens.len());
        // If the moves go on after their pegs, as with a peg's contents, they may do so at any length.
        let has_tail = found[0].1.len() < self.main.length();
        let may_end = |end| has_tail || !self.has_label_at(end);
        let opening = real().find(|(_, place)| place.start == 0 && may_end(place.end));
        let is_alone = found.len() == 1 && (has_tail || self.labels() <= self.main.length());

        let [before, after] = match (closing, opening) {
            (Some((said, place)), _) if self.follows_prompt(place) && !self.announces => {
                [Fate::Move(*said), self.in_passing(*said, is_alone)]
            }
            (_, Some(_)) if self.announces => [Fate::Remark; 2],
            (_, Some((said, _))) => [Fate::Move(*said); 2],
            (Some((said, _)), _) => [self.in_passing(*said, is_alone); 2],
            (None, None) => {
                let doubt = self.as_no_move();
                [doubt.before, doubt.after]
            }
        };
        Doubt { before, among: if is_alone { Fate::Move(found[0].0) } else { Fate::Broken }, after }
    }

    /// The fate of two pegs that end a line of prose, before the moves or after them.
    fn in_passing(&self, said: Said, is_alone: bool) -> Fate {
        match self.spans_the_puzzle(said) {
            _ if self.announces => Fate::Remark,
            true if self.has_title_word() => Fate::Remark,
            false if is_alone => Fate::Move(said),
            _ => Fate::Unclear,
        }
    }

    fn has_label_at(&self, place: usize) -> bool {
        self.tokens.get(place).is_some_and(|token| token.kind() == Some(self.main.kind))
    }
}
