//! How far a student has come, in words.

use std::fmt;

use super::Exercise;
use hanoi_grade::{Grade, Language};

/// The outcome of a check: some exercises that pass, and the first that does not.
pub struct Progress {
    language: Language,
    exercises: &'static [Exercise],
    pub(super) passed: usize,
    pub(super) failure: Option<Failure>,
}

pub enum Failure {
    Missing,
    NotStarted,
    Graded(Grade, Option<&'static str>),
}

impl Progress {
    pub(super) fn new(language: Language, exercises: &'static [Exercise]) -> Self {
        Self { language, exercises, passed: 0, failure: None }
    }

    /// The first exercise that fails, if any does.
    pub fn current(&self) -> Option<&'static Exercise> {
        self.exercises.get(self.passed)
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (passed, all) = (self.passed, self.exercises.len());
        let is_the_whole_lab = all == Exercise::ALL.len();
        if is_the_whole_lab {
            let bar = "###".repeat(passed) + &"---".repeat(all - passed);
            writeln!(f, "[{bar}] {passed} of {all} exercises pass\n")?;
        }
        let (Some(exercise), Some(failure)) = (self.current(), &self.failure) else {
            return match is_the_whole_lab {
                true => writeln!(f, "Well done: you have finished the lab."),
                false => {
                    writeln!(f, "{}\n\nIt passes.", heading(&self.exercises[0], self.language))
                }
            };
        };
        writeln!(f, "{}\n", heading(exercise, self.language))?;
        match failure {
            Failure::Missing => writeln!(
                f,
                "The file is missing. Make a lab in another folder with `hanoi lab new`, and copy\n\
                 the file from there."
            )?,
            Failure::NotStarted => {
                writeln!(f, "Not started.\n\n{}", exercise.instructions(self.language))?
            }
            Failure::Graded(grade, advice) => {
                advice
                    .iter()
                    .try_for_each(|advice| writeln!(f, "{}\n", textwrap::fill(advice, 80)))?;
                write!(f, "{}", grade.text())?;
            }
        }
        let which = if is_the_whole_lab {
            String::new()
        } else {
            format!(" --exercise {}", exercise.number)
        };
        writeln!(f, "\nFor a hint, run `hanoi lab hint{which}`.")
    }
}

/// The first `count` hints for an exercise.
pub fn hints(exercise: &Exercise, language: Language, hints: &[&str], count: usize) -> String {
    let mut text = heading(exercise, language) + "\n";
    for (number, hint) in (1..=count).zip(hints) {
        text += &format!("\nHint {number} of {}\n{hint}\n", hints.len());
    }
    if count < hints.len() {
        text += "\nTry that first. Run this command again for a stronger hint.\n";
    }
    text
}

fn heading(exercise: &Exercise, language: Language) -> String {
    format!("Exercise {}: {} ({})", exercise.number, exercise.title(), exercise.file_name(language))
}
