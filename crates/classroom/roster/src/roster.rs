//! The students of a class, read from a table.

use std::collections::{BTreeSet, HashMap};

use regex::regex;

use crate::column::Column;
use crate::table::{Row, Table};
use crate::{Error, Student};

/// The most students in a roster.
pub const STUDENT_LIMIT: usize = 10_000;

/// The students of a class, each with an id of their own.
#[derive(Debug)]
pub struct Roster {
    /// The file as it was read.
    pub table: Table,
    /// The students, in the file's order.
    pub students: Vec<Student>,
    /// The place in `students` of the student on each line of the file.
    pub(crate) places: HashMap<usize, usize>,
    /// The words that a file's name may have because of the assignment, in lower case.
    pub(crate) topic: &'static [&'static str],
    /// Where the totals go. Without it, each score gets a new column.
    pub(crate) column: Option<Column>,
    /// How the file was read, for the lecturer to check.
    pub notes: Vec<String>,
}

impl Roster {
    /// Reads CSV. `id_column` is the heading of the ids, where the usual ones will not do.
    ///
    /// # Errors
    ///
    /// If there are no students or too many, or it is not clear who they are.
    pub fn read(text: &str, id_column: Option<&str>) -> Result<Self, Error> {
        let table = Table::read(text, id_column)?;
        let has_header = !table.header.cells.is_empty();
        let (listed, mut notes) =
            if has_header { by_heading(&table) } else { by_content(&table.rows)? };

        let (mut students, mut places) = (Vec::<Student>::new(), HashMap::new());
        let mut first_lines = HashMap::new();
        for (line, student) in listed {
            let id = student.id.clone();
            if regex!(r"^\d([.,]\d+)?[eE]\+\d+$").is_match(&id) {
                return Err(Error::RoundedId { line, id });
            }
            let (first, place) =
                *first_lines.entry(student.identity()).or_insert((line, students.len()));
            places.insert(line, place);
            if first == line {
                students.push(student);
            } else if students[place].known_as() == student.known_as() && id != student.name {
                // A student in two sections is listed twice. But two students may share a name.
                notes.push(format!("line {line} repeats line {first}, so {id} counts once"));
            } else {
                return Err(Error::SameId { first, second: line, id });
            }
        }
        match students.len() {
            0 => Err(Error::NoStudents),
            1..=STUDENT_LIMIT => {
                Ok(Self { table, students, places, topic: &[], column: None, notes })
            }
            _ => Err(Error::TooManyStudents),
        }
    }

    /// Says what the assignment is about, in lower-case words. In a file's name, they are then not
    /// taken for a person's name.
    pub fn about(self, topic: &'static [&'static str]) -> Self {
        Self { topic, ..self }
    }
}

/// Each student with their line, and notes.
type Listing = (Vec<(usize, Student)>, Vec<String>);

fn by_heading(table: &Table) -> Listing {
    let (mut listed, mut notes, mut sources) = (Vec::new(), Vec::new(), BTreeSet::new());
    for row in &table.rows {
        let student = table.student(row);
        let name = student.name.to_lowercase();
        let is_test = !student.canvas_id.is_empty()
            && ["student, test", "test student"].contains(&name.as_str());
        if student.id.is_empty() || student.id.eq_ignore_ascii_case("points possible") || is_test {
            notes.push(format!("line {} is not a student", row.line));
            continue;
        }
        let heading =
            table.columns.id_of(&row.cells).map(|at| format!("'{}'", table.header.cell(at)));
        sources.insert(heading.unwrap_or_else(|| "the names".to_owned()));
        listed.push((row.line, student));
    }
    // A row with only an id or only a name may be a footer, such as a total.
    let has_both = |student: &Student| !student.name.is_empty() && student.name != student.id;
    if listed.iter().any(|(_, student)| has_both(student)) {
        for (line, Student { id, .. }) in listed.iter().filter(|(_, student)| !has_both(student)) {
            notes.push(format!("line {line} has only '{id}': check that it is a student"));
        }
    }
    notes.insert(0, format!("the ids come from {}", Vec::from_iter(sources).join(" and ")));
    notes.extend(table.skipped_titles());
    (listed, notes)
}

/// With no header, a cell with an `@` is an address, a word with a digit is an id, and the other
/// cells are the name.
fn by_content(rows: &[Row]) -> Result<Listing, Error> {
    let is_email = |cell: &&String| regex!(r"^\S+@\S+$").is_match(cell);
    let is_id = |cell: &&String| regex!(r"^[^\s@]*\d[^\s@]*$").is_match(cell);
    let student = |row: &Row| {
        let cells = || row.cells.iter().filter(|cell| !cell.is_empty());
        let words = cells().filter(|cell| !is_email(cell) && !is_id(cell));
        let name = Vec::from_iter(words.cloned()).join(" ");
        let email = cells().find(is_email);
        // A shorter number may only count the rows.
        let id = cells().filter(is_id).min_by_key(|id| std::cmp::Reverse(id.len())).or(email);
        let id = id.unwrap_or(&name).clone();
        let email = email.cloned().unwrap_or_default();
        (row.line, Student { id, name, email, ..Student::default() })
    };
    let listed = Vec::from_iter(rows.iter().map(student));
    let (_, first) = listed.first().ok_or(Error::NoStudents)?;
    // A first row that alone has no id is a title, or a header in words that are not known here.
    let has_id = |student: &Student| student.id != student.name;
    if !has_id(first) && listed.len() > 1 && listed[1..].iter().all(|(_, other)| has_id(other)) {
        return Err(Error::UnknownHeader(listed[0].0));
    }
    let note = format!("there is no header, so the first student is {}", first.label());
    Ok((listed, vec![note]))
}
