//! What course systems and people call their columns.

use std::collections::BTreeSet;

use regex::regex;

use crate::{Error, Student};

// Each list is in order of preference. Letter case, blanks and punctuation do not count.
const SHEET: &str = "sheet, sheet code";
const ID: &str = "student id, student number, student no, student id number, sis user id, sis id, sid, \
    id number, org defined id, matriculation number, registration number, roll number, roll no, \
    uin, matrikelnummer, 学号, id, uid, user id, identifier";
const USERNAME: &str = "username, sis login id, login id, login, net id";
const EMAIL: &str = "email, email address, student email, mail, e-mail-adresse";
const NAME: &str = "name, full name, student name, names, nombre, 姓名";
/// This is the name, unless another column is. Then it is the id.
const STUDENT: &str = "student, students";
const FIRST_NAME: &str = "first name, given name, forename, first, vorname, prénom";
const LAST_NAME: &str = "last name, surname, family name, last, nachname, nom, apellidos";

/// A heading by its letters and digits. A form may ask "What is your name?".
fn simplified(heading: &str) -> String {
    let letters =
        heading.to_lowercase().replace('#', "number").replace(|c: char| !c.is_alphanumeric(), "");
    letters.trim_start_matches("whatis").trim_start_matches("your").to_owned()
}

/// The columns that have one of these headings, the preferred ones first.
fn find<'a>(header: &[String], headings: impl Iterator<Item = &'a str>) -> Vec<usize> {
    let header = &Vec::from_iter(header.iter().map(|cell| simplified(cell)));
    let columns = |wanted: String| (0..header.len()).filter(move |&at| header[at] == wanted);
    headings.map(simplified).filter(|wanted| !wanted.is_empty()).flat_map(columns).collect()
}

/// The headings among a row's cells that say who a student is.
pub fn known(cells: &[String], id_column: Option<&str>) -> BTreeSet<String> {
    let lists = [SHEET, ID, USERNAME, EMAIL, NAME, STUDENT, FIRST_NAME, LAST_NAME];
    let headings = lists.into_iter().flat_map(|list| list.split(',')).chain(id_column);
    find(cells, headings).into_iter().map(|column| simplified(&cells[column])).collect()
}

/// The columns that say who a row is about.
#[derive(Debug)]
pub struct Columns {
    sheet: Vec<usize>,
    id: Vec<usize>,
    username: Vec<usize>,
    email: Vec<usize>,
    name: Vec<usize>,
    first_name: Vec<usize>,
    last_name: Vec<usize>,
    canvas_id: Vec<usize>,
}

impl Columns {
    pub fn new(header: &[String], id_column: Option<&str>) -> Result<Self, Error> {
        let all = |list: &str| find(header, list.split(','));
        let mut id = id_column.map_or_else(|| all(ID), |chosen| find(header, [chosen].into_iter()));
        if let Some(chosen) = id_column.filter(|_| id.is_empty()) {
            return Err(Error::NoSuchColumn(chosen.to_owned()));
        }
        let (mut name, first_name, last_name) = (all(NAME), all(FIRST_NAME), all(LAST_NAME));
        if name.is_empty() && first_name.is_empty() && last_name.is_empty() {
            name = all(STUDENT);
        } else {
            id.extend(all(STUDENT));
        }
        let (sheet, username, email) = (all(SHEET), all(USERNAME), all(EMAIL));
        // Only in Canvas's export is `ID` the number that its downloads show.
        let canvas_id =
            if all("sis login id, sis user id").is_empty() { vec![] } else { all("id") };
        Ok(Self { sheet, id, username, email, name, first_name, last_name, canvas_id })
    }

    /// Whether a column is one of these.
    pub fn has(&self, column: usize) -> bool {
        let Self { sheet, id, username, email, name, first_name, last_name, canvas_id } = self;
        let all = [sheet, id, username, email, name, first_name, last_name, canvas_id];
        all.iter().any(|columns| columns.contains(&column))
    }

    /// The column that gives a row its id: the first of those for ids, usernames and addresses that is filled.
    pub fn id_of(&self, row: &[String]) -> Option<usize> {
        let columns = self.id.iter().chain(&self.username).chain(&self.email);
        columns.copied().find(|&column| row.get(column).is_some_and(|cell| !cell.is_empty()))
    }

    pub fn student(&self, row: &[String]) -> Student {
        let cell = |columns: &[usize]| {
            let filled = columns.iter().filter_map(|&at| row.get(at)).find(|cell| !cell.is_empty());
            filled.cloned().unwrap_or_default()
        };
        let (name, first, last) = (cell(&self.name), cell(&self.first_name), cell(&self.last_name));
        // Beside a column of first or last names, a column of names holds the other part.
        let parts = match (first.is_empty(), last.is_empty()) {
            (false, false) => [first, last],
            _ if name.contains(&first) && name.contains(&last) => [name, String::new()],
            (false, true) => [first, name],
            (true, _) => [name, last],
        };
        let name = parts.join(" ").trim().to_owned();
        Student {
            sheet: cell(&self.sheet),
            id: self.id_of(row).map_or(&name, |column| &row[column]).to_owned(),
            name,
            username: cell(&self.username),
            email: cell(&self.email),
            canvas_id: cell(&self.canvas_id),
            file_name: String::new(),
        }
    }
}

/// The question that a heading names, and a rank that is lower for a likelier column of answers.
/// Beside `Response 1`, a column `Question 1` holds the question's text.
pub fn question_number(heading: &str) -> Option<(usize, usize)> {
    if regex!(r"(?i)\b(score|points|feedback|right answer)\b").is_match(heading) {
        return None;
    }
    let ranked = [
        regex!(r"(?i)\b(?:answer|response|a)[ _#.-]*(\d+)").captures(heading),
        regex!(r"(?i)\b(?:question|q)[ _#.-]*(\d+)").captures(heading),
        regex!(r"^#?(\d+)(?:$|[.):]?\s|[.):]$)").captures(heading),
    ];
    (0..).zip(ranked).find_map(|(rank, found)| Some((found?[1].parse().ok()?, rank)))
}
