//! The lab: a folder of exercises that one student works through.

mod advice;
mod exercise;
mod progress;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use exercise::Exercise;
use progress::Failure;
pub use progress::Progress;

use hanoi_grade::grade::{Pace, Workbench};
use hanoi_grade::program::{Submission, Toolchain};
use hanoi_grade::{Assignment, Error, Grade, Grader, Language, Runner, Verdict};

const SHEET: &str = "README.md";

/// The hidden folder that holds each exercise as it last passed, and the number of its last hint.
const MEMORY: &str = ".hanoi";

/// The time for one case. The student is waiting.
const TIME: Duration = Duration::from_secs(2);

/// How often the files are looked at while the student works. Looking, in place of waiting to be
/// told, works with every editor and on network drives too.
const WATCH_INTERVAL: Duration = Duration::from_millis(100);

/// A student's folder, with the tools to check it.
pub struct Lab<'a> {
    folder: PathBuf,
    language: Language,
    runner: &'a Runner,
    workbench: Workbench<'a>,
}

impl<'a> Lab<'a> {
    /// The languages in which it comes.
    pub const LANGUAGES: [Language; 4] =
        [Language::Python, Language::Java, Language::C, Language::Rust];

    /// Writes the sheet, and the starter files or else the solutions.
    ///
    /// # Errors
    /// If the folder holds a lab or one of its files already, in which case nothing is written.
    pub fn create(folder: &Path, language: Language, is_solved: bool) -> Result<(), Error> {
        let mut files = vec![(SHEET.to_owned(), exercise::sheet(language)?)];
        for exercise in Exercise::ALL {
            let text = if is_solved { Exercise::solution } else { Exercise::starter };
            files.push((exercise.file_name(language), text(exercise, language)?));
        }
        let exercises = Self::LANGUAGES.into_iter().flat_map(|any| paths(folder, any));
        let mut taken = exercises.chain([folder.join(SHEET)]);
        if let Some(path) = taken.find(|path| path.symlink_metadata().is_ok()) {
            return Err(Error::WouldOverwrite(path));
        }
        fs::create_dir_all(folder).map_err(Error::at(folder))?;
        files.into_iter().try_for_each(|(name, text)| {
            let path = folder.join(name);
            let written =
                File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes()));
            written.map_err(Error::at(&path))
        })
    }

    /// Opens a folder, and finds the tools for its language.
    ///
    /// # Errors
    /// If it holds no lab, or the tools are missing.
    pub fn open(folder: &Path, runner: &'a Runner) -> Result<Self, Error> {
        let is_there = |&language: &Language| paths(folder, language).any(|path| path.exists());
        let language = match Vec::from_iter(Self::LANGUAGES.into_iter().filter(is_there))[..] {
            [] => return Err(Error::NoLab(folder.into())),
            [language] => language,
            [one, other, ..] => {
                return Err(Error::TwoLabs(folder.into(), one.name(), other.name()));
            }
        };
        let toolchain = Toolchain::for_language(language)?.with_standard_library_only();
        let workbench = Workbench::new(runner, toolchain, &[]).with_limits(TIME, Grader::MEMORY);
        workbench.try_tools()?;
        Ok(Self { folder: folder.to_owned(), language, runner, workbench })
    }

    /// Checks these exercises in order, as far as the first that fails.
    ///
    /// # Errors
    /// If the runner is stopped.
    pub fn check(&self, exercises: &'static [Exercise]) -> Result<Progress, Error> {
        let mut progress = Progress::new(self.language, exercises);
        for exercise in exercises {
            if let Some(failure) = self.check_one(exercise)? {
                progress.failure = Some(failure);
                break;
            }
            progress.passed += 1;
        }
        Ok(progress)
    }

    /// Checks the exercises, and again whenever one is saved, until the runner is stopped. Returns
    /// the last outcome. `show` gets nothing when a check begins, and then its outcome.
    ///
    /// # Errors
    /// If it is stopped in the middle of a check.
    pub fn watch(
        &self,
        exercises: &'static [Exercise],
        mut show: impl FnMut(Option<&Progress>),
    ) -> Result<Progress, Error> {
        let read = || Vec::from_iter(exercises.iter().map(|each| fs::read(self.path(each)).ok()));
        loop {
            let checked = read();
            show(None);
            let progress = self.check(exercises)?;
            if read() == checked {
                show(Some(&progress));
            }
            while read() == checked {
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
        progress::hints(exercise, self.language, &hints, count)
    }

    fn check_one(&self, exercise: &Exercise) -> Result<Option<Failure>, Error> {
        let (path, name) = (self.path(exercise), exercise.file_name(self.language));
        let Ok(text) = fs::read(&path) else { return Ok(Some(Failure::Missing)) };
        let starter = exercise.starter(self.language)?;
        if String::from_utf8_lossy(&text).split_whitespace().eq(starter.split_whitespace()) {
            return Ok(Some(Failure::NotStarted));
        } else if self.recall(&name).is_some_and(|passed| passed == text) {
            return Ok(None);
        }
        let assignment = Assignment::exact(exercise.task);
        let grade = match Submission::open(&path).map(|submission| submission.source) {
            Ok(Ok(source)) => {
                self.workbench.grade(&path, &source, name.as_ref(), &assignment, Pace::Lab)?
            }
            Ok(Err(cause)) => Grade::without_cases(&path, &assignment, Verdict::Unreadable, cause),
            Err(_) => return Ok(Some(Failure::Missing)),
        };
        if grade.verdict != Verdict::Passed {
            let advice = advice::for_failure(&grade, &String::from_utf8_lossy(&text));
            return Ok(Some(Failure::Graded(grade, advice)));
        }
        // The file may have been saved again in the meantime.
        if fs::read(&path).is_ok_and(|now| now == text) {
            self.remember(&name, &text);
        }
        Ok(None)
    }

    fn path(&self, exercise: &Exercise) -> PathBuf {
        self.folder.join(exercise.file_name(self.language))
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

fn paths(folder: &Path, language: Language) -> impl Iterator<Item = PathBuf> {
    Exercise::ALL.iter().map(move |exercise| folder.join(exercise.file_name(language)))
}
