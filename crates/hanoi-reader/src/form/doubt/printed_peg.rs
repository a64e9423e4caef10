//! `[3, 2, 1]` has the shape of a bare move, but may be what a peg holds.

use super::{Doubt, Fate};
use crate::form::Form;
use crate::form::cut::Cut;
use crate::form::sentence::Sentence;
use crate::text::{Kind, Token};

impl Form {
    /// The doubt about numbers that stand in brackets, where the moves do not.
    pub(in crate::form) fn as_printed_peg(&self, tokens: &[Token]) -> Option<Doubt> {
        let stands_out = Sentence::opens_with_bracket(tokens)
            && self.cut == Cut::Never
            && self.lesson.sentences.iter().all(|sentence| !sentence.is_bracketed)
            && tokens.iter().all(|token| token.kind() == Some(Kind::Number));
        let disks = stands_out.then(|| Vec::from_iter(tokens.iter().map(Token::value)))?;
        let tower = Vec::from_iter(1..=self.setting.disks as u32);
        if disks == tower || disks.iter().eq(tower.iter().rev()) {
            return Some(Doubt::REMARK);
        }
        let could_be_either =
            disks.is_sorted_by(|a, b| a > b) && self.lesson.read(tokens).is_some();
        could_be_either.then_some(Doubt::at_edges(Fate::Unclear, Fate::Unclear))
    }
}
