//! A sheet for each student, one key, and marking. This is `hanoi homework`.
//!
//! ```
//! use hanoi_homework::{Homework, Key, Marks, Roster, Secret};
//! use hanoi_homework::quiz::Outline;
//!
//! let roster = Roster::read("id,name\n1815,Ada Lovelace\n", None)?;
//! let outline = Outline::new(&["distance".parse()?], None)?;
//! let homework = Homework::new(&roster, &Secret::new("not for students")?, &outline);
//!
//! let key = Key::read(&homework.key().csv())?;
//! let marks = Marks::new(&key, "id,q1\n1815,0 moves\n", None)?;
//! assert_eq!(marks.students[0].score(), Some(0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod error;
mod key;
mod marks;
mod print;
pub mod quiz;
mod report;
mod secret;

use std::path::Path;

pub use error::Error;
use hanoi_grade::NewFile;
use hanoi_notation::safe::for_markdown;
pub use hanoi_roster::{Roster, Student, read_text};
pub use key::Key;
pub use marks::{Entry, Mark, MarkedAnswer, Marks, Status};
pub use secret::Secret;

use crate::quiz::{Outline, Quiz, Topic};

/// The sheets of a whole class.
#[derive(Clone, Debug)]
pub struct Homework {
    topics: Vec<Topic>,
    sheets: Vec<(Student, Quiz)>,
}

impl Homework {
    /// Draws each student's sheet from the secret, the student's id and the outline, and nothing else.
    pub fn new(roster: &Roster, secret: &Secret, outline: &Outline) -> Self {
        let sheets = roster.students.iter().map(|student| {
            let (sheet, mut dice) = secret.code_and_dice(student, outline);
            let name = for_markdown(&student.label());
            let title = format!("Tower of Hanoi homework for {name}, sheet {sheet}");
            let quiz = Quiz { title, questions: outline.ask(&mut dice) };
            (Student { sheet, ..student.clone() }, quiz)
        });
        Self { topics: outline.topics().to_vec(), sheets: sheets.collect() }
    }

    /// Every student's answers.
    pub fn key(&self) -> Key {
        // Plain ASCII survives whichever way a spreadsheet saves it.
        let plain = |answer: &str| answer.replace('`', "").replace('→', "->").replace('−', "-");
        let row = |(student, quiz): &(Student, Quiz)| {
            (student.clone(), quiz.questions.iter().map(|q| plain(&q.answer)).collect())
        };
        Key { topics: self.topics.clone(), rows: self.sheets.iter().map(row).collect() }
    }

    /// Its files. Those that hold answers are private.
    pub fn files(&self) -> Vec<NewFile> {
        let key = self.key();
        let sheets = Vec::from_iter(self.sheets.iter().map(|(_, quiz)| quiz.sheet()));
        let mut files = vec![
            NewFile::private("key.csv", key.csv()),
            NewFile::public("answers.csv", key.blank_answers()),
            NewFile::public("sheets.html", print::one_document(&sheets)),
        ];
        for ((student, quiz), sheet) in self.sheets.iter().zip(sheets) {
            let name = student.file_stem() + ".md";
            files.push(NewFile::public(Path::new("sheets").join(&name), sheet));
            files.push(NewFile::private(Path::new("working").join(&name), quiz.key()));
        }
        files
    }
}
