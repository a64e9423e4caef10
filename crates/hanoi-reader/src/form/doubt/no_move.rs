//! The line is no move. Was it meant to be one?

use super::{Case, Doubt, Fate};
use crate::text::{Kind, Token, words};

impl Case<'_> {
    pub fn as_no_move(&self) -> Doubt {
        if self.main.is_worded { self.beside_sentences() } else { self.beside_bare_moves() }
    }

    /// A broken sentence is known by its words.
    fn beside_sentences(&self) -> Doubt {
        let has_label = self.tokens.iter().any(|token| token.label.is_some());
        let is_cut_short = has_label
            && self.main.starts_like(self.tokens)
            && self.tokens.iter().all(|token| self.main.has(token));
        let is_likely = is_cut_short || self.shares_a_word() && self.is_alike();
        let is_plain = is_cut_short || self.shares_a_word() && has_label && self.is_very_alike();
        Doubt::at_edges(
            broken_if(is_plain && !self.has_title_word() && !self.announces),
            broken_if(is_likely && !self.announces),
        )
    }

    /// A broken move without words is known by being short and holding a peg.
    fn beside_bare_moves(&self) -> Doubt {
        if self.is_garbled_move() {
            return Doubt::BROKEN;
        }
        let is_short = self.tokens.len() <= self.main.length() + 1;
        let is_wordless = self.is_wordless();
        let has_peg = self.tokens.iter().any(|token| self.could_be_peg(token));
        let among = broken_if(
            is_wordless && self.labels() > 0
                || has_peg && is_short && (!self.recurs() || self.main.starts_like(self.tokens)),
        );
        if let [only] = self.tokens
            && only.kind() == Some(Kind::Number)
        {
            let after = if has_peg { Fate::Count(only.value()) } else { Fate::Remark };
            return Doubt { before: Fate::Remark, among, after };
        }
        let mut numbers = self.tokens.iter().filter(|token| token.kind() == Some(Kind::Number));
        let lacks_a_value = self.tokens.iter().any(Token::is_no_value);
        let is_plain = is_wordless
            && is_short
            && (lacks_a_value || numbers.all(|number| self.could_be_peg(number)));
        let is_legend = self.main.kind != Kind::Number && self.labels() == self.form.setting.pegs;
        Doubt::at_edges(broken_if(is_plain && has_peg && !is_legend), among)
    }

    /// Whether it has the frame of a move, with something else in it: `C -> 32767`, `None None`.
    fn is_garbled_move(&self) -> bool {
        let is_arrow = |token: &Token| token.is_in(words::ARROWS) && self.main.has(token);
        let has_frame =
            self.tokens.iter().skip(1).any(is_arrow) || self.tokens.iter().all(Token::is_no_value);
        self.tokens.len() == self.main.length() && has_frame && self.is_wordless()
    }

    fn is_wordless(&self) -> bool {
        self.tokens.iter().all(|token| !token.is_word() || token.is_no_value())
    }

    fn could_be_peg(&self, token: &Token) -> bool {
        token.could_be_peg(self.main.kind, self.form.setting.pegs)
    }
}

fn broken_if(is_broken: bool) -> Fate {
    if is_broken { Fate::Broken } else { Fate::Remark }
}
