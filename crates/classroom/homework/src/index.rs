//! Finds the student of the key that a row of answers is about.

use std::collections::{BTreeSet, HashMap};

use super::Student;
use hanoi_grade::roster::canonical;

/// The places in the key of the students who have each sheet code, id, address and name.
#[derive(Default)]
pub struct Index<'a> {
    students: Vec<&'a Student>,
    sheets: HashMap<String, BTreeSet<usize>>,
    names: HashMap<String, BTreeSet<usize>>,
}

impl<'a> Index<'a> {
    pub fn new(students: impl Iterator<Item = &'a Student>) -> Self {
        let mut index = Self::default();
        for (place, student) in students.enumerate() {
            index.students.push(student);
            index.sheets.entry(student.sheet.to_uppercase()).or_default().insert(place);
            for name in student.known_as() {
                index.names.entry(name).or_default().insert(place);
            }
        }
        index
    }

    /// The place of the one student who fits all that the key recognises in a row, or why there
    /// is none.
    pub fn find(&self, row: &Student) -> Result<usize, String> {
        let names = row.known_as();
        let mut fits = Vec::from_iter(names.iter().filter_map(|name| self.names.get(name)));
        if !row.sheet.is_empty() {
            let Some(owners) = self.sheets.get(&row.sheet.to_uppercase()) else {
                return Err(format!("is for sheet {}, which is not in this key", row.sheet));
            };
            fits.push(owners);
        }
        let first = fits.first().ok_or("names no student of the key")?;
        let mut common = first.iter().filter(|place| fits.iter().all(|set| set.contains(place)));
        let (Some(&place), None) = (common.next(), common.next()) else {
            return Err("fits more than one student: check the sheet, the id and the name".into());
        };

        // Two students may share a name, so a name alone does not outweigh a different id.
        let owner = self.students[place];
        let ids_differ =
            row.has_number() && owner.has_number() && row.identity() != owner.identity();
        if ids_differ && fits.len() == 1 && canonical(&row.name) == canonical(&owner.name) {
            return Err(format!("has the name of {}, but another id", owner.label()));
        }
        Ok(place)
    }
}
