//! Builds submissions, runs them on every case, and gives each a grade.

mod attempt;
mod grader;
pub mod report;

use std::fmt;

pub use grader::{Grader, Grades};
use serde::Serialize;

use crate::{Assignment, Feedback, Task};

/// What a submission, or one case of it, amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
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

/// The name that reports give it.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// The verdict on one submission, and the reasons for it.
#[derive(Clone, Debug)]
pub struct Grade {
    /// The program that was graded, by its path within the submission.
    pub file: Option<String>,
    /// What it was asked.
    pub task: Task,
    /// That of the smallest case that surely fails.
    pub verdict: Verdict,
    /// Each input with its verdict, unless it was not run.
    pub cases: Vec<(String, Option<Verdict>)>,
    /// The input of that smallest case.
    pub input: Option<String>,
    /// What was seen.
    pub feedback: Feedback,
}

impl Grade {
    /// The grade of a submission that ran no case.
    fn without_cases(assignment: &Assignment, verdict: Verdict, feedback: Feedback) -> Self {
        let cases = assignment.cases().into_iter().map(|case| (case.input, None)).collect();
        Self { file: None, task: assignment.task, verdict, cases, input: None, feedback }
    }

    /// How many cases are right.
    pub fn passed(&self) -> usize {
        self.cases.iter().filter(|(_, verdict)| *verdict == Some(Verdict::Passed)).count()
    }

    /// Its share of some points, rounded down to hundredths.
    fn share_of(&self, points: u32) -> f64 {
        (u64::from(points) * 100 * self.passed() as u64 / self.cases.len() as u64) as f64 / 100.0
    }

    /// The same for a gradebook: nothing where a person has to look.
    pub fn score(&self, points: u32) -> Option<String> {
        (self.verdict != Verdict::Unreadable).then(|| self.share_of(points).to_string())
    }
}
