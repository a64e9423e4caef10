//! A solver's state as labelled rows of text.

use hanoi_notation::{Names, safe};
use hanoi_solvers::{Peg, Tower};
use serde_json::{Value, json};

/// One part of a state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// What the part is.
    pub label: &'static str,
    /// Its calls, bits or words.
    pub text: String,
}

impl Row {
    /// Some items, with spaces between them.
    pub(super) fn new(label: &'static str, items: impl IntoIterator<Item = String>) -> Self {
        let items = items.into_iter().map(|item| safe::for_left_to_right(&item));
        Self { label, text: Vec::from_iter(items).join(" ") }
    }

    /// A number in binary. The one bit that is set in `marked` is shown in brackets.
    pub(super) fn binary(label: &'static str, number: u64, marked: u64, bits: u8) -> Self {
        let digit = |bit: u8| {
            let value = (number >> bit) & 1;
            if marked == 1 << bit { format!("[{value}]") } else { value.to_string() }
        };
        Self { label, text: (0..bits).rev().map(digit).collect() }
    }
}

/// `A→C`
pub(super) fn arrow(from: Peg, to: Peg, names: &Names) -> String {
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
