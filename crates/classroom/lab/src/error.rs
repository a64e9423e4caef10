use std::path::PathBuf;

/// Why nothing could be checked. None of these is the fault of a student's function.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages are the documentation")]
pub enum Error {
    #[error(transparent)]
    Grade(#[from] hanoi_grade::Error),

    #[error("there is no lab in {}: go to its folder, or make one with `hanoi lab new`", .0.display())]
    NoLab(PathBuf),

    #[error("the folder holds exercises in both {0} and {1}: keep one language in a folder")]
    TwoLanguages(&'static str, &'static str),

    #[error("the lab comes in Python, Java, C and Rust, and not in {0}")]
    NoLabIn(&'static str),

    #[error("the lab needs {needs}, and the tools here fail on its own solution: {cause}")]
    UnfitTools { needs: &'static str, cause: String },
}
