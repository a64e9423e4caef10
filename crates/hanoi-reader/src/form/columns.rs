//! Which columns hold the pegs, and which the disk.

use super::table::Table;
use crate::text::{Kind, words};

/// A line with more labels of one kind is not one move.
const MOST_LABELS: usize = 12;

/// Among more numbers than this, only the wording can pick out the pegs.
const MOST_BARE_NUMBERS: usize = 5;

/// The share of the rows in which two columns must look like pegs.
pub const ENOUGH_FIT: f64 = 0.5;

/// The share of the rows in which a column must look like a disk.
const ENOUGH_DISKS: f64 = 0.8;

/// What speaks for a pair of columns, or against it.
pub mod points {
    /// Two different pegs in every row.
    pub const FIT: f64 = 8.0;
    pub const GIVEN_NAMES: f64 = 8.0;
    pub const LETTERS: f64 = 3.0;
    /// "first" or "a" may be a mere word.
    pub const COMMON_WORDS: f64 = 0.5;
    pub const MIXED_CASE: f64 = -2.0;
    /// "from", "to", or one word before both pegs.
    pub const CUE: f64 = 2.0;
    pub const NEIGHBOURS: f64 = 1.0;
    pub const SPARE: f64 = -3.0;
    /// The same value in one row, in two, and in more.
    pub const CONSTANT: [f64; 3] = [0.0, -1.0, -3.0];
    pub const STEP: f64 = -4.0;
    pub const LIKE_DISKS: f64 = -2.0;

    /// A guess with fewer points is in doubt.
    pub const WEAK: f64 = 6.0;
    /// The points of columns that need no guess.
    pub const SURE: f64 = 10.0;
    /// What a disk adds where two shapes are equally common.
    pub const DISK: f64 = 4.0;
}

/// The places of a move's parts among the tokens of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Columns {
    pub from: usize,
    pub to: usize,
    pub disk: Option<usize>,
}

/// The pair of columns that looks most like the pegs of a move.
#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub columns: Columns,
    pub score: f64,
    /// Whether the wording or the kind of label speaks for it, and not just small numbers.
    pub is_backed: bool,
}

impl Table<'_> {
    /// The best guess among labels of these kinds, if any is good enough.
    pub fn guess(&self, kinds: &[Kind]) -> Option<Guess> {
        let mut guesses = Vec::new();
        for &kind in kinds {
            let mut columns = self.columns(kind);
            let is_other =
                |i| self.is_named(i, words::DISK) || self.is_named(i, words::OTHER_NUMBER);
            columns.retain(|&i| kind != Kind::Number || !is_other(i));
            if columns.len() > MOST_LABELS {
                continue;
            }
            for (place, &first) in columns.iter().enumerate() {
                for (between, &second) in columns[place + 1..].iter().enumerate() {
                    guesses.extend(self.weigh([first, second], between == 0));
                }
            }
        }
        // Of equals the last wins, since a step or a disk usually comes before the pegs.
        let mut best = guesses.into_iter().max_by(|a, b| a.score.total_cmp(&b.score))?;
        best.columns.disk = self.disk(best.columns);
        Some(best)
    }

    fn weigh(&self, pair @ [first, second]: [usize; 2], are_neighbours: bool) -> Option<Guess> {
        let kind = self.head()[first].kind()?;
        let [from, to] = self.in_order(pair);
        let cues = [self.is_origin(from), self.is_destination(to)];
        let signs = cues.into_iter().chain([self.share_a_title(pair)]).filter(|&sign| sign).count();

        let is_backed = kind != Kind::Number || signs > 0;
        let is_crowded = !is_backed && self.columns(kind).len() > MOST_BARE_NUMBERS;
        if is_crowded || !(self.look_like_pegs(pair) || cues == [true; 2]) {
            return None;
        }
        let score = points::FIT * self.fit(pair)
            + self.points_for_kind(kind, pair)
            + points::CUE * signs as f64
            + if are_neighbours { points::NEIGHBOURS } else { 0.0 }
            + self.points_against(first)
            + if self.is_cued(second, words::VIA) {
                points::SPARE
            } else {
                self.points_against(second)
            };
        Some(Guess { columns: Columns { from, to, disk: None }, score, is_backed })
    }

    /// The peg that the disk leaves comes first, unless the wording says otherwise.
    fn in_order(&self, [first, second]: [usize; 2]) -> [usize; 2] {
        let is_left = |i| self.is_origin(i) && !self.is_cued(i, words::TO) || self.is_former(i);
        let is_backwards = is_left(second) && !self.is_origin(first) && !self.is_former(first);
        if is_backwards { [second, first] } else { [first, second] }
    }

    /// Whether a column says where the disk was: `on C (was on A)`.
    fn is_former(&self, column: usize) -> bool {
        let mut pairs = self.head()[..column].array_windows().rev().take(2);
        pairs.any(|[was, on]| was.is_in(words::FORMERLY) && on.is_in("on at in"))
    }

    pub fn is_destination(&self, column: usize) -> bool {
        self.is_cued(column, words::TO) || self.is_followed_by(column, words::TO_AFTER)
    }

    pub fn is_origin(&self, column: usize) -> bool {
        self.is_cued(column, words::FROM) || self.is_followed_by(column, words::FROM_AFTER)
    }

    /// Whether one word stands before both columns: `peg 1`, `peg 3`.
    fn share_a_title(&self, [first, second]: [usize; 2]) -> bool {
        let head = self.head();
        let title =
            |column: usize| head[..column].last().filter(|t| t.kind() != head[column].kind());
        title(first).zip(title(second)).is_some_and(|(a, b)| {
            a.text.eq_ignore_ascii_case(b.text)
                && a.kind() != Some(Kind::Number)
                && !a.is_in(words::ARROWS)
        })
    }

    /// Where a line holds nothing else, even two equal pegs are meant as a move.
    fn look_like_pegs(&self, pair: [usize; 2]) -> bool {
        let parts = self.head().iter().filter(|token| token.label.is_some() || token.is_word());
        self.fit(pair) >= ENOUGH_FIT || parts.count() == 2 && self.in_range(pair) >= ENOUGH_FIT
    }

    fn points_for_kind(&self, kind: Kind, [first, second]: [usize; 2]) -> f64 {
        let is_capital = |column: usize| self.head()[column].is_capital();
        match kind {
            Kind::Name => points::GIVEN_NAMES,
            Kind::Letter if is_capital(first) != is_capital(second) => points::MIXED_CASE,
            Kind::Letter if self.rows.len() == 1 && !is_capital(first) => points::COMMON_WORDS,
            Kind::Letter => points::LETTERS,
            Kind::Word => points::COMMON_WORDS,
            Kind::Number => 0.0,
        }
    }

    /// A peg does not stay the same, count up, or run like the disks.
    fn points_against(&self, column: usize) -> f64 {
        if self.is_constant(column) {
            points::CONSTANT[self.rows.len().min(points::CONSTANT.len()) - 1]
        } else if self.rises(column) && self.rows.len() > self.setting.pegs {
            points::STEP
        } else if self.head()[column].kind() == Some(Kind::Number) && self.runs_like_disks(column) {
            points::LIKE_DISKS
        } else {
            0.0
        }
    }

    /// The column of the disk. A number is taken for the disk only on good grounds: if it is not,
    /// a right answer would be called illegal.
    fn disk(&self, pegs: Columns) -> Option<usize> {
        let mut numbers = self.columns(Kind::Number);
        numbers
            .retain(|&i| i != pegs.from && i != pegs.to && !self.is_named(i, words::OTHER_NUMBER));
        numbers.retain(|&i| !self.holds_sizes(i));
        if let Some(&named) = numbers.iter().find(|&&i| self.is_named(i, words::DISK)) {
            return Some(named);
        }

        let is_small = |i: usize| {
            self.share(|row| row[i].value() as usize <= self.setting.disks + 1) >= ENOUGH_DISKS
        };
        numbers.retain(|&i| {
            let never_falls =
                self.values(i).is_sorted() && self.rows.len() > self.setting.disks + 1;
            let is_count =
                self.rises(i) || never_falls || self.counts_down(i) || self.holds_depths(i);
            !self.is_constant(i) && !is_count && is_small(i) && self.rows.len() > 2
        });
        match numbers[..] {
            [only] if only < pegs.from.min(pegs.to) => Some(only),
            _ => numbers.into_iter().find(|&i| self.runs_like_disks(i)),
        }
    }

    /// Whether a column holds widths such as 3, 5, 7, which are no numbers of disks.
    fn holds_sizes(&self, column: usize) -> bool {
        let smallest = self.values(column).min().unwrap_or(0);
        let has_gaps = smallest > 2 || self.values(column).all(|value| value % 2 == smallest % 2);
        !self.is_constant(column)
            && has_gaps
            && self.values(column).any(|value| value as usize > self.setting.disks)
    }
}
