//! The names that course systems give to the files of a class.

use std::collections::HashMap;

use regex::regex;

use super::entry::Entry;
use crate::Student;
use crate::index::names_an_assignment;

/// What the name of a downloaded file or folder says.
#[derive(Default)]
pub struct Download {
    /// The same for all the files of one student, and for nobody else's.
    pub owner: String,
    pub student: Student,
    /// Blackboard's mark of the attempt. A later one sorts later.
    pub attempt: String,
    /// The student's own name for the file. Moodle's folders and Blackboard's receipts have none.
    pub name: String,
    /// The name without the `-1` that Canvas adds to a file that is handed in again.
    pub name_without_suffix: Option<String>,
}

impl Download {
    pub fn of(entry: &Entry) -> Option<Self> {
        let text = entry.name();
        let download = moodle(&text).or_else(|| blackboard(&text)).or_else(|| canvas(&text));
        download.filter(|it| !matches!(&*it.name, "." | ".."))
    }
}

/// `Ada Lovelace_123_assignsubmission_file`, and then `_main.py` unless it is a folder. The
/// number is not the student's id.
fn moodle(text: &str) -> Option<Download> {
    let (_, [owner, student, name]) =
        regex!(r"^((.+?)_\d+)_assignsubmission_[a-z]+_?(.*)$").captures(text)?.extract();
    let student = Student { name: student.into(), ..Student::default() };
    Some(Download { owner: owner.into(), student, name: name.into(), ..Download::default() })
}

/// `Week 3_ada_attempt_2026-10-01-09-30-00`, and then `_main.py`, or `.txt` for the receipt.
fn blackboard(text: &str) -> Option<Download> {
    let form = regex!(r"^(.+?_(.+?))(_attempt_\d{4}(?:-\d\d){5})(?:\.txt()|_(.+))$");
    let (_, [owner, username, attempt, name]) = form.captures(text)?.extract();
    let student = Student { username: username.into(), ..Student::default() };
    let (owner, attempt, name) = (owner.into(), attempt.into(), name.into());
    Some(Download { owner, student, attempt, name, ..Download::default() })
}

/// `lovelaceada_125_459_main.py`, with the numbers of the student and of the file. `LATE` may
/// stand before them. A date, a week, or a number of one digit is no student's, and groups nothing.
fn canvas(text: &str) -> Option<Download> {
    if regex!(r"^\D+_20\d\d_\d\d?_").is_match(text) {
        return None;
    }
    let form = regex!(
        r"^([^\sA-Z]+?)(?:_LATE|_late)?_([1-9]\d+)_(?:[1-9]\d*_(.+)|(text\.html|link\.html))$"
    );
    let (_, [student, id, name]) = form.captures(text)?.extract();
    if names_an_assignment(student) {
        return None;
    }
    let (owner, name) = (format!("{student}_{id}"), name.to_owned());
    let student = Student { name: student.into(), canvas_id: id.into(), ..Student::default() };
    let name_without_suffix = Some(regex!(r"([^.])-\d\d?(\.\w+)?$").replace(&name, "$1$2").into());
    Some(Download { owner, student, name, name_without_suffix, ..Download::default() })
}

/// Who handed in each folder, by Gradescope's `submission_metadata.yml`. A group is no student.
pub fn gradescope(metadata: &str) -> HashMap<String, Student> {
    let folder =
        regex!(r"(?m)^(submission_\d+):\s*\n(?: .*\n)*?  :submitters:\s*\n((?:  [- ] .*\n?)+)");
    let student = |[folder, submitters]: [&str; 2]| {
        let field = |key| {
            let value = submitters.lines().find_map(|line| line.split_once(key));
            value.map_or("", |(_, text)| text.trim().trim_matches(['\'', '"'])).to_owned()
        };
        let (id, name, email) = (field(":sid:"), field(":name:"), field(":email:"));
        let is_alone = submitters.matches(":name:").count() == 1;
        let student = Student { id, name, email, ..Student::default() };
        (folder.to_owned(), if is_alone { student } else { Student::default() })
    };
    folder.captures_iter(metadata).map(|found| student(found.extract().1)).collect()
}
