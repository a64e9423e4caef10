//! A program that is ready to run.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use super::ending;
use super::{Excerpt, Workbench, WorkingCopy};
use crate::{Error, Feedback};
use hanoi_sandbox::{Ending, Limits, Run};

/// A program that has been built in a temporary folder.
pub struct Program<'a> {
    pub(super) workbench: &'a Workbench,
    pub(super) copy: WorkingCopy,
    pub(super) command: Vec<OsString>,
    /// What its compiler warned of.
    pub warnings: Option<Excerpt>,
}

impl Program<'_> {
    /// Runs it once, with these variables in its environment. It may print `more_output` bytes beyond the usual limit.
    pub fn run(
        &self,
        input: &str,
        variables: &[(&str, &str)],
        more_output: usize,
    ) -> Result<Run, Error> {
        let limits = self.workbench.limits;
        let limits = Limits { output: limits.output + more_output, ..limits };
        self.workbench.run(&self.command, &self.copy, input, variables, limits)
    }

    /// The folder in which it runs.
    pub fn folder(&self) -> &Path {
        self.copy.folder()
    }

    /// How a run ended, as the rest of a sentence that begins "It".
    pub fn ending_of(&self, run: &Run) -> String {
        self.copy.without_its_path(&ending::in_words(&run.ending, self.workbench.limits))
    }

    /// The end of a run's error output, or of its output if there is none.
    pub fn last_words(&self, run: &Run) -> Option<Excerpt> {
        Excerpt::end_of("The end of its error output", &run.stderr, &self.copy)
            .or_else(|| Excerpt::end_of("The end of its output", &run.stdout, &self.copy))
    }

    /// The start of a run's output.
    pub fn first_words(&self, run: &Run) -> Option<Excerpt> {
        Excerpt::start_of_output(run, &self.copy)
    }

    /// Runs it with no input. A tool may take its time to start.
    pub(super) fn try_out(&self) -> Result<Run, Error> {
        let limits = self.workbench.limits;
        let limits = Limits { time: limits.time.max(Duration::from_secs(60)), ..limits };
        self.workbench.run(&self.command, &self.copy, "", &[], limits)
    }

    /// Why it fails with no input, if it does.
    pub(super) fn failure(&self) -> Result<Option<String>, Error> {
        let run = self.try_out()?;
        let mut feedback = Feedback::from(format!("It {}.", self.ending_of(&run)));
        feedback.excerpts.extend(self.last_words(&run));
        Ok((run.ending != Ending::Finished).then(|| feedback.on_one_line()))
    }
}
