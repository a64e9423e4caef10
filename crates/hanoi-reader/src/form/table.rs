//! Lines of one shape, set above each other so that their tokens form columns.

use crate::Setting;
use crate::text::{Kind, Token, words};

/// How many tokens from its peg a word such as "from" may stand: `from the rod A`.
const REACH: usize = 3;

pub struct Table<'a> {
    pub rows: Vec<&'a [Token<'a>]>,
    pub setting: &'a Setting,
}

impl<'a> Table<'a> {
    /// The first row, whose words are those of every row.
    pub fn head(&self) -> &'a [Token<'a>] {
        self.rows[0]
    }

    /// The columns that hold labels of one kind.
    pub fn columns(&self, kind: Kind) -> Vec<usize> {
        (0..self.head().len()).filter(|&i| self.head()[i].kind() == Some(kind)).collect()
    }

    pub fn values(&self, column: usize) -> impl Iterator<Item = u32> + Clone {
        self.rows.iter().map(move |row| row[column].value())
    }

    /// The share of the rows for which something holds.
    pub fn share(&self, holds: impl Fn(&[Token]) -> bool) -> f64 {
        self.rows.iter().filter(|row| holds(row)).count() as f64 / self.rows.len() as f64
    }

    pub fn is_constant(&self, column: usize) -> bool {
        self.values(column).all(|value| value == self.head()[column].value())
    }

    /// Whether a column counts steps: it rises from nearly every row to the next.
    pub fn rises(&self, column: usize) -> bool {
        let pairs = self.values(column).zip(self.values(column).skip(1));
        let falls = pairs.filter(|(above, below)| below <= above).count();
        let is_number = self.head()[column].kind() == Some(Kind::Number);
        is_number && self.rows.len() >= 3 && falls * 5 < self.rows.len() - 1
    }

    /// Whether a column counts the moves that remain.
    pub fn counts_down(&self, column: usize) -> bool {
        let mut pairs = self.values(column).zip(self.values(column).skip(1));
        self.rows.len() >= 3 && pairs.all(|(above, below)| above.checked_sub(1) == Some(below))
    }

    /// Whether a column holds the depth of the recursion, whose greatest value is the common one.
    /// It starts from 0, or has brackets of its own: else these are disks numbered from the largest.
    pub fn holds_depths(&self, column: usize) -> bool {
        let (least, greatest) = (self.values(column).min(), self.values(column).max());
        let count = |value| self.values(column).filter(|&seen| Some(seen) == value).count();
        let starts_at_zero = greatest.is_some_and(|depth| depth as usize + 1 == self.setting.disks);
        count(greatest) > count(least) && (starts_at_zero || self.stands_apart(column))
    }

    /// Whether a number has brackets of its own, like the `[1]` with which R starts each line.
    pub fn stands_apart(&self, column: usize) -> bool {
        self.head().get(column + 1).is_some_and(|next| next.before.contains(']'))
    }

    /// Whether a column runs as the disks of a tower do, and its pegs never do. The smallest number
    /// is in every other row, or the column starts with it and reads the same backwards.
    pub fn runs_like_disks(&self, column: usize) -> bool {
        let values = Vec::from_iter(self.values(column));
        let is_least = |value| Some(value) == values.iter().min();
        let alternates =
            values.iter().enumerate().all(|(row, value)| is_least(value) == (row % 2 == 0));
        let is_mirrored = is_least(&values[0]) && values.iter().eq(values.iter().rev());
        values.len() >= 3 && (alternates || is_mirrored && !self.is_constant(column))
    }

    /// The share of the rows in which two columns could be pegs.
    pub fn in_range(&self, [a, b]: [usize; 2]) -> f64 {
        let could_be =
            |token: Token| token.label.is_none_or(|label| label.is_within(self.setting.pegs));
        self.share(|row| could_be(row[a]) && could_be(row[b]))
    }

    /// The share of the rows in which two columns could be the pegs of a move.
    pub fn fit(&self, [a, b]: [usize; 2]) -> f64 {
        self.in_range([a, b]) - self.share(|row| row[a].label == row[b].label)
    }

    /// Whether one of these words stands shortly before a column.
    pub fn is_cued(&self, column: usize, cues: &str) -> bool {
        let kind = self.head()[column].kind();
        let is_wording = |&i: &usize| match self.head()[i].kind() {
            Some(Kind::Number) => false,
            Some(Kind::Letter) if kind == Some(Kind::Letter) => {
                self.is_constant(i)
                    && self.head()[i].is_capital() != self.head()[column].is_capital()
            }
            other => other != kind && (other.is_none() || self.is_constant(i)),
        };
        (0..column).rev().take(REACH).take_while(is_wording).any(|i| self.head()[i].is_in(cues))
    }

    /// Whether one of these words follows a column, as in languages that say "A from".
    pub fn is_followed_by(&self, column: usize, cues: &str) -> bool {
        // In some scripts each character is a token.
        let next =
            self.head()[column + 1..].iter().take_while(|token| token.is_word()).take(REACH + 1);
        let text = String::from_iter(next.map(|token| token.text));
        cues.split(' ').any(|cue| text.contains(cue))
    }

    /// Whether one of these words names the number in a column: `disk 3`, `disk no. 3`.
    pub fn is_named(&self, column: usize, names: &str) -> bool {
        let mut before = self.head()[..column].iter().rev();
        before.find(|token| !token.is_in(words::NUMBER)).is_some_and(|token| token.is_in(names))
    }
}
