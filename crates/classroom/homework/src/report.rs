//! The marks for a person, for a script and for a gradebook.

use hanoi_notation::report::{self, Table};
use hanoi_notation::safe::{self, shortened};
use hanoi_roster::{Gradebook, Roster, Scores};
use serde_json::{Value, json};

use super::{Entry, Mark, Marks, Status, Student};

impl Marks {
    /// A table of scores, what a person has to look at, and how each question went.
    pub fn text(&self) -> String {
        let (mut rows, mut notes) = (Vec::new(), String::new());
        for entry in &self.students {
            let label = shortened(&entry.student.label(), 60);
            for note in &entry.notes {
                notes += &format!("{label}: {}\n", shortened(note, 200));
            }
            let score = entry.score().map(|score| format!("{score}/{}", self.topics.len()));
            let lost = (1..).zip(&entry.answers).filter(|(_, answer)| answer.mark != Mark::Right);
            let lost = Vec::from_iter(lost.map(|(number, _)| format!("q{number}"))).join(" ");
            rows.push(vec![label, score.unwrap_or_default(), entry.status.to_string(), lost]);
        }
        let mut text = Table::new(["student", "score", "status", "not right"], rows).text() + "\n";
        if !notes.is_empty() {
            text += &(notes + "\n");
        }

        let marked = Vec::from_iter(self.students.iter().filter(|entry| entry.score().is_some()));
        for (index, topic) in self.topics.iter().enumerate().filter(|_| !marked.is_empty()) {
            let right = marked.iter().filter(|it| it.answers[index].mark == Mark::Right).count();
            text += &format!("q{} {}: {right} of {} right\n", index + 1, topic.name, marked.len());
        }
        text + &report::totals(self.students.iter().map(|entry| entry.status)) + "\n"
    }

    /// The fields that JSON and CSV share.
    fn record(&self, entry: &Entry) -> Value {
        json!({
            "id": entry.student.id,
            "name": entry.student.name,
            "username": entry.student.username,
            "email": entry.student.email,
            "status": entry.status,
            "score": entry.score(),
            "questions": self.topics.len(),
            "message": entry.notes.join(". "),
        })
    }

    /// One JSON object a line, one for each student.
    pub fn json_lines(&self) -> String {
        let line = |entry: &Entry| {
            let mut record = self.record(entry);
            record["answers"] = json!(entry.answers);
            safe::json_line(&record)
        };
        self.students.iter().map(line).collect()
    }

    /// CSV with a column for each question's mark.
    pub fn csv(&self) -> String {
        report::csv(self.students.iter().map(|entry| {
            let mut record = self.record(entry);
            for index in 0..self.topics.len() {
                let mark = entry.answers.get(index).map(|answer| answer.mark);
                record[format!("q{}", index + 1)] = json!(mark);
            }
            record
        }))
    }

    /// The roster with a column of scores. A score that is still open is left out, and named.
    pub fn gradebook(&self, roster: &Roster) -> Gradebook {
        let (mut scores, mut open) = (Vec::new(), Vec::new());
        for entry in self.students.iter().filter(|entry| entry.status != Status::Missing) {
            // A roster does not know the codes of the sheets.
            let student = Student { sheet: String::new(), ..entry.student.clone() };
            let label = student.label();
            if entry.status == Status::Marked {
                let cells = vec![entry.score().map(|score| score.to_string())];
                scores.push(Scores { label, student, cells });
            } else {
                open.push(format!("{label} has no score yet: {}", entry.notes.join(". ")));
            }
        }
        let mut gradebook = roster.gradebook(&["homework".into()], &scores);
        gradebook.unmatched.extend(open);
        gradebook
    }
}
