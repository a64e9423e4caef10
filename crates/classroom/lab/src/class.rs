//! Grades the lab folders of a class.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use hanoi_grade::submission::{Files, Submission};
use hanoi_grade::{Language, Runner};
use rayon::prelude::*;

use crate::exercise::language_of;
use crate::judge::{Judge, Outcome};
use crate::{Error, Exercise};

/// How one student's lab went: its language and each exercise's outcome, or why a person has to look.
pub struct LabGrade(pub(crate) Result<(Language, Vec<Outcome>), String>);

/// The submissions in a path, which is one lab folder or a class.
///
/// # Errors
/// If it cannot be listed, or is empty.
pub fn labs_in(path: &Path) -> Result<Vec<Submission>, Error> {
    let whole = Submission::open(path)?;
    let files = whole.files().unwrap_or_default();
    let is_one_lab = folders_with_exercises(&files) == BTreeSet::from([Path::new("")]);
    Ok(if is_one_lab { vec![whole] } else { Submission::all_in(path)? })
}

/// Grades every exercise of every submission. They must all lie in `paths`. `progress` is told how
/// many are done, and how many there are.
///
/// # Errors
/// If a tool is missing or broken, before any submission is run. Or if the runner is stopped.
pub fn grade_class(
    submissions: &[Submission],
    paths: &[PathBuf],
    runner: &Runner,
    readable: &[PathBuf],
    progress: &(dyn Fn(u64, u64) + Sync),
) -> Result<Vec<LabGrade>, Error> {
    let languages = submissions.iter().flat_map(lab_of).map(|(language, _)| language);
    let mut judges = BTreeMap::new();
    for language in BTreeSet::from_iter(languages) {
        let judge = Judge::new(language, runner, readable)?;
        paths.iter().try_for_each(|path| judge.workbench.check_is_hidden(path))?;
        judges.insert(language, judge);
    }

    let done = AtomicU64::new(0);
    let grade = |submission| {
        let grade = match lab_of(submission) {
            Ok((language, files)) => {
                let judge = |exercise| judges[&language].judge(exercise, &files);
                Ok((language, Exercise::ALL.iter().map(judge).collect::<Result<_, _>>()?))
            }
            Err(cause) => Err(cause),
        };
        progress(done.fetch_add(1, Ordering::Relaxed) + 1, submissions.len() as u64);
        Ok(LabGrade(grade))
    };
    submissions.par_iter().with_max_len(1).map(grade).collect()
}

/// The language of a submission, and the files in its one lab folder and below it.
fn lab_of(submission: &Submission) -> Result<(Language, Files), String> {
    let files = submission.files()?;
    let folder = match Vec::from_iter(folders_with_exercises(&files))[..] {
        [] => Path::new(""),
        [only] => only,
        [first, ..] if first.as_os_str().is_empty() => first,
        [one, other, ..] => {
            let (one, other) = (one.display(), other.display());
            return Err(format!(
                "It has labs in several folders, such as {one} and {other}, so it looks like a class. \
                 If it is one, grade the folder that holds them. If not, take out all but one."
            ));
        }
    };
    let within = |(file, text): (&PathBuf, &Vec<u8>)| {
        Some((file.strip_prefix(folder).ok()?.into(), text.clone()))
    };
    let lab: Files = files.iter().filter_map(within).collect();
    let language =
        language_of(&lab).map_err(|error| format!("It has no one language: {error}."))?;
    Ok((language.ok_or("It holds no file of the lab, such as ex1_count.py.")?, lab))
}

fn folders_with_exercises(files: &Files) -> BTreeSet<&Path> {
    let exercises = files.keys().filter(|file| Exercise::language_of(file).is_some());
    exercises.filter_map(|file| file.parent()).collect()
}
