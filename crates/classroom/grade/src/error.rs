use std::io;
use std::path::{Path, PathBuf};

/// Why nothing could be graded. None of these is the fault of a student's program.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages are the documentation")]
pub enum Error {
    #[error(transparent)]
    Sandbox(#[from] hanoi_sandbox::Error),

    #[error(transparent)]
    Submission(#[from] hanoi_roster::submission::Error),

    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },

    #[error("not installed, or not on the PATH: {0}")]
    MissingTool(String),

    #[error("the lab needs {needs}, and the tools here fail on its own solution: {cause}")]
    UnfitTools { needs: &'static str, cause: String },

    #[error("{tool} is installed, but fails on what is known to be right: {cause}")]
    BrokenTool { tool: String, cause: String },

    #[error(
        "{tool} needs files that a confined program may not read: name their folder with --allow-read \
         ({cause})"
    )]
    ConfinedTool { tool: String, cause: String },

    #[error(
        "{} lies in {}, which every submission may read: move it elsewhere",
        path.display(), readable.display()
    )]
    Exposed { path: PathBuf, readable: PathBuf },

    #[error("give a program and its arguments, with every quotation mark closed")]
    NotACommand,

    #[error("with {disks} disks, {cause}")]
    BadCase { disks: usize, cause: &'static str },

    #[error("{} exists already, so nothing was written: choose another folder", .0.display())]
    WouldOverwrite(PathBuf),
}

impl Error {
    /// Makes a function that adds a path in the temporary folder to an error.
    pub fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| match cause.kind() {
            io::ErrorKind::StorageFull => hanoi_sandbox::Error::DiskFull.into(),
            _ => Self::File { path: path.to_owned(), cause },
        }
    }

    /// Whether the disk of the temporary folder is full.
    pub fn is_a_full_disk(&self) -> bool {
        matches!(self, Self::Sandbox(hanoi_sandbox::Error::DiskFull))
    }

    /// A sentence for a student's row, if this error is about the tools of one language. The other
    /// languages can still be graded.
    ///
    /// # Errors
    /// Any other error.
    pub fn for_one_language(self) -> Result<String, Self> {
        match self {
            Self::MissingTool(_)
            | Self::BrokenTool { .. }
            | Self::ConfinedTool { .. }
            | Self::UnfitTools { .. } => {
                Ok(format!("Its tools are missing or broken here ({self})."))
            }
            _ => Err(self),
        }
    }
}
