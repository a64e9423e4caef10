//! Who has handed in what.

use std::path::{Path, PathBuf};

use same_file::Handle;
use walkdir::{DirEntry, WalkDir};

use super::source::{Source, is_clutter};
use crate::Error;

/// One student's work.
pub struct Submission {
    pub path: PathBuf,
    /// Its files, or why a person has to look at it.
    pub source: Result<Source, String>,
}

impl Submission {
    /// A file, or a folder that is all one student's.
    pub fn open(path: &Path) -> Result<Self, Error> {
        path.metadata().map_err(Error::at(path))?;
        Ok(Self { path: path.to_owned(), source: Source::open(path) })
    }

    /// A file, or each file and subfolder of a folder, by name. Hidden ones are left out, and so
    /// are the files into which this process writes.
    pub fn all_in(path: &Path) -> Result<Vec<Self>, Error> {
        if !path.is_dir() {
            return Ok(vec![Self::open(path)?]);
        }
        let outputs = Vec::from_iter([Handle::stdout(), Handle::stderr()].into_iter().flatten());
        let is_output = |entry: &DirEntry| {
            entry.file_type().is_file()
                && Handle::from_path(entry.path()).is_ok_and(|file| outputs.contains(&file))
        };
        let mut submissions = Vec::new();
        for entry in WalkDir::new(path).min_depth(1).max_depth(1).sort_by_file_name() {
            let entry = entry.map_err(|error| Error::at(path)(error.into()))?;
            if !is_clutter(&entry) && !is_output(&entry) {
                // A link in a student's archive could lead to anyone's work.
                let source = match entry.path_is_symlink() {
                    true => Err("It is a link. To follow it, name it on the command line.".into()),
                    false => Source::open(entry.path()),
                };
                submissions.push(Self { path: entry.into_path(), source });
            }
        }
        if submissions.is_empty() {
            Err(Error::NoSubmissions(path.into()))
        } else {
            Ok(submissions)
        }
    }
}
