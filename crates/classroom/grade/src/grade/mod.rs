//! Builds submissions, runs them on every case, and gives each a grade.

mod attempt;
mod ending;
mod excerpt;
mod pattern;
pub mod report;
mod workbench;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

pub use excerpt::Excerpt;
use hanoi_core::Position;
use rayon::prelude::*;
pub use workbench::{Pace, Workbench};

use crate::program::{Source, Submission, Toolchain};
use crate::{Assignment, Commands, Error, Language, Runner, Task};

/// What a submission, or one case of it, amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// Every case is right, and the program exits with 0.
    Passed,
    /// An answer is wrong or missing.
    Wrong,
    /// It exits with another status or a signal, or passes the limit on memory or processes.
    Crashed,
    /// It passes the limit on time or output.
    TimedOut,
    /// It does not compile.
    NotBuilt,
    /// A person has to look.
    Unreadable,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Passed => "passed",
            Self::Wrong => "wrong",
            Self::Crashed => "crashed",
            Self::TimedOut => "timed-out",
            Self::NotBuilt => "not-built",
            Self::Unreadable => "unreadable",
        })
    }
}

/// The verdict on one submission, and the reasons for it.
#[derive(Clone, Debug)]
pub struct Grade {
    /// Its file or folder.
    pub submission: PathBuf,
    /// What it was asked.
    pub task: Task,
    /// That of the smallest failing case.
    pub verdict: Verdict,
    /// Each input with its verdict, unless it was not run.
    pub cases: Vec<(String, Option<Verdict>)>,
    /// The smallest failing input.
    pub input: Option<String>,
    /// What went wrong, and the likely bug.
    pub message: String,
    /// What the compiler or the program printed, where that helps.
    pub excerpts: Vec<Excerpt>,
    /// Positions that help to see it, each with its caption.
    pub boards: Vec<(String, Position)>,
}

impl Grade {
    /// The grade of a submission that ran no case.
    pub fn without_cases(
        submission: &Path,
        assignment: &Assignment,
        verdict: Verdict,
        message: String,
    ) -> Self {
        Self {
            submission: submission.to_owned(),
            task: assignment.task(),
            verdict,
            cases: assignment.cases().into_iter().map(|case| (case.input, None)).collect(),
            input: None,
            message,
            excerpts: Vec::new(),
            boards: Vec::new(),
        }
    }

    /// How many cases are right.
    pub fn passed(&self) -> usize {
        self.cases.iter().filter(|(_, verdict)| *verdict == Some(Verdict::Passed)).count()
    }
}

/// Grades a class. The fields are its settings.
pub struct Grader {
    /// Starts the programs.
    pub runner: Runner,
    /// The time for one case.
    pub time: Duration,
    /// The bytes of memory for one case.
    pub memory: u64,
    /// Commands for the submissions in other languages, or for all if there are none.
    pub commands: Option<Commands>,
    /// The name of the file to run, in a submission that has several.
    pub main: Option<String>,
    /// More files and folders that a confined program may read.
    pub readable: Vec<PathBuf>,
    /// Whether a folder is one submission, in place of a class.
    pub folder_is_one: bool,
}

/// A submission that can be run: its files, the main one, and its language unless the lecturer's
/// commands serve it.
type Runnable<'a> = (&'a Source, &'a Path, Option<Language>);

impl Grader {
    /// The usual time for one case.
    pub const TIME: Duration = Duration::from_secs(5);

    /// The usual bytes of memory for one case.
    pub const MEMORY: u64 = 512 << 20;

    /// Grades the submissions in parallel, and reports in the order given. `progress` is told how
    /// many are done, and how many there are.
    ///
    /// # Errors
    /// If a path or a tool is missing, before any submission is run. Or if the runner is stopped.
    pub fn grade(
        &self,
        assignment: &Assignment,
        paths: &[PathBuf],
        progress: &(dyn Fn(u64, u64) + Sync),
    ) -> Result<Vec<Grade>, Error> {
        let submissions = self.find(paths)?;
        let has_other_languages = submissions
            .iter()
            .any(|submission| submission.source.as_ref().is_ok_and(Source::is_in_another_language));
        let runnables = Vec::from_iter(submissions.iter().map(|submission| {
            self.runnable(submission.source.as_ref()?, assignment.task(), has_other_languages)
        }));
        let workbenches = self.set_up(runnables.iter().flatten().map(|runnable| runnable.2))?;
        for workbench in workbenches.values() {
            paths.iter().try_for_each(|path| workbench.check_is_hidden(path))?;
        }

        let done = AtomicU64::new(0);
        let grade = |(submission, runnable): (&Submission, Result<Runnable, String>)| {
            let path = &submission.path;
            let grade = match runnable {
                Ok((source, main, language)) => {
                    workbenches[&language].grade(path, source, main, assignment, Pace::Class)?
                }
                Err(cause) => Grade::without_cases(path, assignment, Verdict::Unreadable, cause),
            };
            progress(done.fetch_add(1, Ordering::Relaxed) + 1, submissions.len() as u64);
            Ok(grade)
        };
        // One at a time to each thread, since a single submission may take most of the time.
        submissions.par_iter().zip(runnables).with_max_len(1).map(grade).collect()
    }

    fn find(&self, paths: &[PathBuf]) -> Result<Vec<Submission>, Error> {
        let mut submissions = Vec::new();
        for path in paths {
            match self.folder_is_one {
                true => submissions.push(Submission::open(path)?),
                false => submissions.extend(Submission::all_in(path)?),
            }
        }
        Ok(submissions)
    }

    fn runnable<'a>(
        &self,
        source: &'a Source,
        task: Task,
        class_has_other_languages: bool,
    ) -> Result<Runnable<'a>, String> {
        let is_served = !class_has_other_languages || source.is_in_another_language();
        let commands = self.commands.as_ref().filter(|_| is_served);
        if commands.is_some_and(|commands| !commands.name_a_file()) {
            return Ok((source, Path::new(""), None));
        }
        let main = source.main_file(self.main.as_deref(), task)?;
        match (commands, Language::of(main)) {
            (Some(_), language) if language.is_some() || source.is_in_another_language() => {
                Ok((source, main, None))
            }
            (_, Some(language)) => Ok((source, main, Some(language))),
            _ if source.is_in_another_language() => Err(format!(
                "{} is in no known language: give its commands with --run and --build.",
                main.display()
            )),
            _ => Err(format!("{} is not a program's source file.", main.display())),
        }
    }

    /// Finds and tries the tools for these languages.
    fn set_up(
        &self,
        languages: impl Iterator<Item = Option<Language>>,
    ) -> Result<BTreeMap<Option<Language>, Workbench<'_>>, Error> {
        let set_up = |language: Option<Language>| {
            let toolchain = match (language, &self.commands) {
                (Some(language), _) => Toolchain::for_language(language)?,
                (None, commands) => {
                    Toolchain::for_commands(commands.clone().expect("the commands serve it"))?
                }
            };
            let workbench = Workbench::new(&self.runner, toolchain, &self.readable);
            let workbench = workbench.with_limits(self.time, self.memory);
            workbench.try_tools()?;
            Ok((language, workbench))
        };
        let languages = BTreeSet::from_iter(languages);
        let outcomes = Vec::from_par_iter(languages.into_par_iter().map(set_up));
        let missing = outcomes.iter().flat_map(|outcome| match outcome {
            Err(Error::MissingTools(names)) => names.clone(),
            _ => Vec::new(),
        });
        match Vec::from_iter(missing) {
            missing if missing.is_empty() => outcomes.into_iter().collect(),
            missing => Err(Error::MissingTools(missing)),
        }
    }
}
