//! The folder that one student works in.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use hanoi_grade::Company;
use hanoi_roster::submission::Files;
use hanoi_sandbox::{Isolation, Runner};

use crate::exercise::Version;
use crate::judge::{Judge, Outcome};
use crate::record::RECORD;
use crate::syllabus::LIST;
use crate::{Error, Exercise, Progress, Syllabus, progress};

/// The hidden folder that holds each exercise as it last passed, and the number of its last hint.
const MEMORY: &str = ".hanoi";

/// Another release may judge by other cases, and so may another `lab.json`. So a pass counts only
/// for the two that gave it.
const RELEASE: &str = concat!(env!("CARGO_PKG_VERSION"), "\n");

/// How often the files are looked at while the student works. Looking, in place of waiting to be
/// told, works with every editor and on network drives too.
const WATCH_INTERVAL: Duration = Duration::from_millis(100);

/// A student's folder, with the tools to check it.
pub struct Lab {
    pub(crate) folder: PathBuf,
    pub(crate) syllabus: Syllabus,
    pub(crate) runner: Runner,
    pub(crate) judge: Judge,
}

impl Lab {
    /// Opens a folder, and finds the tools for its language. Setting `stop` ends any check.
    ///
    /// # Errors
    /// If it holds no lab, or the tools are missing.
    pub fn open(folder: &Path, stop: Arc<AtomicBool>) -> Result<Self, Error> {
        let files = files_of_a_lab(folder);
        let syllabus = Syllabus::of_lab(&files)?;
        let language = syllabus.language_in(&files)?.ok_or_else(|| {
            syllabus.unlisted_in(&files).pop().map_or(Error::NoLab(folder.into()), Error::NotListed)
        })?;
        let open = |isolation| {
            let runner = Runner::new(isolation, stop.clone())?;
            let judge = Judge::new(language, &runner, &[])?;
            Ok::<_, Error>(Self {
                folder: folder.to_owned(),
                syllabus: syllabus.clone(),
                runner,
                judge,
            })
        };
        // The code is the student's own. It is confined where that works, only so that it meets the
        // same conditions as when it is graded.
        open(Isolation::Confined).or_else(|_| open(Isolation::Own))
    }

    /// The exercise of this lab that has this number.
    ///
    /// # Errors
    /// If there is none.
    pub fn exercise(&self, number: usize) -> Result<&Exercise, Error> {
        let exercise = self.syllabus.exercises().iter().find(|any| any.number == number);
        exercise.ok_or_else(|| match Syllabus::all_numbers().contains(&number) {
            true => {
                Error::InAnotherLab { number, language: self.judge.language.name().to_lowercase() }
            }
            false => Error::NoExercise { number, others: self.syllabus.numbers() },
        })
    }

    /// Checks the exercises in order, or just one, as far as the first that fails.
    ///
    /// # Errors
    /// If it is stopped.
    pub fn check<'a>(&'a self, only: Option<&'a Exercise>) -> Result<Progress<'a>, Error> {
        self.check_files(only, &files_of_a_lab(&self.folder))
    }

    /// Checks the exercises, and again whenever one is saved, until it is stopped. Returns the last
    /// outcome. `show` gets nothing when a check begins, and then its outcome.
    ///
    /// # Errors
    /// If it is stopped in the middle of a check.
    pub fn watch<'a>(
        &'a self,
        only: Option<&'a Exercise>,
        mut show: impl FnMut(Option<&Progress>),
    ) -> Result<Progress<'a>, Error> {
        loop {
            let checked = files_of_a_lab(&self.folder);
            let is_unchanged = || files_of_a_lab(&self.folder) == checked;
            show(None);
            let progress = self.check_files(only, &checked)?;
            if is_unchanged() {
                show(Some(&progress));
            }
            while is_unchanged() {
                std::thread::sleep(WATCH_INTERVAL);
                if self.runner.check_for_stop().is_err() {
                    return Ok(progress);
                }
            }
        }
    }

    /// The hints that the student has had for an exercise, and one more if there is one.
    ///
    /// # Errors
    /// If the exercise does not come in this lab's language.
    pub fn hint(&self, exercise: &Exercise) -> Result<String, Error> {
        let note = format!("{}.hints", exercise.number);
        let had = self.recall(&note).and_then(|note| String::from_utf8(note).ok()?.parse().ok());
        let count = usize::min(had.unwrap_or(0) + 1, exercise.hints.len());
        self.remember(&note, count.to_string().as_bytes());
        Ok(progress::hints(exercise.in_language(self.judge.language)?, count))
    }

    fn check_files<'a>(
        &'a self,
        only: Option<&'a Exercise>,
        files: &Files,
    ) -> Result<Progress<'a>, Error> {
        let (syllabus, language) = (&self.syllabus, self.judge.language);
        let checked = match only {
            Some(exercise) => vec![exercise.in_language(language)?],
            None => syllabus.in_language(language)?,
        };
        let unlisted = syllabus.unlisted_in(files);
        for (passed, &version) in checked.iter().enumerate() {
            let outcome = self.outcome(version, files)?;
            if !matches!(outcome, Outcome::Passed) {
                return Ok(Progress { syllabus, unlisted, checked, passed, outcome });
            }
        }
        Ok(Progress {
            syllabus,
            unlisted,
            passed: checked.len(),
            checked,
            outcome: Outcome::Passed,
        })
    }

    /// Judges an exercise, unless its file has passed before as it is.
    pub(crate) fn outcome(&self, version: Version, files: &Files) -> Result<Outcome, Error> {
        let name = version.file_name();
        let list = self.syllabus.to_json().unwrap_or_default();
        let pass = |text: &Vec<u8>| [RELEASE.as_bytes(), list.as_bytes(), text].concat();
        let pass = files.get(Path::new(name)).map(pass);
        if pass.is_some() && self.recall(name) == pass {
            return Ok(Outcome::Passed);
        }
        let outcome = self.judge.judge(version, files, Company::Alone)?;
        if let (Outcome::Passed, Some(pass)) = (&outcome, pass) {
            self.remember(name, &pass);
        }
        Ok(outcome)
    }

    fn recall(&self, name: &str) -> Option<Vec<u8>> {
        fs::read(self.folder.join(MEMORY).join(name)).ok()
    }

    /// A folder that cannot be written to is only checked more slowly.
    fn remember(&self, name: &str, bytes: &[u8]) {
        let folder = self.folder.join(MEMORY);
        let _ = fs::create_dir_all(&folder).and_then(|()| fs::write(folder.join(name), bytes));
    }
}

/// The source files that lie in a folder, with the list of its exercises and the browser's record.
pub fn files_of_a_lab(folder: &Path) -> Files {
    let names =
        folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name().into());
    let is_a_source = |name: &Path| Exercise::language_by_extension(name).is_some();
    let names = names.filter(|name: &PathBuf| {
        [LIST, RECORD].map(Path::new).contains(&&**name) || is_a_source(name)
    });
    names.filter_map(|name| Some((name.clone(), fs::read(folder.join(name)).ok()?))).collect()
}
