//! The line is worded like no other, yet reads as a move.

use super::{Case, Doubt, Fate};
use crate::form::columns::Columns;
use crate::form::sentence::{Said, Sentence};
use crate::form::table::Table;
use crate::text::{Kind, Token, words};

/// So many words that the moves do not use make a line prose.
const PROSE: usize = 5;

impl Case<'_> {
    pub(super) fn by_itself(&self) -> Option<Doubt> {
        let table = Table { rows: vec![self.tokens], setting: &self.form.setting };
        let guess = table.guess(&[self.main.kind])?;
        let said = Sentence::new(self.tokens, guess.columns).read(self.tokens)?;
        let is_credible =
            guess.is_backed || self.is_alike() && self.main.is_worded && !self.recurs();
        if !is_credible || self.form.numbering.real_pegs(said).is_none() {
            return None;
        }
        if self.is_mere_mention(&table, guess.columns) {
            return Some(Doubt::REMARK);
        }
        Some(Doubt::at_edges(self.at_an_edge(said, &table, guess.columns), self.among_moves(said)))
    }

    /// Whether the pegs only come up in a sentence that goes on to something else:
    /// "Peg C is empty, peg A has 1 disk", "Press 1 to continue or 2 to exit".
    fn is_mere_mention(&self, table: &Table, Columns { from, to, .. }: Columns) -> bool {
        let has_own_word =
            |tokens: &[Token]| tokens.iter().any(|t| t.is_word() && !self.main.has(t));
        let (first, second) = (from.min(to), from.max(to));
        let is_menu = self.tokens.get(to + 1).is_some_and(|next| next.is_in(words::TO));
        let could_be_move =
            self.main.is_worded && (table.is_destination(to) || self.is_very_alike());
        has_own_word(&self.tokens[first..second])
            && has_own_word(&self.tokens[second..])
            && !table.is_origin(from)
            && (is_menu || !could_be_move)
    }

    fn among_moves(&self, said: Said) -> Fate {
        let is_heading = self.announces && (self.lacks_disk() || self.speaks_of_disks());
        if is_heading || self.names_third_peg(said) && !self.is_alike() {
            Fate::Remark
        } else if self.lacks_disk() && self.is_alike() {
            Fate::Broken
        } else if self.speaks_of_disks() || self.names_third_peg(said) || self.lacks_disk() {
            Fate::Unclear
        } else {
            Fate::Move(said)
        }
    }

    /// Titles and summaries stand here, and they too say "from A to C".
    fn at_an_edge(&self, said: Said, table: &Table, columns: Columns) -> Fate {
        if self.tells_of_largest_disk(said) {
            // In a very low tower, a real wording may be used only once.
            return if self.form.setting.disks > 2 { Fate::Remark } else { Fate::Unclear };
        }
        if said.disk.is_some() && !self.speaks_of_disks() && !self.announces {
            return Fate::Move(said);
        }
        if self.has_title_word() || self.announces || self.names_third_peg(said) {
            return Fate::Remark;
        }
        if self.are_unrelated(table, columns) {
            return Fate::Remark;
        }
        match (self.spans_the_puzzle(said), self.is_alike()) {
            (true, false) => Fate::Remark,
            (true, true) if self.counts_all_disks(columns) => Fate::Remark,
            (true, true) if self.lacks_disk() && !self.main.starts_like(self.tokens) => {
                Fate::Remark
            }
            (true, true) if self.lacks_disk() => Fate::Broken,
            (false, true) => self.among_moves(said),
            _ => Fate::Unclear,
        }
    }

    /// Whether nothing ties the two labels together: "John B. Smith, Section A".
    fn are_unrelated(&self, table: &Table, Columns { from, to, .. }: Columns) -> bool {
        let is_directed = table.is_origin(from) || table.is_destination(to);
        let between = &self.tokens[from.min(to)..from.max(to)];
        !is_directed && between.iter().any(Token::is_word) && !self.shares_a_word()
    }

    /// "Note that disk 3 moves only once, from A to C."
    fn tells_of_largest_disk(&self, said: Said) -> bool {
        let own_words = self.tokens.iter().filter(|token| token.is_word() && !self.main.has(token));
        said.disk == Some(self.form.setting.disks as u32)
            && self.spans_the_puzzle(said)
            && own_words.count() >= PROSE
            && !self.speaks_of_disks()
            && !self.announces
    }

    /// Whether the moves name their disk, and this line has no number for one.
    fn lacks_disk(&self) -> bool {
        let table = Table { rows: vec![self.tokens], setting: &self.form.setting };
        let numbers = table
            .columns(Kind::Number)
            .into_iter()
            .filter(|&i| !table.is_named(i, words::OTHER_NUMBER));
        let pegs = if self.main.kind == Kind::Number { 2 } else { 0 };
        self.main.columns.disk.is_some() && numbers.count() == pegs
    }

    fn names_third_peg(&self, said: Said) -> bool {
        let labels = self.tokens.iter().filter_map(|token| token.label);
        labels
            .filter(|label| label.kind != Kind::Number && ![said.from, said.to].contains(label))
            .any(|to| self.form.numbering.real_pegs(Said { to, ..said }).is_some())
    }

    fn speaks_of_disks(&self) -> bool {
        self.tokens.iter().any(|token| token.is_in(words::DISKS))
    }
}
