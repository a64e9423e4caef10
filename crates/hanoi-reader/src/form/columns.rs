//! Which columns hold the pegs, and which the disk.

use super::table::Table;
use crate::text::{Kind, words};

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
            // A line with very many labels is not one move.
            for (place, &first) in columns.iter().enumerate().filter(|_| columns.len() <= 12) {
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
        let (head, rows) = (self.head(), self.rows.len());
        let is_backwards = self.is_cued(second, words::FROM)
            && !self.is_cued(second, words::TO)
            && !self.is_cued(first, words::FROM);
        let (from, to) = if is_backwards { (second, first) } else { (first, second) };
        let cues =
            u8::from(self.is_cued(from, words::FROM)) + u8::from(self.is_cued(to, words::TO));

        let before =
            |column: usize| head[..column].last().filter(|t| t.kind() != head[column].kind());
        let have_one_title = before(first).zip(before(second)).is_some_and(|(a, b)| {
            a.text.eq_ignore_ascii_case(b.text)
                && a.kind() != Some(Kind::Number)
                && !a.is_in(words::ARROWS)
        });
        let is_capital = |column: usize| head[column].text.starts_with(char::is_uppercase);
        let kind = head[first].kind()?;
        let of_kind = match kind {
            Kind::Name => 8.0,
            Kind::Letter if is_capital(first) != is_capital(second) => -2.0,
            Kind::Letter if self.rows.len() == 1 && !is_capital(first) => 0.5,
            Kind::Letter => 3.0,
            Kind::Word => 0.5,
            Kind::Number => 0.0,
        };
        let against = |column| match () {
            () if self.is_cued(column, words::VIA) && column != first => 3.0,
            () if self.is_constant(column) => [0.0, 1.0, 3.0][rows.min(3) - 1],
            () if self.rises(column) && rows > self.setting.pegs => 4.0,
            () => 0.0,
        };
        let score = 8.0 * self.fit(pair)
            + of_kind
            + 2.0 * f64::from(cues + u8::from(have_one_title))
            + f64::from(u8::from(are_neighbours))
            - against(first)
            - against(second);

        let is_bare =
            head.iter().filter(|token| token.label.is_some() || token.is_word()).count() == 2;
        let is_good = self.fit(pair) >= 0.5 || cues == 2 || is_bare && self.in_range(pair) >= 0.5;
        let is_backed = kind != Kind::Number || cues > 0 || have_one_title;
        let is_crowded = !is_backed && self.columns(kind).len() > 5;
        (is_good && !is_crowded).then_some(Guess {
            columns: Columns { from, to, disk: None },
            score,
            is_backed,
        })
    }

    /// The column of the disk. A number is taken for the disk only on good grounds: if it is not,
    /// a right answer would be called illegal.
    fn disk(&self, pegs: Columns) -> Option<usize> {
        let mut numbers = self.columns(Kind::Number);
        numbers
            .retain(|&i| i != pegs.from && i != pegs.to && !self.is_named(i, words::OTHER_NUMBER));
        let is_size = |i| {
            let smallest = self.values(i).min().unwrap_or(0);
            let has_gaps = smallest > 2 || self.values(i).all(|value| value % 2 == smallest % 2);
            !self.is_constant(i)
                && has_gaps
                && self.values(i).any(|value| value as usize > self.setting.disks)
        };
        numbers.retain(|&i| !is_size(i));
        if let Some(&named) = numbers.iter().find(|&&i| self.is_named(i, words::DISK)) {
            return Some(named);
        }

        let is_small =
            |i: usize| self.share(|row| row[i].value() as usize <= self.setting.disks + 1) >= 0.8;
        numbers.retain(|&i| {
            !self.is_constant(i) && !self.rises(i) && is_small(i) && self.rows.len() > 2
        });
        match numbers[..] {
            [only] if only < pegs.from.min(pegs.to) => Some(only),
            _ => numbers.into_iter().find(|&i| self.alternates(i)),
        }
    }
}
