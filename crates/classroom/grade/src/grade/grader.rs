//! Grades a class: finds the programs and their tools, and tries every program.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::Duration;

use hanoi_roster::submission::{Files, Submission};
use hanoi_sandbox::{Limits, Runner};
use rayon::prelude::*;

use super::attempt::Attempt;
use crate::program::{Toolchain, Workbench, candidates, is_a_document};
use crate::{
    Assignment, Commands, Company, Error, FULL_DISK, Grade, Language, Verdict, files_of, grade_each,
};

/// The bytes that a case may print.
const OUTPUT_LIMIT: usize = 4 << 20;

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
    /// The languages for which the lecturer's commands do not work, so that the built-in ones may have run.
    pub not_by_commands: Vec<Language>,
}

/// The tools of a class.
struct Tools {
    /// The lecturer's commands.
    own: Option<Workbench>,
    /// The built-in ones, or why there are none, for each language in which the lecturer's fail.
    built_in: BTreeMap<Language, Result<Workbench, String>>,
}

impl Grader {
    /// The usual time for one case.
    pub const TIME: Duration = Duration::from_secs(5);

    /// The usual bytes of memory for one case.
    pub const MEMORY: u64 = 512 << 20;

    /// Grades the submissions with [`grade_each`]. They must all lie in `paths`.
    ///
    /// # Errors
    /// If the lecturer's own commands do not work, before any submission is run. Or if the runner is stopped.
    pub fn grade(
        &self,
        assignment: &Assignment,
        submissions: &[Submission],
        paths: &[PathBuf],
        progress: &(dyn Fn(u64, u64) + Sync),
    ) -> Result<Grades, Error> {
        let tools = self.set_up(submissions)?;
        for workbench in tools.built_in.values().flatten().chain(&tools.own) {
            paths.iter().try_for_each(|path| workbench.check_is_hidden(path))?;
        }
        let each = grade_each(submissions, progress, |submission, company| {
            match self.grade_one(submission, assignment, &tools) {
                Err(error) if error.is_a_full_disk() && company == Company::Alone => {
                    Ok(unreadable(assignment, FULL_DISK))
                }
                grade => grade,
            }
        })?;
        let built_in = tools.built_in.into_keys().filter(|_| self.names_a_file() == Some(true));
        Ok(Grades { each, not_by_commands: built_in.collect() })
    }

    /// Whether the lecturer's commands are told which file to run, if there are any.
    fn names_a_file(&self) -> Option<bool> {
        self.commands.as_ref().map(Commands::name_a_file)
    }

    /// Finds and tries the tools for the languages of a class.
    fn set_up(&self, submissions: &[Submission]) -> Result<Tools, Error> {
        let mut languages = BTreeSet::new();
        for submission in submissions {
            let files = files_of(submission).unwrap_or_default();
            let programs = candidates(&files, self.main_of(submission)).unwrap_or_default();
            languages.extend(programs.into_iter().filter_map(Language::of));
        }

        let limits = Limits { time: self.time, memory: self.memory, output: OUTPUT_LIMIT };
        let workbench = |toolchain: Result<Toolchain, Error>| {
            let workbench = Workbench::new(self.runner.clone(), toolchain?, &self.readable, limits);
            workbench.try_tools().map(|()| workbench)
        };
        let own = self.commands.clone().map(Toolchain::for_commands).map(workbench).transpose()?;
        let built_in = |language| {
            if own.as_ref().map(|own| own.can_run(language)).transpose()? == Some(true) {
                return Ok(None);
            }
            Ok(Some(match workbench(Toolchain::for_language(language)) {
                Ok(workbench) => (language, Ok(workbench)),
                Err(error) => (language, Err(error.for_one_language()?)),
            }))
        };
        let built_in: Vec<_> =
            languages.into_par_iter().map(built_in).collect::<Result<_, Error>>()?;
        Ok(Tools { own, built_in: built_in.into_iter().flatten().collect() })
    }

    /// `--main` chooses among files, so it means nothing for a bare one.
    fn main_of(&self, submission: &Submission) -> Option<&str> {
        self.main.as_deref().filter(|_| !submission.is_one_file())
    }

    fn grade_one(
        &self,
        submission: &Submission,
        assignment: &Assignment,
        tools: &Tools,
    ) -> Result<Grade, Error> {
        let files = match files_of(submission) {
            Ok(files) => files,
            Err(cause) => return Ok(unreadable(assignment, cause)),
        };
        let by_its_files = || match candidates(&files, self.main_of(submission)) {
            Ok(programs) => {
                let attempt = |main| self.attempt(&files, main, assignment, tools);
                programs.into_iter().map(attempt).collect::<Result<_, _>>().map(common_grade)
            }
            Err(cause) => Ok(unreadable(assignment, cause)),
        };
        // Commands that name no file, such as `make`, find the program themselves.
        let Some(own) = tools.own.as_ref().filter(|_| self.names_a_file() == Some(false)) else {
            return by_its_files();
        };
        let grade = Attempt::new(own, &files, Path::new(""), assignment)?.grade;
        if grade.passed() > 0 {
            return Ok(grade);
        }
        if files.keys().all(|file| is_a_document(file)) {
            return by_its_files();
        }
        // They may be meant for another language.
        let mut other = by_its_files()?;
        other.feedback.add("Your commands pass no case, so the built-in ones were used.");
        Ok(if other.passed() > 0 { other } else { grade })
    }

    /// Tries one file as the program. The choice of tools depends on no other submission.
    fn attempt(
        &self,
        files: &Files,
        main: &Path,
        assignment: &Assignment,
        tools: &Tools,
    ) -> Result<Attempt, Error> {
        let with = |workbench| Attempt::new(workbench, files, main, assignment);
        let in_doubt = |cause| Attempt { grade: unreadable(assignment, cause), is_silent: false };
        let own = tools.own.as_ref().filter(|_| self.names_a_file() == Some(true));
        let built_in = Language::of(main).and_then(|language| tools.built_in.get(&language));
        let name = main.display().to_string();
        let mut attempt = match (own.map(with).transpose()?, built_in) {
            (Some(attempt), None) => attempt,
            (Some(attempt), _) if attempt.grade.passed() > 0 => attempt,
            (own, Some(Ok(workbench))) => {
                // If neither passes a case, a doubt about the lecturer's commands stands.
                let attempt = with(workbench)?;
                let doubt = own.filter(|own| own.grade.verdict == Verdict::Unreadable);
                doubt.filter(|_| attempt.grade.passed() == 0).unwrap_or(attempt)
            }
            (_, Some(Err(cause))) => in_doubt(cause.clone()),
            (None, None) => in_doubt(format!(
                "{name} is in no known language: give its commands with --run and --build."
            )),
        };
        attempt.grade.file = Some(name);
        Ok(attempt)
    }
}

fn unreadable(assignment: &Assignment, cause: impl Into<String>) -> Grade {
    Grade::without_cases(assignment, Verdict::Unreadable, cause.into().into())
}

/// The grade of a submission from those of its programs. If they disagree, a person has to choose.
fn common_grade(mut attempts: Vec<Attempt>) -> Grade {
    if attempts.iter().any(|attempt| !attempt.is_silent) {
        attempts.retain(|attempt| !attempt.is_silent);
    }
    let grades = Vec::from_iter(attempts.into_iter().map(|attempt| attempt.grade));
    let describe = |it: &Grade| format!("{} ({})", it.file.as_deref().unwrap_or(""), it.verdict);
    let list = Vec::from_iter(grades.iter().map(describe)).join(", ");
    let best = grades.iter().rev().max_by_key(|grade| grade.passed());
    let mut best = best.expect("a submission has a program").clone();

    if grades.iter().any(|grade| grade.verdict != best.verdict) {
        let mut message =
            format!("Its programs get different verdicts: {list}. Choose one with --main.");
        for grade in grades.iter().filter(|grade| grade.verdict == Verdict::Unreadable) {
            message +=
                &format!(" {}: {}", grade.file.as_deref().unwrap_or(""), grade.feedback.message);
        }
        (best.verdict, best.feedback) = (Verdict::Unreadable, message.into());
        (best.file, best.input) = (None, None);
    } else if grades.len() > 1 {
        best.feedback.add(format_args!("It has several programs, and this is the best of {list}."));
    }
    best
}
