//! Grades a class: finds the programs and their tools, and tries every program.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use rayon::prelude::*;

use super::attempt::Attempt;
use crate::program::{Toolchain, Workbench, candidates};
use crate::run::Limits;
use crate::submission::{Files, Submission};
use crate::{Assignment, Commands, Error, Grade, Language, Runner, Verdict};

/// The bytes that a case may print.
const OUTPUT_LIMIT: usize = 4 << 20;

/// The most programs in one submission.
const PROGRAM_LIMIT: usize = 20;

/// Grades a class. The fields are its settings.
pub struct Grader {
    /// Starts the programs.
    pub runner: Runner,
    /// The time for one case.
    pub time: Duration,
    /// The bytes of memory for one case.
    pub memory: u64,
    /// The lecturer's own commands.
    pub commands: Option<Commands>,
    /// The name of the file to run, in a submission that has several.
    pub main: Option<String>,
    /// More files and folders that a confined program may read.
    pub readable: Vec<PathBuf>,
}

/// The grades of a class.
pub struct Grades {
    /// One for each submission, in order.
    pub each: Vec<Grade>,
    /// The languages for which the lecturer's commands do not work, so that the built-in ones ran.
    pub not_by_commands: Vec<Language>,
}

/// The built-in tools of each language, and the lecturer's commands under `None`.
type Workbenches = BTreeMap<Option<Language>, Workbench>;

impl Grader {
    /// The usual time for one case.
    pub const TIME: Duration = Duration::from_secs(5);

    /// The usual bytes of memory for one case.
    pub const MEMORY: u64 = 512 << 20;

    /// Grades the submissions in parallel. They must all lie in `paths`. `progress` is told how many
    /// are done, and how many there are.
    ///
    /// # Errors
    /// If a tool is missing or broken, before any submission is run. Or if the runner is stopped.
    pub fn grade(
        &self,
        assignment: &Assignment,
        submissions: &[Submission],
        paths: &[PathBuf],
        progress: &(dyn Fn(u64, u64) + Sync),
    ) -> Result<Grades, Error> {
        let mut languages = BTreeSet::new();
        for submission in submissions {
            let files = submission.files().unwrap_or_default();
            let programs = self.programs(submission, &files).unwrap_or_default();
            languages.extend(programs.into_iter().map(Language::of));
        }
        let workbenches = self.set_up(languages)?;
        for workbench in workbenches.values() {
            paths.iter().try_for_each(|path| workbench.check_is_hidden(path))?;
        }

        let done = AtomicU64::new(0);
        let grade = |submission| {
            let grade = self.grade_one(submission, assignment, &workbenches);
            progress(done.fetch_add(1, Ordering::Relaxed) + 1, submissions.len() as u64);
            grade
        };
        // One at a time to each thread, since a single submission may take most of the time.
        let each = submissions.par_iter().with_max_len(1).map(grade).collect::<Result<_, _>>()?;
        let built_in = workbenches.into_keys().flatten().filter(|_| self.commands.is_some());
        Ok(Grades { each, not_by_commands: built_in.collect() })
    }

    /// The files to try as the program. Commands that name no file are tried once, with an empty path.
    fn programs<'a>(
        &self,
        submission: &Submission,
        files: &'a Files,
    ) -> Result<Vec<&'a Path>, String> {
        let programs =
            candidates(files, self.main.as_deref().filter(|_| !submission.is_one_file()))?;
        match &self.commands {
            Some(commands) if !commands.name_a_file() => Ok(vec![Path::new("")]),
            _ if programs.len() > PROGRAM_LIMIT => Err(format!(
                "It has more than {PROGRAM_LIMIT} programs. If it is no class, choose one with --main."
            )),
            _ => Ok(programs),
        }
    }

    /// Finds and tries the tools for the languages of a class. `None` stands for any other language.
    fn set_up(&self, mut languages: BTreeSet<Option<Language>>) -> Result<Workbenches, Error> {
        let limits = Limits { time: self.time, memory: self.memory, output: OUTPUT_LIMIT };
        let workbench = |toolchain: Result<Toolchain, Error>| {
            let workbench = Workbench::new(self.runner.clone(), toolchain?, &self.readable, limits);
            workbench.try_tools().map(|()| workbench)
        };
        let mut workbenches = Workbenches::new();
        if let Some(commands) = &self.commands {
            let own = workbench(Toolchain::for_commands(commands.clone()))?;
            // The commands may be meant for the other language only. They are if they fail on a sample.
            let has_another_language = languages.remove(&None);
            for language in Vec::from_iter(languages.iter().flatten().copied()) {
                if !has_another_language || own.failure_on_sample(language)?.is_none() {
                    languages.remove(&Some(language));
                }
            }
            workbenches.insert(None, own);
        }

        let built_in = |language| (Some(language), workbench(Toolchain::for_language(language)));
        let mut missing = Vec::new();
        for (language, outcome) in
            Vec::from_par_iter(languages.into_par_iter().flatten().map(built_in))
        {
            match outcome {
                Err(Error::MissingTools(names)) => missing.extend(names),
                outcome => _ = workbenches.insert(language, outcome?),
            }
        }
        if missing.is_empty() { Ok(workbenches) } else { Err(Error::MissingTools(missing)) }
    }

    fn grade_one(
        &self,
        submission: &Submission,
        assignment: &Assignment,
        workbenches: &Workbenches,
    ) -> Result<Grade, Error> {
        let unreadable =
            |cause: String| Ok(Grade::without_cases(assignment, Verdict::Unreadable, cause.into()));
        let files = match submission.files() {
            Ok(files) => files,
            Err(cause) => return unreadable(cause),
        };
        let programs = match self.programs(submission, &files) {
            Ok(programs) => programs,
            Err(cause) => return unreadable(cause),
        };
        let mut attempts = Vec::new();
        for main in programs {
            let Some(workbench) = workbenches.get(&Language::of(main)).or(workbenches.get(&None))
            else {
                return unreadable(format!(
                    "{} is in no known language: give its commands with --run and --build.",
                    main.display()
                ));
            };
            let mut attempt = Attempt::new(workbench, &files, main, assignment)?;
            attempt.grade.file = files.contains_key(main).then(|| main.to_owned());
            attempts.push(attempt);
        }
        Ok(common_grade(attempts))
    }
}

/// The grade of a submission from those of its programs. If they disagree, a person has to choose.
fn common_grade(mut attempts: Vec<Attempt>) -> Grade {
    if attempts.iter().any(|attempt| !attempt.is_silent) {
        attempts.retain(|attempt| !attempt.is_silent);
    }
    let grades = Vec::from_iter(attempts.into_iter().map(|attempt| attempt.grade));
    let describe = |grade: &Grade| {
        format!("{} ({})", grade.file.clone().unwrap_or_default().display(), grade.verdict)
    };
    let list = Vec::from_iter(grades.iter().map(describe)).join(", ");
    let best = grades.iter().rev().max_by_key(|grade| grade.passed());
    let mut best = best.expect("a submission has a program").clone();

    if grades.iter().any(|grade| grade.verdict != best.verdict) {
        let message =
            format!("Its programs get different verdicts: {list}. Choose one with --main.");
        return Grade {
            file: None,
            verdict: Verdict::Unreadable,
            input: None,
            feedback: message.into(),
            ..best
        };
    } else if grades.len() > 1 {
        best.feedback.add(format_args!("It has several programs, and this is the best of {list}."));
    }
    best
}
