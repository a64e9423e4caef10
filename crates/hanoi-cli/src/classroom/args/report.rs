use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use hanoi_grade::report;
use hanoi_roster::submission::Submission;

use crate::{Status, output};

/// The form of a report on students' programs.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum ReportFormat {
    Text,
    Json,
    Csv,
    Gradescope,
}

impl ReportFormat {
    /// The submissions that `list` finds in each path. For Gradescope, the one path is one submission.
    pub fn submissions<E: Into<anyhow::Error>>(
        self,
        paths: &[PathBuf],
        list: fn(&Path) -> Result<Vec<Submission>, E>,
    ) -> Result<Vec<Submission>> {
        if self == Self::Gradescope {
            ensure!(
                paths.len() == 1,
                "Gradescope's results are for one submission: give one file or folder"
            );
            return Ok(vec![Submission::open(&paths[0])?]);
        }
        let lists = paths.iter().map(|path| list(path).map_err(Into::into));
        Ok(lists.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
    }

    /// Passes on how grading ended. Gradescope needs results even after an error, to show its cause.
    pub fn finish(self, outcome: Result<Status>) -> Result<Status> {
        if let (Err(error), Self::Gradescope) = (&outcome, self) {
            output::result(report::no_results(&format!("{error:#}")))?;
        }
        outcome
    }
}
