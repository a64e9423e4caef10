use std::io;
use std::path::{Path, PathBuf};

/// Why nothing could be graded. None of these is the fault of a student's program.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages are the documentation")]
pub enum Error {
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },

    #[error("{} holds no submissions", .0.display())]
    NoSubmissions(PathBuf),

    #[error("not installed, or not on the PATH: {}", .0.join(", "))]
    MissingTools(Vec<String>),

    #[error("the tools for {language} fail on a program that is known to be right: {cause}")]
    BrokenTool { language: &'static str, cause: String },

    #[error(
        "{} needs files that a confined program may not read: name their folder with --allow-read \
         ({cause})", program.display()
    )]
    ConfinedTool { program: PathBuf, cause: String },

    #[error(
        "this system cannot confine a program, which takes Linux 6.2 or later with Landlock turned \
         on: add --unconfined if you trust every submission with all your files"
    )]
    CannotConfine,

    #[error(
        "{} lies in {}, which every submission may read: move it elsewhere",
        path.display(), readable.display()
    )]
    Exposed { path: PathBuf, readable: PathBuf },

    #[error("give a program and its arguments, with every quotation mark closed")]
    NotACommand,

    #[error("with {disks} disks, {cause}")]
    BadCase { disks: usize, cause: &'static str },

    #[error("stopped")]
    Interrupted,

    #[error("{} exists already, so nothing was written: choose another folder", .0.display())]
    WouldOverwrite(PathBuf),

    #[error("there is no lab in {}: go to its folder, or make one with `hanoi lab new`", .0.display())]
    NoLab(PathBuf),

    #[error("{} holds exercises in both {} and {}: keep one language in a folder", .0.display(), .1, .2)]
    TwoLabs(PathBuf, &'static str, &'static str),

    #[error("the lab comes in Python, Java, C and Rust, and not in {0}")]
    NoLabIn(&'static str),
}

impl Error {
    /// Makes a function that adds a path to an error.
    pub fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::File { path: path.to_owned(), cause }
    }
}
