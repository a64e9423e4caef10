//! A state as labelled rows of cells, which a table and the page both show.

use hanoi_notation::Names;
use hanoi_solvers::Peg;

use crate::{Call, State};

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
    format!("{}→{}", names.of(from), names.of(to))
}

impl Call {
    /// `3:A→C`
    pub fn text(&self, names: &Names) -> String {
        format!("{}:{}", self.disks, arrow(self.from, self.to, names))
    }
}

impl Row {
    fn new(
        label: &'static str,
        texts: impl IntoIterator<Item = String>,
        marked: Option<usize>,
    ) -> Self {
        let cell = |(index, text)| Cell { text, is_marked: Some(index) == marked };
        Self { label, cells: texts.into_iter().enumerate().map(cell).collect(), is_binary: false }
    }

    fn binary(label: &'static str, number: u64, marked: u64, bits: u8) -> Self {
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
                cell.text.clone()
            }
        };
        Vec::from_iter(self.cells.iter().map(text)).join(if self.is_binary { "" } else { " " })
    }
}

impl State {
    /// The state of a solver of so many disks, the most telling row first.
    pub fn rows(&self, disks: u8, names: &Names) -> Vec<Row> {
        let texts = |calls: &[Call]| Vec::from_iter(calls.iter().map(|call| call.text(names)));
        match self {
            Self::Recursive { calls } => {
                vec![Row::new("call stack", texts(calls), calls.len().checked_sub(1))]
            }
            Self::Iterative { waiting, pushed, next } => {
                let action = match pushed {
                    ..0 => "pop".to_owned(),
                    0 => "enter".to_owned(),
                    _ => format!("enter, push {pushed}"),
                };
                vec![
                    Row::new("stack", texts(waiting), None),
                    Row::new("action", [action], Some(0)),
                    Row::new("next call", texts(next.as_slice()), None),
                ]
            }
            Self::Gray { code, flipped, peg_of } => {
                let moved = usize::from(disks) - 1 - flipped.trailing_zeros() as usize;
                let pegs = peg_of.iter().rev().map(|&peg| names.of(peg));
                vec![
                    Row::binary("Gray code", *code, *flipped, disks),
                    Row::new("disks' pegs", pegs, Some(moved)),
                ]
            }
            Self::ClosedForm { k, terms } => vec![
                Row::binary("k", *k, k ^ terms.cleared, disks),
                Row::new("from: k−b", [format!("{} mod 3 = {}", terms.cleared, terms.from)], None),
                Row::new(
                    "to: k+b",
                    [format!("{} mod 3 = {}", terms.filled + 1, terms.to % 3)],
                    None,
                ),
            ],
            Self::Tiled { tile } => {
                let place =
                    |(tile, place): (Call, _)| format!("move {place} of {}", (1 << tile.disks) - 1);
                vec![
                    Row::new("tile", tile.map(|(tile, _)| tile.text(names)), None),
                    Row::new("copying", [tile.map_or("between tiles".to_owned(), place)], None),
                ]
            }
        }
    }

    /// The state in a few characters.
    pub fn brief(&self, disks: u8, names: &Names) -> String {
        let first = self.rows(disks, names)[0].text();
        match self {
            Self::ClosedForm { terms, .. } => {
                format!("{first} {}→{}", terms.cleared, terms.filled + 1)
            }
            _ => first,
        }
    }
}
