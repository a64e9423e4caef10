//! The grades of a class's labs: for a person, for a script, for a gradebook and for each student.

use std::collections::BTreeSet;
use std::path::PathBuf;

use hanoi_grade::NewFile;
use hanoi_grade::report::{self as common, NOT_FINAL, status};
use hanoi_notation::report::{Table, note};
use hanoi_notation::safe;
use hanoi_roster::submission::Submission;
use serde_json::{Value, json};

use crate::judge::Outcome;
use crate::syllabus::listed;
use crate::{LabGrade, Syllabus};

/// The most characters of a submission's name in that of its note.
const NAME_LIMIT: usize = 60;

/// A row of a report.
pub type Row<'a> = (&'a Submission, &'a LabGrade);

/// The exercises that have a column in a report.
pub struct Columns(BTreeSet<usize>);

impl Columns {
    /// All that any of these labs has, or else those of the syllabus.
    pub fn of(rows: &[Row], syllabus: &Syllabus) -> Self {
        let graded =
            BTreeSet::from_iter(rows.iter().flat_map(|row| row.1.outcomes.keys().copied()));
        let usual = syllabus.exercises().iter().map(|exercise| exercise.number);
        Self(if graded.is_empty() { usual.collect() } else { graded })
    }

    /// One for each exercise, and the total.
    pub fn headings(&self) -> Vec<String> {
        self.0.iter().map(|number| format!("ex{number}")).chain(["total".to_owned()]).collect()
    }

    /// A score for each heading. An exercise that passes scores 1. One that is unclear has none.
    pub fn scores(&self, grade: &LabGrade) -> Vec<Option<u32>> {
        let each = self.0.iter().map(|number| score(&grade.outcomes.get(number)?.1));
        each.chain([grade.total()]).collect()
    }
}

fn score(outcome: &Outcome) -> Option<u32> {
    match outcome {
        Outcome::Unclear(_) => None,
        outcome => Some(matches!(outcome, Outcome::Passed).into()),
    }
}

impl LabGrade {
    /// How many exercises pass, unless it must be marked by hand.
    pub fn total(&self) -> Option<u32> {
        let total: Option<u32> = self.outcomes.values().map(|(_, outcome)| score(outcome)).sum();
        total.filter(|_| self.doubt.is_none())
    }

    /// Whether every exercise passes.
    pub fn is_perfect(&self) -> bool {
        self.total() == Some(self.outcomes.len() as u32)
    }

    /// Why it must be marked by hand.
    pub fn doubts(&self) -> String {
        self.messages(|outcome| matches!(outcome, Outcome::Unclear(_))).join(" ")
    }

    fn failures(&self) -> Vec<String> {
        self.messages(|outcome| !matches!(outcome, Outcome::Passed))
    }

    fn messages(&self, is_chosen: fn(&Outcome) -> bool) -> Vec<String> {
        let chosen = self.outcomes.iter().filter(|(_, (_, outcome))| is_chosen(outcome));
        let messages = chosen
            .map(|(number, (_, outcome))| format!("ex{number}: {}", outcome.feedback().message));
        self.doubt.iter().cloned().chain(messages).collect()
    }

    /// How many exercises surely pass.
    fn passed(&self) -> usize {
        self.outcomes.values().filter(|(_, outcome)| matches!(outcome, Outcome::Passed)).count()
    }

    /// All that the student should read.
    fn note(&self) -> String {
        let mut note = match self.outcomes.len() {
            0 => "This was not graded.\n".to_owned(),
            all => format!("{} of {all} exercises pass.\n", self.passed()),
        };
        note.extend(self.doubt.as_deref().map(|doubt| safe::for_terminal(doubt) + "\n"));
        for (heading, outcome) in self.outcomes.values() {
            note += &format!("\n{heading}\n\n{}", outcome.feedback());
        }
        note
    }
}

fn name(submission: &Submission) -> String {
    submission.path.display().to_string()
}

/// A sentence, if the labs do not all have the same exercises. Their totals cannot then be compared.
pub fn difference(rows: &[Row]) -> Option<String> {
    let graded = rows.iter().filter(|(_, grade)| !grade.outcomes.is_empty());
    let mut labs = graded.map(|(who, grade)| (name(who), listed(grade.outcomes.keys().copied())));
    let (one, numbers) = labs.next()?;
    let (other, other_numbers) = labs.find(|(_, other)| *other != numbers)?;
    Some(format!(
        "{one} has the exercises {numbers}, but {other} has {other_numbers}: say which ones count, with \
         --exercises"
    ))
}

/// A table of scores, and what went wrong in each exercise.
pub fn text(columns: &Columns, rows: &[Row]) -> String {
    let cells = |(submission, grade): &Row| {
        let scores = columns.scores(grade).into_iter();
        let scores = scores.map(|score| score.map_or(String::new(), |score| score.to_string()));
        Vec::from_iter([name(submission)].into_iter().chain(scores))
    };
    let headings = [vec!["submission".into()], columns.headings()].concat();
    let mut text = Table::new(headings, rows.iter().map(cells)).text();
    for (submission, grade) in rows {
        text.extend(
            grade.failures().iter().map(|message| note(submission.path.display(), message)),
        );
    }
    text
}

/// One JSON object a line, each with the exercises of its own lab.
pub fn json_lines(rows: &[Row], syllabus: &Syllabus) -> String {
    let line = |row: &Row| safe::json_line(&record(row, &Columns::of(&[*row], syllabus), "\n"));
    rows.iter().map(line).collect()
}

/// The same fields as CSV.
pub fn csv(columns: &Columns, rows: &[Row]) -> String {
    hanoi_notation::report::csv(rows.iter().map(|row| record(row, columns, " | ")))
}

fn record((submission, grade): &Row, columns: &Columns, separator: &str) -> Value {
    let mut record = json!({ "submission": name(submission) });
    for (heading, score) in columns.headings().into_iter().zip(columns.scores(grade)) {
        record[heading] = score.into();
    }
    record["message"] = grade.failures().join(separator).into();
    record
}

/// The `results.json` of a Gradescope autograder, with a test for each exercise.
pub fn gradescope(grade: &LabGrade) -> String {
    if let Some(cause) = &grade.doubt {
        return common::no_results(cause);
    }
    let test = |(heading, outcome): &(String, Outcome)| {
        json!({
            "name": heading,
            "score": score(outcome).unwrap_or(0),
            "max_score": 1,
            "status": status(score(outcome) == Some(1)),
            "output": outcome.feedback().to_string(),
        })
    };
    let headline = if grade.total().is_some() { "Each exercise is one point." } else { NOT_FINAL };
    common::results(grade.passed() as f64, headline, grade.outcomes.values().map(test).collect())
}

/// The name of each student's note, after that of their submission.
pub fn names_of_notes(submissions: &[Submission]) -> Vec<PathBuf> {
    let mut taken = BTreeSet::new();
    let name = |submission: &Submission| {
        let plain = |c: char| if c.is_alphanumeric() || " -_".contains(c) { c } else { '_' };
        let mut stem = String::from_iter(own_name(submission).chars().map(plain).take(NAME_LIMIT));
        while !taken.insert(stem.to_lowercase()) {
            stem += "+";
        }
        format!("{stem}.txt").into()
    };
    submissions.iter().map(name).collect()
}

fn own_name(submission: &Submission) -> String {
    submission.path.file_name().unwrap_or("lab".as_ref()).to_string_lossy().into_owned()
}

/// A file for each student, with whose it is and all their messages.
pub fn notes(submissions: &[Submission], grades: &[LabGrade]) -> Vec<NewFile> {
    let file = |(path, (submission, grade)): (PathBuf, Row)| {
        let whose = safe::for_terminal(&own_name(submission));
        NewFile::public(path, format!("The lab of {whose}\n{}", grade.note()))
    };
    names_of_notes(submissions).into_iter().zip(submissions.iter().zip(grades)).map(file).collect()
}
