//! What the pegs are called in a figure.

use hanoi_core::Peg;
use hanoi_notation::Names;
use hanoi_notation::safe::{for_left_to_right, is_right_to_left};

use super::text::{self, FONT};

/// The widest initial. Three of them must fit in a node of the graph.
pub const INITIAL: f64 = 0.8 * FONT;

/// A label for each peg: its name, or one letter if the names are too wide.
pub struct Labels {
    labels: Vec<String>,
    /// What the letters stand for, if the names were shortened.
    pub key: Option<String>,
}

impl Labels {
    /// The names, if none is wider than `room`. Otherwise as [`Self::letters`].
    pub fn fitting(names: &Names, pegs: usize, room: f64) -> Self {
        let labels =
            Vec::from_iter(Peg::all().take(pegs).map(|peg| for_left_to_right(&names.of(peg))));
        if text::widest(&labels) <= room {
            Self { labels, key: None }
        } else {
            Self::letters(names, pegs)
        }
    }

    /// The names' initials, if they tell the pegs apart and can be joined into a word.
    /// Otherwise A, B, C.
    pub fn letters(names: &Names, pegs: usize) -> Self {
        let names = Vec::from_iter(Peg::all().take(pegs).map(|peg| names.of(peg)));
        let initials = Vec::from_iter(names.iter().map(|name| name.chars().take(1).collect()));
        let is_usable = |initial: &String| {
            initial.chars().all(|letter| letter.is_alphanumeric() && !is_right_to_left(letter))
                && text::width(initial) <= INITIAL
                && initials.iter().filter(|&other| other == initial).count() == 1
        };
        let labels = if initials.iter().all(is_usable) {
            initials
        } else {
            Peg::all().take(pegs).map(|peg| peg.letter().into()).collect()
        };
        // Non-breaking spaces keep each entry on one line.
        let entry = |(label, name): (_, &String)| {
            format!("{label}\u{a0}=\u{a0}{}", for_left_to_right(name))
        };
        let entries = Vec::from_iter(labels.iter().zip(&names).map(entry));
        Self { key: (labels != names).then(|| entries.join(", ")), labels }
    }

    pub fn of(&self, peg: Peg) -> &str {
        &self.labels[peg.index()]
    }

    /// `A→C`
    pub fn arrow(&self, from: Peg, to: Peg) -> String {
        format!("{}→{}", self.of(from), self.of(to))
    }

    pub fn widest(&self) -> f64 {
        text::widest(&self.labels)
    }
}
