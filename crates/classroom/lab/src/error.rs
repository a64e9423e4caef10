use std::path::PathBuf;

/// Why nothing could be checked or raced.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages are the documentation")]
pub enum Error {
    #[error(transparent)]
    Grade(#[from] hanoi_grade::Error),

    #[error(transparent)]
    Sandbox(#[from] hanoi_sandbox::Error),

    #[error(transparent)]
    Submission(#[from] hanoi_roster::submission::Error),

    #[error("there is no lab in {}: go to its folder, or make one with `hanoi lab new`", .0.display())]
    NoLab(PathBuf),

    #[error(
        "lab.json lists none of the exercises here, such as {}, or is missing: make the same lab in \
         another folder, and copy lab.json from there",
        .0.display()
    )]
    NotListed(PathBuf),

    #[error("the folder holds exercises in both {0} and {1}: keep one language in a folder")]
    TwoLanguages(&'static str, &'static str),

    #[error(
        "exercise {exercise} does not come in {language}: it needs a solution with a name like \
         ex{exercise}_name.py or Ex{exercise}Name.java"
    )]
    NotIn { exercise: usize, language: &'static str },

    #[error("there is no exercise {number}: choose from {others}")]
    NoExercise { number: usize, others: String },

    #[error(
        "exercise {number} is not in this lab: to get it, run `hanoi lab new further --language \
         {language} --exercises {number}`, and go to that folder"
    )]
    InAnotherLab { number: usize, language: String },

    #[error("a lab needs at least one exercise")]
    Empty,

    #[error("cannot read the exercise in {}: {cause}", place.display())]
    BadExercise { place: PathBuf, cause: String },

    #[error("lab.json is not as `hanoi lab new` wrote it: {0}")]
    BadList(serde_json::Error),

    #[error("only its own lab.json has the cases of exercise {0}: give your copy with --add")]
    NeedsOwnCopy(String),

    #[error("a race in {language} takes from 1 to {most} disks")]
    RaceSize { language: &'static str, most: usize },

    #[error("{file} cannot race: {cause}")]
    CannotRace { file: String, cause: String },

    #[error(
        "there is nothing to race: the solvers are exercises 2 to 6, and none of them is ready"
    )]
    NoRacer,
}
