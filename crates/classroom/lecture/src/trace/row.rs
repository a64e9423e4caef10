//! A state as labelled rows of cells.

use hanoi_notation::{Names, safe};
use hanoi_solvers::{Peg, Tower};
use serde_json::{Value, json};

/// One part of a state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// What the part is.
    pub label: &'static str,
    /// Its calls, bits or words.
    pub cells: Vec<Cell>,
    /// Whether the cells are the digits of one number.
    pub is_binary: bool,
}

/// A call, a bit or a few words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    /// What it says.
    pub text: String,
    /// Whether it is what decides the move.
    pub is_marked: bool,
}

/// `A→C`
pub fn arrow(from: Peg, to: Peg, names: &Names) -> String {
    [from, to].map(|peg| safe::for_left_to_right(&names.of(peg))).join("→")
}

/// `3:A→C`
pub(super) fn tower_text(tower: Tower, names: &Names) -> String {
    format!("{}:{}", tower.disks(), arrow(tower.route().from(), tower.route().to(), names))
}

pub(super) fn tower_json(tower: Tower) -> Value {
    let (from, to) = (tower.route().from().number(), tower.route().to().number());
    json!({ "disks": tower.disks(), "from": from, "to": to })
}

impl Row {
    pub(super) fn new(
        label: &'static str,
        texts: impl IntoIterator<Item = String>,
        marked: Option<usize>,
    ) -> Self {
        let cell = |(index, text)| Cell { text, is_marked: Some(index) == marked };
        Self { label, cells: texts.into_iter().enumerate().map(cell).collect(), is_binary: false }
    }

    pub(super) fn binary(label: &'static str, number: u64, marked: u64, bits: u8) -> Self {
        let cell =
            |bit: u8| Cell { text: (number >> bit & 1).to_string(), is_marked: marked >> bit == 1 };
        Self { label, cells: (0..bits).rev().map(cell).collect(), is_binary: true }
    }

    /// The cells on one line, with the marked bit in brackets.
    pub fn text(&self) -> String {
        let text = |cell: &Cell| {
            if cell.is_marked && self.is_binary {
                format!("[{}]", cell.text)
            } else {
                safe::for_left_to_right(&cell.text)
            }
        };
        Vec::from_iter(self.cells.iter().map(text)).join(if self.is_binary { "" } else { " " })
    }
}
