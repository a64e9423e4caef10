//! Grades the lab folders of a class. A student's row follows from their own files and the lecturer's
//! flags, and from nothing that another student hands in.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use hanoi_grade::{Company, Language, files_of, grade_each, submissions_in};
use hanoi_roster::submission::{Files, Submission};
use hanoi_sandbox::Runner;

use crate::judge::{Judge, Outcome};
use crate::syllabus::listed;
use crate::{Error, Exercise, Syllabus};

/// Which exercises count.
pub enum Choice {
    /// These, whatever a lab folder says.
    Fixed(Syllabus),
    /// The built-in ones that each lab was made with, and those that this syllabus adds.
    AsEachLabSays(Syllabus),
}

impl Choice {
    /// The exercises that the lecturer has named, or else the usual ones.
    pub fn syllabus(&self) -> &Syllabus {
        let (Self::Fixed(syllabus) | Self::AsEachLabSays(syllabus)) = self;
        syllabus
    }
}

/// How one student's lab went.
#[derive(Default)]
pub struct LabGrade {
    /// The heading and the outcome of each exercise, by its number.
    pub(crate) outcomes: BTreeMap<usize, (String, Outcome)>,
    /// Why it has no total, apart from any exercise that is unclear.
    pub(crate) doubt: Option<String>,
    /// The files that are named like exercises, but get no score.
    pub not_graded: Vec<PathBuf>,
}

/// One student's lab, ready to be judged.
struct HandIn {
    language: Language,
    files: Files,
    syllabus: Syllabus,
    doubt: Option<String>,
}

/// The submissions in a path, which is one lab folder or a class.
///
/// # Errors
/// If it cannot be listed, or is empty.
pub fn labs_in(path: &Path) -> Result<Vec<Submission>, Error> {
    let (whole, class) = (Submission::open(path)?, submissions_in(path)?);
    let is_an_exercise =
        |one: &Submission| one.is_one_file() && Exercise::is_named_like_one(&one.path);
    let is_one_lab = class.iter().any(is_an_exercise)
        && folders_with_exercises(&files_of(&whole).unwrap_or_default())
            == BTreeSet::from([Path::new("")]);
    Ok(if is_one_lab { vec![whole] } else { class })
}

/// Grades every exercise of every submission. They must all lie in `paths`. `progress` is told how
/// many are done, and how many there are.
///
/// # Errors
/// If a program could read the others' files, before any is run. Or if the runner is stopped.
pub fn grade_class(
    choice: &Choice,
    submissions: &[Submission],
    paths: &[PathBuf],
    runner: &Runner,
    readable: &[PathBuf],
    progress: &(dyn Fn(u64, u64) + Sync),
) -> Result<Vec<LabGrade>, Error> {
    let hand_ins = submissions.iter().flat_map(|one| HandIn::of(one, choice));
    let mut judges = BTreeMap::new();
    for language in BTreeSet::from_iter(hand_ins.map(|one| one.language)) {
        let judge = match Judge::new(language, runner, readable) {
            Ok(judge) => Ok(judge),
            Err(error) => Err(error.for_one_language()?),
        };
        if let Ok(Judge { workbench, .. }) = &judge {
            paths.iter().try_for_each(|path| workbench.check_is_hidden(path))?;
        }
        judges.insert(language, judge);
    }

    let ungraded = |cause| Ok(LabGrade { doubt: Some(cause), ..LabGrade::default() });
    Ok(grade_each(submissions, progress, |submission, company| {
        match HandIn::of(submission, choice).map(|it| (judges.get(&it.language), it)) {
            Ok((Some(Ok(judge)), hand_in)) => hand_in.grade(judge, company),
            Ok((Some(Err(cause)), _)) => ungraded(cause.clone()),
            Ok((None, _)) => ungraded("Its files changed during the grading.".to_owned()),
            Err(cause) => ungraded(cause),
        }
    })?)
}

impl HandIn {
    /// If it cannot be graded, a sentence that says why.
    fn of(submission: &Submission, choice: &Choice) -> Result<Self, String> {
        let cannot = |error: Error| format!("It cannot be graded: {error}.");
        let files = lab_folder(submission)?;
        let (syllabus, doubt) = match choice {
            Choice::Fixed(syllabus) => (syllabus.clone(), None),
            Choice::AsEachLabSays(lecturers) => {
                let (syllabus, added) = lecturers.for_lab(&files).map_err(cannot)?;
                let doubt = match syllabus.unlisted_in(&files).first() {
                    _ if !added.is_empty() => {
                        Some(Error::NeedsOwnCopy(listed(added.into_iter())).to_string())
                    }
                    Some(file) => Some(format!(
                        "no lab.json lists {}: say which exercises count, with --exercises",
                        file.display()
                    )),
                    None => None,
                };
                (syllabus, doubt.map(|cause| format!("It has no total, since {cause}.")))
            }
        };
        let language = syllabus.language_in(&files).map_err(cannot)?.ok_or(format!(
            "It holds no file of the exercises {}, with a name like ex1_count.py.",
            syllabus.numbers()
        ))?;
        syllabus.in_language(language).map_err(cannot)?;
        Ok(Self { language, files, syllabus, doubt })
    }

    fn grade(self, judge: &Judge, company: Company) -> Result<LabGrade, hanoi_grade::Error> {
        let mut outcomes = BTreeMap::new();
        for version in self.syllabus.in_language(self.language).into_iter().flatten() {
            let outcome = judge.judge(version, &self.files, company)?;
            outcomes.insert(version.exercise.number, (version.heading(), outcome));
        }
        let not_graded = self.syllabus.unlisted_in(&self.files);
        Ok(LabGrade { outcomes, doubt: self.doubt, not_graded })
    }
}

/// The files in a submission's one lab folder, and below it.
fn lab_folder(submission: &Submission) -> Result<Files, String> {
    let files = files_of(submission)?;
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
    Ok(files.iter().filter_map(within).collect())
}

fn folders_with_exercises(files: &Files) -> BTreeSet<&Path> {
    let exercises = files.keys().filter(|file| Exercise::is_named_like_one(file));
    exercises.filter_map(|file| file.parent()).collect()
}
