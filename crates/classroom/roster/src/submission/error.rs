use std::io;
use std::path::{Path, PathBuf};

/// Why the submissions in a path cannot be listed.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages are the documentation")]
pub enum Error {
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },

    #[error("{} holds no submissions", .0.display())]
    NoSubmissions(PathBuf),
}

impl Error {
    pub(super) fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::File { path: path.to_owned(), cause }
    }
}
