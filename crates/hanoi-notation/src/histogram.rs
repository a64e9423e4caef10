//! The bar chart that `hanoi explore` prints.

use crate::human::grouped;

/// The most rows. If there are more distances, each row adds up several.
const ROWS: usize = 40;

/// The length of the longest bar.
const COLUMNS: u64 = 48;

/// Draws the number of positions at each distance as a row of bars.
///
/// ```
/// let text = hanoi_notation::histogram(&[1, 24]);
/// assert!(text.starts_with("distance  positions\n       0          1  ██\n"));
/// ```
pub fn histogram(layers: &[u64]) -> String {
    let merged = layers.len().div_ceil(ROWS).max(1);
    let label = |(index, row): (usize, &[u64])| match (index * merged, row.len()) {
        (first, 1) => first.to_string(),
        (first, count) => format!("{first}–{}", first + count - 1),
    };
    let labels: Vec<_> = layers.chunks(merged).enumerate().map(label).collect();
    let totals: Vec<u64> = layers.chunks(merged).map(|row| row.iter().sum()).collect();

    let most = totals.iter().copied().fold(1, u64::max);
    let left = labels.iter().map(|label| label.chars().count()).fold("distance".len(), usize::max);
    let right = grouped(most).len().max("positions".len());
    let mut text = format!("{:>left$}  {:>right$}\n", "distance", "positions");
    for (label, total) in labels.iter().zip(totals) {
        let blocks = (u128::from(total) * u128::from(COLUMNS) / u128::from(most)) as usize;
        let bar = if blocks == 0 { "▏".to_owned() } else { "█".repeat(blocks) };
        text += &format!("{label:>left$}  {:>right$}  {bar}\n", grouped(total));
    }
    text
}
