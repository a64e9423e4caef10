//! The folder that one student works in.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use hanoi_grade::submission::Files;
use hanoi_grade::{Isolation, Language, Runner, write_new_files};

use crate::exercise::{self, language_of};
use crate::judge::{Judge, Outcome};
use crate::{Error, Exercise, Progress, progress};

/// The hidden folder that holds each exercise as it last passed, and the number of its last hint.
const MEMORY: &str = ".hanoi";

/// Another release may judge by other cases, so a pass counts only for the one that gave it.
const RELEASE: &str = concat!(env!("CARGO_PKG_VERSION"), "\n");

/// How often the files are looked at while the student works. Looking, in place of waiting to be
/// told, works with every editor and on network drives too.
const WATCH_INTERVAL: Duration = Duration::from_millis(100);

/// A student's folder, with the tools to check it.
pub struct Lab {
    folder: PathBuf,
    runner: Runner,
    judge: Judge,
}

impl Lab {
    /// Writes the sheet, and the starter files or else the solutions.
    ///
    /// # Errors
    /// If the folder holds a lab or one of its files already, in which case nothing is written.
    pub fn create(folder: &Path, language: Language, is_solved: bool) -> Result<(), Error> {
        let mut files = vec![("README.md".into(), exercise::sheet(language)?)];
        for exercise in Exercise::ALL {
            let text = if is_solved { Exercise::solution } else { Exercise::starter };
            files.push((exercise.file_name(language).into(), text(exercise, language)?));
        }
        if let Some(name) = exercises_in(folder).keys().next() {
            return Err(hanoi_grade::Error::WouldOverwrite(folder.join(name)).into());
        }
        Ok(write_new_files(folder, &files)?)
    }

    /// Opens a folder, and finds the tools for its language. Setting `stop` ends any check.
    ///
    /// # Errors
    /// If it holds no lab, or the tools are missing.
    pub fn open(folder: &Path, stop: Arc<AtomicBool>) -> Result<Self, Error> {
        let language = language_of(&exercises_in(folder))?.ok_or(Error::NoLab(folder.into()))?;
        let open = |isolation| {
            let runner = Runner::new(isolation, stop.clone())?;
            let judge = Judge::new(language, &runner, &[])?;
            Ok::<_, Error>(Self { folder: folder.to_owned(), runner, judge })
        };
        // The code is the student's own. It is confined where that works, only so that it meets the
        // same conditions as when it is graded.
        open(Isolation::Confined).or_else(|_| open(Isolation::Own))
    }

    /// Checks these exercises in order, as far as the first that fails.
    ///
    /// # Errors
    /// If it is stopped.
    pub fn check(&self, exercises: &'static [Exercise]) -> Result<Progress, Error> {
        self.check_files(exercises, &exercises_in(&self.folder))
    }

    /// Checks the exercises, and again whenever one is saved, until it is stopped. Returns the last
    /// outcome. `show` gets nothing when a check begins, and then its outcome.
    ///
    /// # Errors
    /// If it is stopped in the middle of a check.
    pub fn watch(
        &self,
        exercises: &'static [Exercise],
        mut show: impl FnMut(Option<&Progress>),
    ) -> Result<Progress, Error> {
        loop {
            let checked = exercises_in(&self.folder);
            let is_unchanged = || exercises_in(&self.folder) == checked;
            show(None);
            let progress = self.check_files(exercises, &checked)?;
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
    pub fn hint(&self, exercise: &Exercise) -> String {
        let (note, hints) = (format!("{}.hints", exercise.number), exercise.hints());
        let had = self.recall(&note).and_then(|note| String::from_utf8(note).ok()?.parse().ok());
        let count = usize::min(had.unwrap_or(0) + 1, hints.len());
        self.remember(&note, count.to_string().as_bytes());
        progress::hints(exercise, self.judge.language, &hints, count)
    }

    fn check_files(
        &self,
        exercises: &'static [Exercise],
        files: &Files,
    ) -> Result<Progress, Error> {
        let language = self.judge.language;
        let mut progress = Progress { language, exercises, passed: 0, outcome: Outcome::Passed };
        for exercise in exercises {
            let name = exercise.file_name(language);
            let pass = files.get(Path::new(&name)).map(|text| [RELEASE.as_bytes(), text].concat());
            if pass.is_none() || self.recall(&name) != pass {
                progress.outcome = self.judge.judge(exercise, files)?;
                if !matches!(progress.outcome, Outcome::Passed) {
                    break;
                }
                pass.inspect(|pass| self.remember(&name, pass));
            }
            progress.passed += 1;
        }
        Ok(progress)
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

/// The files of exercises that lie in a folder.
fn exercises_in(folder: &Path) -> Files {
    let names =
        folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name().into());
    let names = names.filter(|name: &PathBuf| Exercise::language_of(name).is_some());
    names.filter_map(|name| Some((name.clone(), fs::read(folder.join(name)).ok()?))).collect()
}
