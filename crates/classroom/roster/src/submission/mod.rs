//! Who has handed in what. Everyone gets a [`Submission`], even if their files cannot be read.

mod download;
mod entry;
mod error;
mod files;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use regex::regex;

use self::download::Download;
use self::entry::{Entry, SIZE_LIMIT};
pub use self::error::Error;
use self::files::Part;
use crate::{Scores, Student};

/// The contents of a student's files, by relative paths that cannot leave their folder.
pub type Files = BTreeMap<PathBuf, Vec<u8>>;

/// One student's work.
pub struct Submission {
    /// What reports show. It need not be on the disk: it may lead into a zip file, or be the part
    /// that the names of a student's files share in a course system's download.
    pub path: PathBuf,
    /// Whose it is, as far as its name or its course system says.
    pub student: Student,
    parts: Vec<Part>,
}

impl Submission {
    /// A file, a zip file or a folder that is all one student's.
    ///
    /// # Errors
    /// If it is not there.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let entry = named_by_the_user(path)?;
        Ok(match Download::of(&entry) {
            Some(download) => Self::downloaded(vec![(download, entry)]),
            None => Self::of(None, entry),
        })
    }

    /// A file, or the students of a class, which is a folder or a zip file of one. The files in it
    /// that `is_left_out` picks are nobody's.
    ///
    /// # Errors
    /// If the class cannot be listed, or is empty.
    pub fn all_in(path: &Path, is_left_out: fn(&Path) -> bool) -> Result<Vec<Self>, Error> {
        let class = named_by_the_user(path)?;
        if class.is_plain() {
            return Ok(vec![Self::open(path)?]);
        }
        let list = |folder: &Entry| folder.children(&mut { SIZE_LIMIT }).map_err(Error::at(path));
        let mut entries = list(&class)?;
        if let [only] = &entries[..]
            && class.is_zip()
            && only.is_folder()
            && Download::of(only).is_none()
        {
            entries = list(only)?;
        }
        let metadata = entries.extract_if(.., |entry| entry.name() == "submission_metadata.yml");
        let mut submitters = download::gradescope(&String::from_iter(metadata.map(|it| it.text())));
        entries.retain(|entry| entry.is_link() || !is_left_out(&entry.path));

        let (mut all, mut downloads) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for entry in entries {
            match Download::of(&entry) {
                Some(it) => downloads.entry(it.owner.clone()).or_default().push((it, entry)),
                None => all.push(Self::of(submitters.remove(&entry.name()), entry)),
            }
        }
        all.extend(downloads.into_values().map(Self::downloaded));
        all.sort_by(|a, b| a.path.cmp(&b.path));
        if all.is_empty() { Err(Error::NoSubmissions(path.into())) } else { Ok(all) }
    }

    /// Reads the files. `is_program` picks out the source files, so that clutter can be left out.
    ///
    /// # Errors
    /// A sentence for the student's row, if a person has to look at the submission.
    pub fn files(&self, is_program: fn(&Path) -> bool) -> Result<Files, String> {
        files::read(&self.parts, is_program)
    }

    /// Whether it is a bare file, and neither a folder nor a zip file.
    pub fn is_one_file(&self) -> bool {
        matches!(&self.parts[..], [(_, only)] if only.is_plain())
    }

    /// These scores, with whose they are, for a gradebook.
    pub fn with_scores(&self, cells: Vec<Option<String>>) -> Scores {
        Scores { label: self.path.display().to_string(), student: self.student.clone(), cells }
    }

    fn of(student: Option<Student>, entry: Entry) -> Self {
        let own_name = if entry.is_folder() { PathBuf::new() } else { entry.name().into() };
        let stem = own_name.file_stem().map(|stem| stem.to_string_lossy().into_owned());
        let file_name = stem.unwrap_or(entry.name());
        let student = student.unwrap_or(Student { file_name, ..Student::default() });
        Self { path: entry.path.clone(), student, parts: vec![(own_name, entry)] }
    }

    /// The files of one student's last attempt, under their own names.
    fn downloaded(mut files: Vec<(Download, Entry)>) -> Self {
        let last = files.iter().map(|(it, _)| it.attempt.clone()).max().unwrap_or_default();
        files.retain(|(it, _)| it.attempt == last);
        let (mut student, path) = match &files[..] {
            [(it, only)] => (it.student.clone(), only.path.clone()),
            _ => {
                let (it, first) = &files[0];
                (it.student.clone(), first.path.with_file_name(it.owner.clone() + &last))
            }
        };
        // If two files would get one name, as `part-1.py` and `part-2.py`, both keep theirs.
        let names = || files.iter().flat_map(|(it, _)| &it.name_without_suffix);
        let is_unique = |name: &&String| names().filter(|other| other == name).count() == 1;
        let mut parts = Vec::new();
        for (it, entry) in &files {
            let shorter = it.name_without_suffix.as_ref().filter(is_unique);
            if !it.name.is_empty() || entry.is_folder() {
                parts.push((shorter.unwrap_or(&it.name).into(), entry.clone()));
            } else if let Some(found) = regex!(r"^.*\((\S+)\)").captures(&entry.text()) {
                // The receipt starts `Name: Ada Lovelace (ada)`. A title may hold a `_` too.
                student.username = found[1].into();
            }
        }
        Self { path, student, parts }
    }
}

/// Only such a path may be a link.
fn named_by_the_user(path: &Path) -> Result<Entry, Error> {
    Ok(Entry::on_disk(path.into(), path.metadata().map_err(Error::at(path))?.file_type()))
}
