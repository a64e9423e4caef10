//! Tables, and the figures in their cells.

use comfy_table::{CellAlignment, Table, presets};
use hanoi_compare::Speed;
use hanoi_notation::human::three_digits as digits;

/// A speed with its margin, and a question mark if that is too wide for it to be of use.
pub fn speed(speed: &Speed) -> String {
    // The margin stays on the line of its figure.
    speed.to_string().replace(' ', "\u{a0}") + if speed.0.have_settled() { "" } else { "?" }
}

pub fn table<'a>(
    header: impl IntoIterator<Item = &'a str>,
    rows: impl IntoIterator<Item = Vec<String>>,
) -> String {
    let mut table = Table::new();
    table.load_style(presets::ASCII_MARKDOWN).set_header(Vec::from_iter(header)).add_rows(rows);
    table.column_iter_mut().skip(1).for_each(|c| c.set_cell_alignment(CellAlignment::Right));
    table.to_string()
}

pub fn duration(nanoseconds: f64) -> String {
    let units = [(1e9, "s"), (1e6, "ms"), (1e3, "µs")];
    let (size, unit) =
        units.into_iter().find(|&(size, _)| nanoseconds >= size).unwrap_or((1.0, "ns"));
    format!("{} {unit}", digits(nanoseconds / size))
}
