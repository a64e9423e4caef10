//! How far a student has come, in words.

use std::fmt;

use hanoi_grade::Language;

use crate::Exercise;
use crate::judge::Outcome;

/// The outcome of a check: some exercises that pass, and the first that does not.
pub struct Progress {
    pub(crate) language: Language,
    pub(crate) exercises: &'static [Exercise],
    pub(crate) passed: usize,
    /// That of the first that fails.
    pub(crate) outcome: Outcome,
}

impl Progress {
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
        let Some(exercise) = self.current() else {
            return match is_the_whole_lab {
                true => writeln!(f, "Well done: you have finished the lab."),
                false => {
                    writeln!(f, "{}\n\nIt passes.", heading(&self.exercises[0], self.language))
                }
            };
        };
        write!(f, "{}\n\n{}", heading(exercise, self.language), self.outcome.feedback())?;
        match self.outcome {
            Outcome::Missing => writeln!(
                f,
                "Make a lab in another folder with `hanoi lab new`, and copy it from there."
            )?,
            Outcome::NotStarted => writeln!(f, "\n{}", exercise.instructions(self.language))?,
            _ => {}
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

pub fn heading(exercise: &Exercise, language: Language) -> String {
    format!("Exercise {}: {} ({})", exercise.number, exercise.title(), exercise.file_name(language))
}
