//! Judges one exercise. `lab run` and `lab grade` both come here, so they agree.
//!
//! A zero needs evidence against the function. If the lab cannot reach the function, or cannot tell
//! which file is meant, the outcome is unclear.

use std::path::{Path, PathBuf};
use std::time::Duration;

use hanoi_grade::program::{Excerpt, NoProgram, Toolchain, Workbench, source_text};
use hanoi_grade::{Company, Error, FULL_DISK, Feedback, Grader, Language, Verdict};
use hanoi_roster::submission::Files;
use hanoi_sandbox::{Limits, Runner};
use regex::regex;

use crate::Exercise;
use crate::channel::Call;
use crate::driver::{self, Route};
use crate::exercise::{Case, TODO, Version};
use crate::faults::{Blame, Failure, Fault, UNCOMPILED, failed_call, failure, lacks};
use crate::record::{RECORD, python_that_passed};
use crate::syllabus::BUILT_IN;

/// The student is waiting, so the time is short. The output has room for any debugging.
const LIMITS: Limits =
    Limits { time: Duration::from_secs(2), memory: Grader::MEMORY, output: 64 << 20 };

/// The most files that are tried for one exercise.
const FILE_LIMIT: usize = 20;

/// How an exercise stands.
pub enum Outcome {
    Passed,
    Missing,
    NotStarted,
    Failed(Fault),
    /// It must be marked by hand.
    Unclear(Feedback),
}

impl Outcome {
    pub fn feedback(&self) -> Feedback {
        match self {
            Self::Passed => "It passes.".to_owned().into(),
            Self::Missing => "The file is missing.".to_owned().into(),
            Self::NotStarted => "Not started.".to_owned().into(),
            Self::Failed(Fault { feedback, .. }) | Self::Unclear(feedback) => feedback.clone(),
        }
    }
}

/// What came of one route to the function.
enum Trial {
    Passed,
    Failed(Failure),
    /// The file lacks the function of this name.
    Lacks(String),
    /// It does not compile together with the driver.
    NotBuilt(Feedback),
}

/// The tools for one language.
pub struct Judge {
    pub language: Language,
    pub workbench: Workbench,
}

impl Judge {
    /// Finds the tools, and tries them on a solution, so that no student is blamed for them.
    pub fn new(language: Language, runner: &Runner, readable: &[PathBuf]) -> Result<Self, Error> {
        let toolchain = Toolchain::for_language(language)?.with_standard_library_only();
        let workbench = Workbench::new(runner.clone(), toolchain, readable, LIMITS);

        // This solution uses the newest features of each language that the lab does.
        let gray = BUILT_IN[&5].in_language(language).expect("it comes in every language");
        let (files, main) = driver::for_check(gray, gray.solution().as_bytes(), Route::ThroughMain)
            .expect("a solution has its functions");
        let failure = match workbench.build(&files, &main)? {
            Ok(program) => {
                let call = Call::make(&program, &Case::of(1))?;
                call.result.is_none().then(|| failed_call(&program, &call, None))
            }
            Err(NoProgram { feedback, .. }) => Some(feedback),
        };
        let Some(failure) = failure else { return Ok(Self { language, workbench }) };
        workbench.try_tools()?;
        let needs = match language {
            Language::Python => "Python 3.9 or later",
            Language::Java => "a JDK of version 17 or later",
            Language::C => "gcc or clang",
            _ => "Rust 1.70 or later",
        };
        Err(Error::UnfitTools { needs, cause: failure.on_one_line() })
    }

    /// Judges one of the exercises in a lab folder.
    pub fn judge(
        &self,
        version: Version,
        folder: &Files,
        company: Company,
    ) -> Result<Outcome, Error> {
        match self.judge_files(version, folder) {
            Err(error) if error.is_a_full_disk() && company == Company::Alone => {
                Ok(Outcome::Unclear(FULL_DISK.to_owned().into()))
            }
            outcome => outcome,
        }
    }

    /// A copy of the exercise's file counts if it is the only one. A file with quite another name
    /// never counts, but it may be the one that is meant.
    fn judge_files(&self, version: Version, folder: &Files) -> Result<Outcome, Error> {
        let proper = version.file_name();
        let is_a_copy = |file: &Path| version.exercise.language_of(file) == Some(self.language);
        let mut copies = Vec::from_iter(folder.iter().filter(|(file, _)| is_a_copy(file)));
        copies.sort_by_key(|(file, _)| *file != Path::new(proper));
        let renamed = folder.iter().filter(|(file, text)| {
            Exercise::language_by_extension(file) == Some(self.language)
                && !is_a_copy(file)
                && Exercise::number_of(file).is_none_or(|number| number == version.exercise.number)
                && String::from_utf8_lossy(&source_text(text)).contains(&version.function())
        });

        let outcome = match copies.first() {
            Some((_, text)) => {
                let elsewhere = python_that_passed(folder, proper, text);
                self.allowing_for(elsewhere, self.judge_text(version, text)?)
            }
            None => Outcome::Missing,
        };
        let has_passed = matches!(outcome, Outcome::Passed);
        let first = copies.first().map_or(Path::new(proper), |(file, _)| file);
        if has_passed && first == Path::new(proper) {
            return Ok(outcome);
        }
        let others = copies.iter().copied().skip(1).chain(renamed.filter(|_| !has_passed));
        for (other, text) in others.take(FILE_LIMIT) {
            if matches!(self.judge_text(version, text)?, Outcome::Passed) != has_passed {
                let (first, other) = (first.display(), other.display());
                let doubt = match outcome {
                    Outcome::Missing => format!(
                        "{proper} is missing, but {other} passes. If that is meant, give it the other name."
                    ),
                    _ => format!(
                        "Only one of {first} and {other} passes. Keep the one that is meant, as {proper}."
                    ),
                };
                return Ok(Outcome::Unclear(doubt.into()));
            }
        }
        Ok(outcome)
    }

    /// A failure is no evidence if the same text has passed under another Python.
    fn allowing_for(&self, elsewhere: Option<String>, outcome: Outcome) -> Outcome {
        match (outcome, elsewhere.zip(self.workbench.python_version())) {
            (
                Outcome::Failed(Fault { mut feedback, .. }) | Outcome::Unclear(mut feedback),
                Some((there, here)),
            ) if there != here => {
                feedback.add(format_args!(
                    "This is Python {here}, and {RECORD} says that it passed in the browser, under Python {there}."
                ));
                Outcome::Unclear(feedback)
            }
            (outcome, _) => outcome,
        }
    }

    fn judge_text(&self, version: Version, text: &[u8]) -> Result<Outcome, Error> {
        let (source, starter) = (String::from_utf8_lossy(text), version.starter());
        if source.split_whitespace().eq(starter.split_whitespace()) || source.trim().is_empty() {
            return Ok(Outcome::NotStarted);
        }
        let mut outcome = self.judge_function(version, text)?;
        let is_uncompiled = matches!(&outcome, Outcome::Failed(fault) if fault.kind == UNCOMPILED);
        let (Outcome::Failed(Fault { feedback, .. }) | Outcome::Unclear(feedback)) = &mut outcome
        else {
            return Ok(outcome);
        };
        let shown = String::from_iter(feedback.excerpts.iter().map(Excerpt::text));
        if source.contains(TODO) && (shown.contains(TODO) || is_uncompiled) {
            feedback.add("The starter's line with TODO is still there: take it out.");
        }
        if shown.contains("EOFError") {
            feedback
                .add("The lab passes the arguments to your function, so there is nothing to read.");
        }
        if regex!("No module named|No such file").is_match(&shown) {
            feedback.add("Each exercise is checked alone, so it can use no other file of yours.");
        }
        Ok(outcome)
    }

    /// Tries the route through `main`, and then the function alone if that leaves any doubt.
    fn judge_function(&self, version: Version, text: &[u8]) -> Result<Outcome, Error> {
        let first = match self.trial(version, text, Route::ThroughMain)? {
            Trial::Passed => return Ok(Outcome::Passed),
            Trial::Failed(Failure { blame: Blame::Sure, fault, .. }) => {
                return Ok(Outcome::Failed(fault));
            }
            trial => trial,
        };
        // Without `main`, even a right function does not compile by itself.
        let has_main = !matches!(&first, Trial::Lacks(name) if name == "main");
        if has_main
            && !matches!(first, Trial::Failed(_))
            && let Some(outcome) = self.without_the_driver(version, text)?
        {
            return Ok(outcome);
        }
        let alone = match self.trial(version, text, Route::Alone)? {
            Trial::Passed => return Ok(Outcome::Passed),
            Trial::Failed(failure) if failure.blame != Blame::None => Some(failure),
            _ => None,
        };
        let (mut doubt, alone) = match (first, alone) {
            // Alone it came further, so `main` or the printing was in the way, and is no excuse.
            (Trial::Failed(first), Some(alone)) if alone.case > first.case => {
                return Ok(Outcome::Failed(alone.fault));
            }
            (Trial::Failed(first), _) if first.blame == Blame::Likely => {
                return Ok(Outcome::Failed(first.fault));
            }
            (Trial::Failed(first), alone) => (first.fault.feedback, alone),
            (Trial::Lacks(name), alone) => (format!("It {}.", lacks(&name)).into(), alone),
            (Trial::NotBuilt(errors), alone) => (cannot_call(version, errors), alone),
            (Trial::Passed, _) => return Ok(Outcome::Passed),
        };
        match alone {
            Some(Failure { fault, .. }) => doubt.add(format_args!(
                "The function fails by itself, but it may need `main`. {}",
                fault.feedback.message
            )),
            None => doubt.add("So the lab cannot tell whether the function is right."),
        }
        Ok(Outcome::Unclear(doubt))
    }

    fn trial(&self, version: Version, text: &[u8], route: Route) -> Result<Trial, Error> {
        let (files, main) = match driver::for_check(version, text, route) {
            Ok(joined) => joined,
            Err(name) => return Ok(Trial::Lacks(name)),
        };
        let program = match self.workbench.build(&files, &main)? {
            Ok(program) => program,
            Err(NoProgram { feedback, .. }) => return Ok(Trial::NotBuilt(feedback)),
        };
        let Some(mut failure) = failure(&program, version.exercise)? else {
            return Ok(Trial::Passed);
        };
        failure.fault.feedback.excerpts.splice(..0, program.warnings.clone());
        Ok(Trial::Failed(failure))
    }

    /// The outcome if the file does not even compile by itself. These errors show nothing of the driver.
    fn without_the_driver(&self, version: Version, text: &[u8]) -> Result<Option<Outcome>, Error> {
        let name = PathBuf::from(version.file_name());
        let built = self.workbench.build(&Files::from([(name.clone(), text.to_vec())]), &name)?;
        Ok(built.err().map(|NoProgram { verdict, feedback }| match verdict {
            Verdict::Unreadable => Outcome::Unclear(feedback),
            _ => Outcome::Failed(Fault { kind: UNCOMPILED.into(), feedback }),
        }))
    }
}

/// `errors` are those of the build with the driver.
fn cannot_call(version: Version, errors: Feedback) -> Feedback {
    let mut feedback = Feedback::from(
        "It compiles, but the lab cannot call it. Give the starter's functions and types the names and \
         the parameters that they had."
            .to_owned(),
    );
    // Our own calls are tested, but a lecturer's may be wrong.
    if version.exercise.is_added {
        feedback.add("If you have, the fault is in the lecturer's call, in exercise.json.");
        feedback.excerpts = errors.excerpts;
    }
    feedback
}
