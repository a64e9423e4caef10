//! Marks each row of answers against its student's row of the key.

use std::fmt;

use hanoi_roster::table::Table;
use hanoi_roster::{self as roster, Index};
use serde::Serialize;

use super::answer::{Answer, gives_up};
use super::key::answer_columns;
use super::{Error, Key, Student};
use crate::quiz::Topic;

/// The marks of a whole class.
#[derive(Clone, Debug)]
pub struct Marks {
    pub(super) topics: Vec<Topic>,
    /// Every student of the key, in its order, and then the rows that fit none of them.
    pub students: Vec<Entry>,
}

/// One student's result.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The student as the key has them, or else as the row does.
    pub student: Student,
    /// Whether the score stands.
    pub status: Status,
    /// One for each question, or none if nothing was marked.
    pub answers: Vec<MarkedAnswer>,
    /// What a person has to look at.
    pub notes: Vec<String>,
}

/// What became of a student.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Every answer is marked.
    Marked,
    /// The student gave no answers.
    Missing,
    /// An answer could not be read. The score counts the others.
    Unreadable,
    /// The student's rows disagree. The score is that of the last.
    Duplicate,
    /// The row fits no student of the key, or more than one.
    Unknown,
}

/// The name that reports give it.
impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// An answer beside the key's.
#[derive(Clone, Debug, Serialize)]
#[allow(missing_docs, reason = "the names say it")]
pub struct MarkedAnswer {
    pub topic: &'static str,
    pub mark: Mark,
    pub given: String,
    pub expected: String,
}

/// What became of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "the names say it")]
pub enum Mark {
    Right,
    Wrong,
    Blank,
    Unreadable,
}

impl Entry {
    /// The number of right answers, if any were marked.
    pub fn score(&self) -> Option<usize> {
        let right = self.answers.iter().filter(|answer| answer.mark == Mark::Right);
        (!self.answers.is_empty()).then(|| right.count())
    }

    fn unmarked(student: Student, status: Status, note: String) -> Self {
        Self { student, status, answers: Vec::new(), notes: vec![note] }
    }
}

/// A row of answers, with its line.
type Submission<'a> = (usize, Vec<&'a str>);

impl Marks {
    /// Marks CSV that has a row for each student and a column for each question.
    ///
    /// # Errors
    ///
    /// If the header does not say who the students are, or does not have the key's questions.
    pub fn new(key: &Key, answers: &str, id_column: Option<&str>) -> Result<Self, Error> {
        let table = Table::read(answers, id_column)?;
        if table.header.cells.is_empty() {
            return Err(roster::Error::NoHeader.into());
        }
        let columns = answer_columns(&table.header.cells, key.topics.len())?;
        let index = Index::new(key.rows.iter().map(|(student, _)| student));

        let mut submissions: Vec<Vec<Submission>> = vec![Vec::new(); key.rows.len()];
        let mut unknown = Vec::new();
        for row in &table.rows {
            let given = Vec::from_iter(columns.iter().map(|&column| row.cell(column)));
            if given.iter().all(|text| is_blank(text)) {
                continue;
            }
            let student = table.student(row);
            match index.find(&student) {
                Ok(place) => submissions[place].push((row.line, given)),
                Err(why) => {
                    let note = format!("line {} {why}", row.line);
                    unknown.push(Entry::unmarked(student, Status::Unknown, note));
                }
            }
        }
        let known = key.rows.iter().zip(submissions).map(|((student, expected), submissions)| {
            mark_student(student.clone(), &submissions, expected, &key.topics)
        });
        Ok(Self { topics: key.topics.clone(), students: known.chain(unknown).collect() })
    }

    /// Whether any score is still open.
    pub fn needs_a_person(&self) -> bool {
        self.students.iter().any(|entry| !matches!(entry.status, Status::Marked | Status::Missing))
    }
}

/// Moodle writes a dash where there is no answer.
fn is_blank(text: &str) -> bool {
    matches!(text, "" | "-")
}

fn mark_student(
    student: Student,
    submissions: &[Submission],
    expected: &[String],
    topics: &[Topic],
) -> Entry {
    let Some((line, given)) = submissions.last() else {
        return Entry::unmarked(student, Status::Missing, "no answers".to_owned());
    };
    let mut entry =
        Entry { student, status: Status::Marked, answers: Vec::new(), notes: Vec::new() };
    for (number, ((&given, expected), topic)) in (1..).zip(given.iter().zip(expected).zip(topics)) {
        let mark = match (Answer::read(given, topic.form), Answer::read(expected, topic.form)) {
            _ if is_blank(given) => Mark::Blank,
            (Some(given), Some(expected)) if given.agrees_with(&expected) => Mark::Right,
            (Some(_), Some(_)) => Mark::Wrong,
            _ if gives_up(given) => Mark::Wrong,
            _ => Mark::Unreadable,
        };
        if mark == Mark::Unreadable {
            entry.status = Status::Unreadable;
            let note = format!("cannot read '{given}'; the key has '{expected}'");
            entry.notes.push(format!("line {line}, q{number}: {note}"));
        }
        let (given, expected) = (given.to_owned(), expected.clone());
        entry.answers.push(MarkedAnswer { topic: topic.name, mark, given, expected });
    }
    if submissions.len() > 1 {
        let lines = Vec::from_iter(submissions.iter().map(|(line, _)| line.to_string())).join(", ");
        if submissions.iter().all(|(_, other)| other == given) {
            entry.notes.push(format!("lines {lines} have the same answers"));
        } else {
            entry.status = Status::Duplicate;
            entry.notes.push(format!("lines {lines} have different answers; the last is marked"));
        }
    }
    entry
}
