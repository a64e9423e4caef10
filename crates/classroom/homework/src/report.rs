//! The marks for a person, for a script and for a gradebook.

use comfy_table::{Table, presets};
use hanoi_grade::roster::{Gradebook, Roster, Scores, table};
use hanoi_notation::safe::for_terminal;
use serde_json::json;

use super::{Entry, Mark, MarkedAnswer, Marks, Status, Student};

impl Status {
    const ALL: [Self; 5] =
        [Self::Marked, Self::Missing, Self::Unreadable, Self::Duplicate, Self::Unknown];

    fn name(self) -> &'static str {
        match self {
            Self::Marked => "marked",
            Self::Missing => "missing",
            Self::Unreadable => "unreadable",
            Self::Duplicate => "duplicate",
            Self::Unknown => "unknown",
        }
    }
}

impl Mark {
    fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Blank => "blank",
            Self::Unreadable => "unreadable",
        }
    }
}

impl Marks {
    /// A table of scores, what a person has to look at, and how each question went.
    pub fn text(&self) -> String {
        let mut table = Table::new();
        table.load_style(presets::NOTHING).set_header(["student", "score", "status", "not right"]);
        let mut notes = String::new();
        for entry in &self.students {
            let label = shortened(&entry.student.label(), 60);
            let score = entry.score().map(|score| format!("{score}/{}", self.topics.len()));
            let lost = (1..).zip(&entry.answers).filter(|(_, answer)| answer.mark != Mark::Right);
            let lost = Vec::from_iter(lost.map(|(number, _)| format!("q{number}"))).join(" ");
            table.add_row([&label, &score.unwrap_or_default(), entry.status.name(), &lost]);
            notes.extend(
                entry.notes.iter().map(|note| format!("{label}: {}\n", shortened(note, 200))),
            );
        }
        table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
        let parts = [table.trim_fmt() + "\n", notes, self.summary()];
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n")
    }

    fn summary(&self) -> String {
        let marked = Vec::from_iter(self.students.iter().filter(|entry| entry.score().is_some()));
        let mut text = String::new();
        for (index, topic) in self.topics.iter().enumerate().filter(|_| !marked.is_empty()) {
            let right =
                marked.iter().filter(|entry| entry.answers[index].mark == Mark::Right).count();
            text += &format!("q{} {}: {right} of {} right\n", index + 1, topic.name, marked.len());
        }
        let total = |status: Status| {
            let count = self.students.iter().filter(|entry| entry.status == status).count();
            (count > 0).then(|| format!("{count} {}", status.name()))
        };
        text + &Vec::from_iter(Status::ALL.into_iter().filter_map(total)).join(", ") + "\n"
    }

    /// One JSON object a line, one for each student.
    pub fn json_lines(&self) -> String {
        let line = |entry: &Entry| {
            let answers = entry.answers.iter().zip(&self.topics).map(|(answer, topic)| {
                json!({
                    "topic": topic.name,
                    "mark": answer.mark.name(),
                    "given": answer.given,
                    "expected": answer.expected,
                })
            });
            let object = json!({
                "id": entry.student.id,
                "name": entry.student.name,
                "username": entry.student.username,
                "email": entry.student.email,
                "status": entry.status.name(),
                "score": entry.score(),
                "questions": self.topics.len(),
                "message": entry.notes.join(". "),
                "answers": Vec::from_iter(answers),
            });
            format!("{object}\n")
        };
        self.students.iter().map(line).collect()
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

    /// CSV with the fields of the JSON and a column for each question's mark.
    pub fn csv(&self) -> String {
        let questions = self.topics.len();
        let headings =
            ["id", "name", "username", "email", "status", "score", "questions", "message"];
        let numbers = (1..=questions).map(|number| format!("q{number}"));
        let header = headings.map(str::to_owned).into_iter().chain(numbers).collect();
        let row = |entry: &Entry| {
            let (who, score) = (&entry.student, entry.score().map(|score| score.to_string()));
            let cells = [
                &who.id,
                &who.name,
                &who.username,
                &who.email,
                entry.status.name(),
                &score.unwrap_or_default(),
                &questions.to_string(),
                &entry.notes.join(". "),
            ];
            let mark = |index| {
                entry.answers.get(index).map_or("", |answer: &MarkedAnswer| answer.mark.name())
            };
            cells.into_iter().chain((0..questions).map(mark)).map(str::to_owned).collect()
        };
        table::write([header].into_iter().chain(self.students.iter().map(row)))
    }
}

/// The text on one line of a terminal, cut off after `limit` characters.
fn shortened(text: &str, limit: usize) -> String {
    let kept: String = text.chars().take(limit).collect();
    for_terminal(&kept) + if kept.len() < text.len() { "…" } else { "" }
}
