//! A line of no known shape. Whether it is a move, a remark or a broken move depends on its look,
//! and on whether it stands before the moves, among them or after them.

use std::ops::Range;

use super::Form;
use super::columns::Columns;
use super::cut::Cut;
use super::sentence::{Said, Sentence};
use super::table::Table;
use crate::text::{Kind, Token, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Move(Said),
    Remark,
    Broken,
    Unclear,
    /// A remark if it is the number of moves so far, and else half a move.
    Count(u32),
}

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
    /// Whether the line ends in a colon or a question mark, as no move does.
    pub announces: bool,
}

impl Case<'_> {
    pub fn weigh(&self) -> Doubt {
        let found = self
            .form
            .lesson
            .sentences
            .iter()
            .map(|s| (s, s.find_in(self.tokens)))
            .find(|(_, found)| !found.is_empty());
        match found {
            Some((sentence, found)) if sentence.is_worded => self.with_sentence(sentence, &found),
            Some((_, found)) => self.with_bare_move(&found),
            None => self.by_itself().unwrap_or_else(|| self.as_no_move()),
        }
    }

    /// A known sentence stands in the line, after a prompt or before a comment.
    fn with_sentence(&self, sentence: &Sentence, found: &[(Said, Range<usize>)]) -> Doubt {
        let [(said, place)] = found else { return Doubt::BROKEN };
        let is_title =
            sentence.columns.disk.is_none() && self.has_title_word() && !self.follows_prompt(place);
        let edge =
            if is_title && self.spans_the_puzzle(*said) { Fate::Remark } else { Fate::Move(*said) };
        Doubt::at_edges(edge, Fate::Move(*said))
    }

    /// Two labels stand as in a move that has no words, but so they may in a title or a sum.
    fn with_bare_move(&self, found: &[(Said, Range<usize>)]) -> Doubt {
        let is_real = |(said, _): &&(Said, _)| self.form.numbering.real_pegs(*said).is_some();
        let closing =
            found.iter().filter(is_real).find(|(_, place)| place.end == self.tokens.len());
        let opening = found.iter().filter(is_real).find(|(_, place)| place.start == 0);
        let is_alone = found.len() == 1 && self.labels() <= self.main.length();
        let in_passing = |said: Said| match self.spans_the_puzzle(said) {
            _ if self.announces => Fate::Remark,
            true if self.has_title_word() => Fate::Remark,
            true => Fate::Unclear,
            false if is_alone => Fate::Move(said),
            false => Fate::Unclear,
        };
        let otherwise = self.as_no_move();
        let [before, after] = match (closing, opening) {
            (Some((said, place)), _) if self.follows_prompt(place) && !self.announces => {
                [Fate::Move(*said), in_passing(*said)]
            }
            (_, Some((said, place)))
                if self
                    .tokens
                    .get(place.end)
                    .is_none_or(|next| next.kind() != Some(self.main.kind)) =>
            {
                [if self.announces { Fate::Remark } else { Fate::Move(*said) }; 2]
            }
            (Some((said, _)), _) => [in_passing(*said); 2],
            _ => [otherwise.before, otherwise.after],
        };
        Doubt { before, among: if is_alone { Fate::Move(found[0].0) } else { Fate::Broken }, after }
    }

    /// The line is worded like no other, yet reads as a move.
    fn by_itself(&self) -> Option<Doubt> {
        let table = Table { rows: vec![self.tokens], setting: &self.form.setting };
        let guess = table.guess(&[self.main.kind])?;
        let likeness = self.likeness();
        let said = Sentence::new(self.tokens, guess.columns).read(self.tokens)?;
        self.form
            .numbering
            .real_pegs(said)
            .filter(|_| guess.is_backed || likeness >= 0.5 && self.main.is_worded)?;

        let numbers =
            table.columns(Kind::Number).len() - if self.main.kind == Kind::Number { 2 } else { 0 };
        let lacks_disk = self.main.columns.disk.is_some() && numbers == 0;
        let is_third = |token: &Token| {
            let other = token.label.filter(|label| ![said.from, said.to].contains(label));
            other.is_some_and(|to| {
                to.kind != Kind::Number
                    && self.form.numbering.real_pegs(Said { to, ..said }).is_some()
            })
        };
        let names_three_pegs = self.tokens.iter().any(is_third);
        let is_whole_tower = self.tokens.iter().any(|token| token.is_in(words::DISKS));

        let among = match () {
            () if names_three_pegs && likeness < 0.5 => Fate::Remark,
            () if lacks_disk && likeness >= 0.5 => Fate::Broken,
            () if is_whole_tower || names_three_pegs || lacks_disk => Fate::Unclear,
            () => Fate::Move(said),
        };
        let edge = match (self.spans_the_puzzle(said), likeness >= 0.5) {
            _ if said.disk.is_some() && !is_whole_tower && !self.announces => Fate::Move(said),
            _ if self.has_title_word() || self.announces || names_three_pegs => Fate::Remark,
            (true, _) if self.counts_all_disks(guess.columns) => Fate::Remark,
            (true, _) if lacks_disk && !self.main.starts_like(self.tokens) => Fate::Remark,
            (true, false) => Fate::Remark,
            (false, true) => among,
            _ if lacks_disk && likeness >= 0.5 => Fate::Broken,
            _ => Fate::Unclear,
        };
        Some(Doubt::at_edges(edge, among))
    }

    /// The line is no move. Was it meant to be one?
    pub fn as_no_move(&self) -> Doubt {
        let fate = |is_broken| if is_broken { Fate::Broken } else { Fate::Remark };
        if self.main.is_worded {
            let is_worded_alike =
                self.tokens.iter().any(|token| token.is_word() && self.main.has(token));
            let is_alike = is_worded_alike && self.likeness() >= 0.5;
            let has_label = self.tokens.iter().any(|token| token.label.is_some());
            let is_cut_short = has_label
                && self.main.starts_like(self.tokens)
                && self.tokens.iter().all(|t| self.main.has(t));
            let is_plain = is_cut_short || is_alike && has_label && self.likeness() >= 0.7;
            let at_edge = is_plain && !self.has_title_word() && !self.announces;
            return Doubt::at_edges(
                fate(at_edge),
                fate((is_alike || is_cut_short) && !self.announces),
            );
        }

        let could_be_peg = |token: &Token| {
            token.kind() == Some(self.main.kind)
                && (token.value() as usize <= self.form.setting.pegs
                    || self.main.kind != Kind::Number)
        };
        let is_short = self.tokens.len() <= self.main.length() + 1;
        let is_wordless = !self.tokens.iter().any(Token::is_word);
        let recurs = self
            .form
            .lesson
            .recurring
            .contains(&Vec::from_iter(self.tokens.iter().map(|t| t.symbol)));
        let has_peg = self.tokens.iter().any(could_be_peg);
        let has_our_kind = self.labels() > 0;
        let among = fate(
            is_wordless && has_our_kind
                || has_peg && is_short && (!recurs || self.main.starts_like(self.tokens)),
        );
        match self.tokens {
            [only] if only.kind() == Some(Kind::Number) => Doubt {
                before: Fate::Remark,
                among,
                after: if has_peg { Fate::Count(only.value()) } else { Fate::Remark },
            },
            _ => {
                let is_plain = is_wordless
                    && is_short
                    && self
                        .tokens
                        .iter()
                        .all(|t| t.kind() != Some(Kind::Number) || could_be_peg(t));
                let is_legend =
                    self.main.kind != Kind::Number && self.labels() == self.form.setting.pegs;
                Doubt::at_edges(fate(is_plain && has_peg && !is_legend), among)
            }
        }
    }

    /// The number of labels of the pegs' kind.
    fn labels(&self) -> usize {
        self.tokens.iter().filter(|token| token.kind() == Some(self.main.kind)).count()
    }

    fn likeness(&self) -> f64 {
        self.form.lesson.sentences.iter().map(|s| s.likeness(self.tokens)).fold(0.0, f64::max)
    }

    fn has_title_word(&self) -> bool {
        self.tokens.iter().any(|token| token.is_in(words::TITLE) && !self.main.has(token))
    }

    /// Whether a move goes from the start to the goal, as a title would say.
    fn spans_the_puzzle(&self, said: Said) -> bool {
        let (start, goal) = (self.form.setting.start, self.form.setting.goal);
        self.form
            .numbering
            .real_pegs(said)
            .is_some_and(|[from, to]| (Some(from), Some(to)) == (start, goal))
    }

    /// Whether a number other than the pegs is the height of the tower.
    fn counts_all_disks(&self, pegs: Columns) -> bool {
        let is_height = |(i, token): (usize, &Token)| {
            token.kind() == Some(Kind::Number)
                && token.value() as usize == self.form.setting.disks
                && i != pegs.from
                && i != pegs.to
        };
        self.form.setting.disks > 1 && self.tokens.iter().enumerate().any(is_height)
    }

    /// Whether a stretch of the line comes after a prompt, perhaps with its answer, or a count.
    fn follows_prompt(&self, place: &Range<usize>) -> bool {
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
