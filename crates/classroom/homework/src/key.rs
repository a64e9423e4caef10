//! The key as a file. It is CSV with a row for each student:
//!
//! ```text
//! format,sheet,id,name,username,email,q1 gray,q2 position
//! hanoi-key-1,KRTZBMLD,{007},{Ada Lovelace},,,{110100},"{6,1/5,4/3,2}"
//! ```
//!
//! The braces keep a spreadsheet from changing what is in them.

use std::collections::HashSet;

use hanoi_roster::question_number;
use hanoi_roster::table::{self, Table, protect};

use super::answer::Answer;
use super::{Error, Student};
use crate::quiz::{Outline, Topic};

/// Every row names the format, so that sorting the rows cannot lose it.
const FORMAT: &str = "hanoi-key-1";

/// The right answers of a whole class.
#[derive(Clone, Debug)]
pub struct Key {
    pub(super) topics: Vec<Topic>,
    pub(super) rows: Vec<(Student, Vec<String>)>,
}

impl Key {
    /// Reads what [`Self::csv`] wrote, even after a spreadsheet has saved it.
    ///
    /// # Errors
    ///
    /// If it is no key, is of a later format, or is damaged.
    pub fn read(text: &str) -> Result<Self, Error> {
        let table = Table::read(text, None)?;
        let (header, rows) = (&table.header.cells, &table.rows);
        let format = header.iter().position(|heading| heading.eq_ignore_ascii_case("format"));
        let format = format.filter(|_| !rows.is_empty()).ok_or(Error::NotAKey)?;
        if let Some(row) = rows.iter().find(|row| !row.cell(format).eq_ignore_ascii_case(FORMAT)) {
            return Err(match row.cell(format) {
                other if other.starts_with("hanoi-key-") => Error::UnknownFormat(other.to_owned()),
                _ => Error::DamagedKey(row.line),
            });
        }

        let numbers = header.iter().filter_map(|heading| question_number(heading));
        let questions = numbers.map(|(number, _)| number).max().ok_or(Error::NotAKey)?;
        let places = answer_columns(header, questions.min(Outline::LIMIT))?;
        let topic = |&at: &usize| header[at].split_once([' ', '_'])?.1.parse().ok();
        let topics: Vec<Topic> =
            places.iter().map(topic).collect::<Option<_>>().ok_or(Error::NotAKey)?;

        let mut key = Self { topics, rows: Vec::new() };
        let mut seen = HashSet::new();
        for row in rows {
            let student = table.student(row);
            let answers = Vec::from_iter(places.iter().map(|&at| row.cell(at).to_owned()));
            let is_readable =
                |(text, topic): (&String, &Topic)| Answer::read(text, topic.form).is_some();
            let is_whole =
                !student.id.is_empty() && answers.iter().zip(&key.topics).all(is_readable);
            if !is_whole || !seen.insert(student.identity()) {
                return Err(Error::DamagedKey(row.line));
            }
            key.rows.push((student, answers));
        }
        Ok(key)
    }

    /// The key as CSV.
    pub fn csv(&self) -> String {
        let headings = ["format", "sheet", "id", "name", "username", "email"].map(str::to_owned);
        let questions = (1..).zip(&self.topics).map(|(n, topic)| format!("q{n} {}", topic.name));
        let row = |(student, answers): &(Student, Vec<String>)| {
            let Student { sheet, id, name, username, email, .. } = student;
            let cells =
                [id, name, username, email].into_iter().chain(answers).map(|cell| protect(cell));
            [FORMAT.to_owned(), sheet.clone()].into_iter().chain(cells).collect()
        };
        spreadsheet(headings.into_iter().chain(questions).collect(), self.rows.iter().map(row))
    }

    /// CSV with a row for each student, and an empty cell for each answer.
    pub fn blank_answers(&self) -> String {
        let headings = ["sheet", "id", "name"].map(str::to_owned);
        let questions = (1..=self.topics.len()).map(|number| format!("q{number}"));
        let row = |(student, answers): &(Student, Vec<String>)| {
            let who = [&student.sheet, &student.id, &student.name].map(String::clone);
            who.into_iter().chain(answers.iter().map(|_| String::new())).collect()
        };
        spreadsheet(headings.into_iter().chain(questions).collect(), self.rows.iter().map(row))
    }
}

/// CSV with a byte-order mark, without which Excel does not take a file for UTF-8.
fn spreadsheet(header: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> String {
    format!("\u{feff}{}", table::write([header].into_iter().chain(rows)))
}

/// The column of each question's answers, for questions 1 to `questions`.
pub fn answer_columns(header: &[String], questions: usize) -> Result<Vec<usize>, Error> {
    let numbered = Vec::from_iter(header.iter().map(|heading| question_number(heading)));
    let named = |number| {
        let rank = |at: usize| numbered[at].filter(|&(n, _)| n == number).map(|(_, rank)| rank);
        let best = (0..header.len()).filter_map(rank).min();
        Vec::from_iter((0..header.len()).filter(|&at| best.is_some() && rank(at) == best))
    };
    if !named(questions + 1).is_empty() {
        return Err(Error::ExtraQuestion(questions + 1));
    }
    let column = |number| match named(number)[..] {
        [] => Err(Error::MissingQuestion(number)),
        [column] => Ok(column),
        _ => Err(Error::RepeatedQuestion(number)),
    };
    (1..=questions).map(column).collect()
}
