//! The roster again, with scores.

use std::collections::HashMap;

use hanoi_safe::{self as safe, for_spreadsheet};
use regex::regex;

use crate::column::{Column, new_heading};
use crate::index::words;
use crate::{Index, Roster, Student};

/// What one submission earned.
pub struct Scores {
    /// What a message calls the submission.
    pub label: String,
    /// What is known of who handed it in.
    pub student: Student,
    /// One for each heading, and the total last. `None` leaves the cell as it is.
    pub cells: Vec<Option<String>>,
}

/// A roster with scores, which can be imported or be the next roster.
pub struct Gradebook {
    /// The roster's own header and rows, and then any new columns.
    pub csv: String,
    /// A sentence about each submission whose scores are in no row.
    pub unmatched: Vec<String>,
    /// A sentence about each value that was replaced, or about a chosen column that had to be added.
    pub changes: Vec<String>,
}

impl Roster {
    /// Adds a column for each heading, unless [one was chosen](Self::with_totals_under) for the totals.
    /// A student gets scores only from exactly one submission.
    pub fn gradebook(&self, headings: &[String], scores: &[Scores]) -> Gradebook {
        let (scores_of, unmatched) = self.assign(scores);
        let (mut header, mut changes) = (self.table.header.as_written.clone(), Vec::new());
        let width = self.table.rows.iter().map(|row| row.as_written.len()).max().unwrap_or(0);
        header.resize(header.len().max(width), String::new());

        let first = match &self.column {
            Some(Column::Existing(at)) => *at,
            _ => header.len(),
        };
        match &self.column {
            Some(Column::Existing(_)) => {}
            Some(Column::New(heading)) => {
                changes.push(format!("the roster has no column '{heading}', so it was added"));
                header.push(heading.clone());
            }
            None => headings.iter().for_each(|heading| header.push(new_heading(heading, &header))),
        }
        let left_out = if self.column.is_some() { headings.len() - 1 } else { 0 };

        let mut rows = vec![header.clone()];
        for row in &self.table.rows {
            let mut cells = row.as_written.clone();
            cells.resize(header.len(), String::new());
            let own = self.places.get(&row.line).and_then(|&place| scores_of[place]);
            for (at, new) in (first..).zip(own.map_or(&[][..], |own| &own.cells[left_out..])) {
                let old = row.cell(at);
                let Some(new) = new.as_ref().filter(|new| !is_same_score(old, new)) else {
                    continue;
                };
                // Moodle writes a dash where there is no grade.
                if !matches!(old, "" | "-") {
                    let (student, heading) = (self.table.student(row).label(), &header[at]);
                    changes.push(format!("{student}: '{heading}' was {old}, and is now {new}"));
                }
                cells[at] = new.clone();
            }
            rows.push(cells);
        }
        let defused = |row: Vec<String>| Vec::from_iter(row.into_iter().map(defused));
        Gradebook { csv: safe::csv(rows.into_iter().map(defused)), unmatched, changes }
    }

    /// The scores of each student, and a sentence about those that are nobody's.
    fn assign<'a>(&self, scores: &'a [Scores]) -> (Vec<Option<&'a Scores>>, Vec<String>) {
        let index = Index::new(self.students.iter());
        let mut unmatched = Vec::new();
        let mut handed_in = vec![Vec::new(); self.students.len()];
        // A word in the names of most submissions is the assignment's, and no person's.
        let mut uses = HashMap::<String, usize>::new();
        for word in scores.iter().flat_map(|one| words(&one.student.file_name)) {
            *uses.entry(word).or_default() += 1;
        }
        let find = |who: &Student| {
            let place = index.find(who)?;
            let foreign = index.foreign_words(place, &who.file_name).into_iter();
            let mut foreign = foreign.filter(|word| !self.topic.contains(&word.as_str()));
            match foreign.find(|word| uses[word] < 2 || 2 * uses[word] <= scores.len()) {
                Some(word) => {
                    Err(format!("fits {} but for '{word}'", self.students[place].label()))
                }
                None => Ok(place),
            }
        };
        for one in scores {
            match find(&one.student) {
                Ok(place) => handed_in[place].push(one),
                Err(why) => unmatched.push(format!("{} {why}, so it gives no score", one.label)),
            }
        }
        for (student, all) in self.students.iter().zip(&handed_in).filter(|(_, all)| all.len() > 1)
        {
            let reason = format!("is one of {} submissions of {}", all.len(), student.label());
            let sentence = |one: &&Scores| format!("{} {reason}, so it gives no score", one.label);
            unmatched.extend(all.iter().map(sentence));
        }
        let only = |all: &Vec<&'a Scores>| all.first().copied().filter(|_| all.len() == 1);
        (handed_in.iter().map(only).collect(), unmatched)
    }
}

/// A course system may write 8 as `8.00` or `8,00`.
fn is_same_score(old: &str, new: &str) -> bool {
    old.replace(',', ".").parse::<f64>().is_ok_and(|old| new.parse() == Ok(old))
}

/// A cell that is no formula. Line breaks, numbers and Moodle's `-` for no grade must import again.
fn defused(cell: String) -> String {
    if cell.is_empty() || regex!(r"^-[\d.,]*%?$").is_match(&cell) {
        return cell;
    }
    Vec::from_iter(cell.split('\n').map(for_spreadsheet)).join("\n")
}
