//! Finds the student whom a submission or a row of answers belongs to.

use std::collections::{BTreeSet, HashMap};

use deunicode::deunicode;
use regex::regex;
use unicode_normalization::UnicodeNormalization;

use crate::student::{Student, canonical};

/// The places of the students who are known by a text.
type Places = BTreeSet<usize>;

/// The most words of a name that are looked at.
const WORD_LIMIT: usize = 16;

/// A list of students, by everything that they may be known by.
#[derive(Default)]
pub struct Index<'a> {
    students: Vec<&'a Student>,
    sheets: HashMap<String, Places>,
    canvas_ids: HashMap<String, Places>,
    /// Ids, usernames, addresses and names.
    exact: HashMap<String, Places>,
    /// Names as files spell them: `adalovelace` and `lovelaceada`, in their own letters and in ASCII.
    joined: HashMap<String, Places>,
}

impl<'a> Index<'a> {
    /// Lists the students. Their places count from 0.
    pub fn new(students: impl Iterator<Item = &'a Student>) -> Self {
        let mut index = Self::default();
        for (place, student) in students.enumerate() {
            let add = |map: &mut HashMap<String, Places>, text: String| {
                if !text.is_empty() {
                    map.entry(text).or_default().insert(place);
                }
            };
            index.students.push(student);
            add(&mut index.sheets, student.sheet.to_uppercase());
            add(&mut index.canvas_ids, student.canvas_id.clone());
            student.known_as().into_iter().for_each(|text| add(&mut index.exact, text));
            let name = canonical(&student.name);
            let mut words = Vec::from_iter(name.splitn(WORD_LIMIT, ' '));
            for _ in 0..words.len() {
                add(&mut index.joined, joined(&words.concat()));
                add(&mut index.joined, in_ascii(&words.concat()));
                words.rotate_left(1);
            }
        }
        index
    }

    /// The place of the one student who fits all that is recognised in `who`.
    ///
    /// # Errors
    /// The end of a sentence that says why there is none.
    pub fn find(&self, who: &Student) -> Result<usize, String> {
        let mut fits = Vec::from_iter(who.known_as().iter().filter_map(|text| self.look_up(text)));
        fits.extend(self.in_file_name(&who.file_name));
        if !who.canvas_id.is_empty() && !self.canvas_ids.is_empty() {
            // Any file may have a number where Canvas puts its own, so the name must fit too.
            let has_the_name = |&place: &usize| shares_a_name(self.students[place], &who.name);
            let owners = self.canvas_ids.get(&who.canvas_id);
            fits = Vec::from_iter(owners.filter(|places| places.iter().any(has_the_name)));
        } else if fits.iter().any(|places| places.len() > 1) {
            // Elsewhere, Canvas's number only chooses among students of one name.
            fits.extend(self.exact.get(&who.canvas_id));
        }
        if !who.sheet.is_empty() {
            let Some(owners) = self.sheets.get(&who.sheet.to_uppercase()) else {
                return Err(format!("is for sheet {}, which is not in this key", who.sheet));
            };
            fits.push(owners);
        }
        let first = fits.first().ok_or("fits no student")?;
        let mut common = first.iter().filter(|place| fits.iter().all(|set| set.contains(place)));
        let (Some(&place), None) = (common.next(), common.next()) else {
            return Err("fits more than one student".into());
        };

        // Two students may share a name, so a name alone does not outweigh a different id.
        let owner = self.students[place];
        let ids_differ =
            who.has_number() && owner.has_number() && who.identity() != owner.identity();
        if ids_differ && fits.len() == 1 && self.look_up(&who.name) == Some(first) {
            return Err(format!("has the name of {}, but another id", owner.label()));
        }
        Ok(place)
    }

    /// The words of a file's name that may be part of someone else's name, as `jo` is in `jo_ann_lee`.
    pub(crate) fn foreign_words(&self, place: usize, file_name: &str) -> Vec<String> {
        let own =
            Vec::from_iter(self.students[place].known_as().iter().flat_map(|text| words(text)));
        let foreign = words(file_name).into_iter().filter(|word| !own.contains(word));
        foreign.filter(|_| self.look_up(file_name).is_none()).collect()
    }

    fn look_up(&self, text: &str) -> Option<&Places> {
        let by_name = || [joined(text), in_ascii(text)].iter().find_map(|it| self.joined.get(it));
        self.exact.get(&canonical(text)).or_else(by_name)
    }

    /// The whole name counts, or else each full name, address and long id among its words. The
    /// `3` of `week_3` and the `ada` of `ada_byron` are no evidence.
    fn in_file_name(&self, name: &str) -> Vec<&Places> {
        if let Some(places) = self.look_up(name) {
            return vec![places];
        }
        let words = Vec::from_iter(name.split(['_', '-', ' ', ',', '(', ')']).take(WORD_LIMIT));
        let runs = (1..=words.len()).flat_map(|length| words.windows(length));
        let runs = runs.map(|run| run.join(" ").trim().to_owned());
        let evidence = runs.filter(|run| run.len() >= 4 && regex!(r"[\d@. ]").is_match(run));
        evidence.filter_map(|run| self.look_up(&run)).collect()
    }
}

/// Whether a text holds two of the words of a student's name, or its only one.
fn shares_a_name(student: &Student, text: &str) -> bool {
    let (text, words) = (in_ascii(text), words(&student.name));
    words.iter().filter(|word| text.contains(*word)).count() >= words.len().min(2)
}

/// The words of a name that may be a person's.
pub(crate) fn words(name: &str) -> Vec<String> {
    let words = name.split(['_', '-', ' ', ',', '.', '@', '(', ')']).map(in_ascii);
    words.filter(|word| regex!(r"^\D+$").is_match(word) && !names_an_assignment(word)).collect()
}

pub(crate) fn names_an_assignment(word: &str) -> bool {
    ["week", "lab", "hw", "homework", "assignment", "exercise"].contains(&word)
}

/// A name as it is typed where there is only ASCII: `sorenlukasz` for Søren Łukasz.
fn in_ascii(name: &str) -> String {
    joined(&deunicode(name))
}

/// The letters and digits of a name, in lower case and without accents.
fn joined(name: &str) -> String {
    name.to_lowercase().nfd().filter(|c| c.is_alphanumeric()).collect()
}
