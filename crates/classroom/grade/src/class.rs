//! A class's submissions: how they are read, and how they are kept from spoiling one another's grades.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use hanoi_check::is_own_output;
use hanoi_roster::submission::{Files, Submission};
use hanoi_sandbox::is_disk_full;
use rayon::prelude::*;

use crate::{Error, Language};

/// The submissions in a path, without the file into which the report is being written.
///
/// # Errors
/// If the class cannot be listed, or is empty.
pub fn submissions_in(path: &Path) -> Result<Vec<Submission>, Error> {
    Ok(Submission::all_in(path, is_own_output)?)
}

/// The files of a submission.
///
/// # Errors
/// A sentence for the student's row, if the submission must be marked by hand.
pub fn files_of(submission: &Submission) -> Result<Files, String> {
    submission.files(|file| Language::of(file).is_some())
}

/// Whether other submissions are being graded at the same time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Company {
    /// They are, so a full disk may be another's doing, and is an error.
    WithOthers,
    /// None is, so a full disk is this one's doing. It then gets [`FULL_DISK`] in place of a score.
    Alone,
}

/// The program has not passed its limit on files, so a zero would be a guess.
pub const FULL_DISK: &str = "It filled the disk of the temporary folder, which has less room than a program \
    may use. Look for a file that it writes without end, or name a larger folder in TMPDIR.";

/// Grades submissions in parallel, and returns their grades in order. `progress` is told how many
/// are done, and how many there are.
///
/// The programs share one disk. If that fills up, any of them may have failed for lack of room. So all
/// are graded again, one at a time.
///
/// # Errors
/// Those of `grade`. Or if the disk is full while no program runs.
pub fn grade_each<G: Send>(
    submissions: &[Submission],
    progress: &(dyn Fn(u64, u64) + Sync),
    grade: impl Fn(&Submission, Company) -> Result<G, Error> + Send + Sync,
) -> Result<Vec<G>, Error> {
    let done = AtomicU64::new(0);
    let count =
        |_: &_| progress(done.fetch_add(1, Ordering::Relaxed) + 1, submissions.len() as u64);
    // One at a time to each thread, since a single submission may take most of the time.
    let each = submissions.par_iter().with_max_len(1);
    match each.map(|one| grade(one, Company::WithOthers)).inspect(count).collect() {
        Err::<_, Error>(error) if error.is_a_full_disk() => done.store(0, Ordering::Relaxed),
        grades => return grades,
    }
    let alone = |one| match is_disk_full(&std::env::temp_dir()) {
        true => Err(hanoi_sandbox::Error::DiskFull.into()),
        false => grade(one, Company::Alone),
    };
    submissions.iter().map(alone).inspect(count).collect()
}
