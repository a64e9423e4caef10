//! The times and counts that the course and the slides quote are those of the results page, which is
//! generated.

use super::{Document, root};

/// The columns that hold measurements.
const HEADINGS: [&str; 6] = ["ns per move", "Instructions per move", "Python", "Java", "C", "Rust"];

#[test]
fn quoted_results_are_the_current_ones() {
    let results = measurements("docs/results.md");
    for page in ["docs/course/7-going-fast.md", "docs/slides/lecture.md"] {
        let quoted = measurements(page);
        let outdated: Vec<_> = quoted.iter().filter(|figure| !results.contains(figure)).collect();
        assert!(!quoted.is_empty() && outdated.is_empty(), "outdated in {page}: {outdated:?}");
    }
}

/// Each time or count in the tables of a page, after the names of its row and its column.
fn measurements(page: &str) -> Vec<[String; 3]> {
    let cells = |row: &str| Vec::from_iter(row.split('|').skip(1).map(words));
    let mut figures = Vec::new();
    for table in Document::read(root().join(page)).text.split("\n\n") {
        let rows: Vec<_> = table.lines().map(cells).collect();
        for row in rows.iter().skip(2) {
            for (heading, figure) in rows[0].iter().zip(row) {
                if HEADINGS.contains(&&heading[..]) {
                    figures.push([&row[0], heading, figure].map(String::clone));
                }
            }
        }
    }
    figures
}

/// A cell without its marks, and without the address of its link.
fn words(cell: &str) -> String {
    let text = cell.split("](").next().unwrap();
    text.trim_matches([' ', '\u{a0}', '*', '`', '†', '[']).into()
}
