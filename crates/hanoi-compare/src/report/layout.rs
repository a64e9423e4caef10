//! Tables with their heading and their key, for a terminal or as Markdown.

use hanoi_notation::report::Table;

use crate::Speed;

pub struct Layout {
    pub heading: String,
    pub tables: Vec<Table>,
    /// The lines that explain the tables.
    pub key: Vec<String>,
}

impl Layout {
    pub fn text(self) -> String {
        self.written(Table::text, "\n")
    }

    pub fn markdown(self) -> String {
        self.written(Table::markdown, "\n\n")
    }

    fn written(self, write: fn(&Table) -> String, line_break: &str) -> String {
        let tables = String::from_iter(self.tables.iter().map(|table| write(table) + "\n"));
        format!("{}\n\n{tables}{}\n", self.heading, self.key.join(line_break))
    }
}

/// A speed, padded so that those of a column stand under one another.
pub fn aligned(speed: &Speed) -> String {
    format!("{:>5} {:<4}", speed.without_margin(), speed.margin_in_percent())
}
