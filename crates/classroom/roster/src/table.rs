//! CSV as spreadsheets and course systems save it.

use std::io::{ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use hanoi_safe::{self as safe, for_spreadsheet};
use regex::regex;

use crate::headings::{Columns, known};
use crate::{Error, Student};

/// The most bytes in a file.
pub const SIZE_LIMIT: usize = 16 << 20;

/// The most rows in a file, not counting empty ones. A student may have several.
pub const ROW_LIMIT: usize = 50_000;

/// The columns that are read. No spreadsheet has more.
const COLUMN_LIMIT: usize = 1 << 14;

/// How many rows of titles may stand above the header.
const TITLE_LIMIT: usize = 30;

/// Reads UTF-8, or the UTF-16 that starts with a byte order mark.
///
/// # Errors
///
/// If it is neither, is larger than 16 MiB, or cannot be read.
pub fn read_text(bytes: impl Read) -> Result<String, Error> {
    let decoder = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    let mut text = String::new();
    match decoder.take(SIZE_LIMIT as u64 + 1).read_to_string(&mut text) {
        Ok(size) if size > SIZE_LIMIT => Err(Error::TooLarge),
        Ok(_) if !text.contains('\0') => Ok(text),
        Err(error) if error.kind() != ErrorKind::InvalidData => Err(error.into()),
        _ => Err(Error::NotText),
    }
}

/// The rows of a file that are not empty.
#[derive(Debug)]
pub struct Table {
    titles: Vec<Row>,
    /// It has no cells if the file has no header.
    pub header: Row,
    /// The rows below the header.
    pub rows: Vec<Row>,
    pub(crate) columns: Columns,
}

/// A row of a table.
#[derive(Debug, Default)]
pub struct Row {
    /// Where it starts in the file.
    pub line: usize,
    /// What the cells mean, without blanks around them or marks that keep them text.
    pub cells: Vec<String>,
    pub(crate) as_written: Vec<String>,
    /// How many cells it has in the file, with the empty ones at its end.
    width: usize,
}

impl Row {
    /// The cell in a column, which is empty if the row ends before it.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// Whether a cell is an address or a long number, as in a student's row.
    fn has_data(&self) -> bool {
        self.cells.iter().any(|cell| regex!(r"^\S+@\S+$|^\w?\d{3,}$").is_match(cell))
    }

    /// Refuses a row whose cells may have slipped sideways, or that has swallowed other rows.
    fn check_width(&self, headings: usize, separator: char) -> Result<(), Error> {
        let mut later_lines = self.cells.iter().flat_map(|cell| cell.lines().skip(1));
        if later_lines.any(|line| line.split(separator).count() >= headings) {
            Err(Error::OpenQuote(self.line))
        } else if headings > 0 && self.cells.iter().skip(headings).any(|cell| !cell.is_empty()) {
            Err(Error::ExtraCells(self.line))
        } else {
            Ok(())
        }
    }
}

impl Table {
    /// Reads CSV. The header is the row with the most known headings.
    ///
    /// # Errors
    /// If the header is in doubt, or a row does not fit it.
    pub fn read(text: &str, id_column: Option<&str>) -> Result<Self, Error> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let separator = separator(&text, id_column);
        let mut rows = Vec::from_iter(rows(&text, separator).take(ROW_LIMIT + 1));
        if rows.len() > ROW_LIMIT {
            return Err(Error::TooManyRows);
        }
        let (mut titles, mut header) = (Vec::new(), Row::default());
        if let Some((_, place)) = find_header(&rows, id_column) {
            titles.extend(rows.drain(..place));
            header = rows.remove(0);
            // Files that were joined together have their header more than once.
            rows.retain(|row| row.cells != header.cells);
        }
        rows.iter().try_for_each(|row| row.check_width(header.width, separator.into()))?;
        let table = Self { columns: Columns::new(&header.cells, id_column)?, titles, header, rows };
        if id_column.is_none() && table.header_is_in_doubt() {
            return Err(Error::DoubtfulHeader(table.header.line));
        }
        Ok(table)
    }

    /// Who a row is about.
    pub fn student(&self, row: &Row) -> Student {
        self.columns.student(&row.cells)
    }

    /// A note on each row above the header, since such a row is not read.
    pub fn skipped_titles(&self) -> impl Iterator<Item = String> {
        let note = |row: &Row| {
            format!("line {} is taken for a title: {}", row.line, row.cells.join(" ").trim())
        };
        self.titles.iter().map(note)
    }

    /// Whether the header, or a title above it, could as well be a student.
    fn header_is_in_doubt(&self) -> bool {
        let headings = Vec::from_iter(known(&self.header.cells, None));
        let may_be_a_student = |title: &Row| {
            title.filled() >= self.header.filled() && (headings.len() == 1 || title.has_data())
        };
        // Sid is a name too, unless it stands above numbers.
        let numbered =
            self.rows.iter().filter(|row| self.student(row).id.contains(char::is_numeric));
        self.titles.iter().any(may_be_a_student)
            || headings == ["sid"] && numbered.count() * 2 < self.rows.len()
    }
}

/// The separator that shows the most known headings, or else that splits the most rows.
fn separator(text: &str, id_column: Option<&str>) -> u8 {
    let merit = |&separator: &u8| {
        let top = Vec::from_iter(rows(text, separator).take(TITLE_LIMIT));
        match find_header(&top, id_column) {
            Some((headings, _)) => (headings, 0),
            None => (0, top.iter().filter(|row| row.width > 1).count()),
        }
    };
    // The last wins a tie, so that one column of `Lovelace, Ada` stays one column.
    (*b"|,;\t").into_iter().max_by_key(merit).unwrap_or(b',')
}

/// The number of known headings in the first row that has the most, and that row's place.
fn find_header(rows: &[Row], id_column: Option<&str>) -> Option<(usize, usize)> {
    let top = rows.iter().take(TITLE_LIMIT).enumerate();
    let counts = top.map(|(place, row)| (known(&row.cells, id_column).len(), place));
    // Beside an address or a long number, one word that is known as a heading is a student's name.
    let headers =
        counts.filter(|&(headings, place)| headings > usize::from(rows[place].has_data()));
    headers.rev().max_by_key(|&(headings, _)| headings)
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.delimiter(separator).has_headers(false).flexible(true);
    // Text in memory, with rows of any length, leaves the reader no way to fail.
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let row = |record: csv::StringRecord| {
        // A record's position is before the empty lines that lead up to it.
        let (line, byte) = record.position().map_or((0, 0), |at| (at.line(), at.byte()));
        let empty_lines = text.bytes().skip(byte as usize).take_while(|&b| b == b'\n').count();
        // A spreadsheet may fill every row with thousands of empty cells.
        let width = record.len() - record.iter().rev().take_while(|cell| cell.is_empty()).count();
        let cells = record.iter().take(width.min(COLUMN_LIMIT));
        let as_written = Vec::from_iter(cells.map(str::to_owned));
        let cells = as_written.iter().map(|cell| unprotect(cell)).collect();
        Row { line: line as usize + empty_lines, cells, as_written, width: record.len() }
    };
    // A rule of dashes is as empty as a row of blanks.
    let has_text = |record: &csv::StringRecord| record.as_slice().contains(char::is_alphanumeric);
    records.filter(has_text).map(row)
}

/// A cell that no spreadsheet will take for a number or a date.
pub fn protect(text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("{{{text}}}") }
}

/// The text of a cell, without the marks that keep it text: `{007}`, `="007"` or `'007`. A column
/// of numbers with a gap in it may also have been saved as `7.0`.
fn unprotect(cell: &str) -> String {
    let cell =
        cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}'));
    let text = regex!(r#"^(?:\{(.*)\}|'?=?"([^"]*)"|'([-+=@\d].*))$"#).replace(cell, "$1$2$3");
    regex!(r"^(\d+)\.0$").replace(&text, "$1").into_owned()
}

/// Rows as CSV, in which no cell is a formula.
pub fn write(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let defused = |row: Vec<String>| Vec::from_iter(row.iter().map(|cell| for_spreadsheet(cell)));
    safe::csv(rows.into_iter().map(defused))
}
