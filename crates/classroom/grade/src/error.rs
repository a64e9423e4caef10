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

    #[error("{tool} is installed, but fails on what is known to be right: {cause}")]
    BrokenTool { tool: String, cause: String },

    #[error(
        "{tool} needs files that a confined program may not read: name their folder with --allow-read \
         ({cause})"
    )]
    ConfinedTool { tool: String, cause: String },

    #[error(
        "this system cannot confine a program, which takes Linux 5.13 or later with Landlock turned \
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
}

impl Error {
    /// Makes a function that adds a path to an error.
    pub fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::File { path: path.to_owned(), cause }
    }
}
