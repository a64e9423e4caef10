//! Writes a set of files, all or none.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::Error;

/// A file that is yet to be written.
pub struct NewFile {
    /// Its path within a folder.
    pub path: PathBuf,
    /// What it holds.
    pub text: String,
    /// Whether only its owner may read it, on systems that can say so.
    pub is_private: bool,
}

impl NewFile {
    /// A file that anyone may read.
    pub fn public(path: impl Into<PathBuf>, text: String) -> Self {
        Self { path: path.into(), text, is_private: false }
    }

    /// A file that only its owner may read.
    pub fn private(path: impl Into<PathBuf>, text: String) -> Self {
        Self { path: path.into(), text, is_private: true }
    }
}

/// Writes the files in order into `folder`, and makes the folders that they need.
///
/// # Errors
/// If one exists already, or cannot be written. None of them is then left.
pub fn write_new_files(folder: &Path, files: &[NewFile]) -> Result<(), Error> {
    write_all(folder, files).map(drop)
}

/// Finds out whether [`write_new_files`] would work, and leaves nothing behind.
///
/// # Errors
/// If it would not.
pub fn try_new_files(folder: &Path, files: &[NewFile]) -> Result<(), Error> {
    write_all(folder, files).map(|made| remove(&made))
}

/// Returns the files and folders that were made.
fn write_all(folder: &Path, files: &[NewFile]) -> Result<Vec<PathBuf>, Error> {
    let mut paths = files.iter().map(|file| folder.join(&file.path));
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        return Err(Error::WouldOverwrite(taken));
    }
    let mut made = Vec::new();
    for file in files {
        if let Err(cause) = write(folder, file, &mut made) {
            remove(&made);
            return Err(Error::File { path: folder.join(&file.path), cause });
        }
    }
    Ok(made)
}

#[cfg_attr(not(unix), allow(unused_mut, unused_variables))]
fn write(folder: &Path, file: &NewFile, made: &mut Vec<PathBuf>) -> io::Result<()> {
    let path = folder.join(&file.path);
    let is_missing = |parent: &&Path| !parent.as_os_str().is_empty() && !parent.exists();
    for parent in Vec::from_iter(path.ancestors().skip(1).take_while(is_missing)).iter().rev() {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        if file.is_private && !folder.starts_with(parent) {
            std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        }
        builder.recursive(true).create(parent)?;
        made.push(parent.into());
    }
    let mut options = File::options();
    #[cfg(unix)]
    if file.is_private {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    let mut opened = options.write(true).create_new(true).open(&path)?;
    made.push(path);
    opened.write_all(file.text.as_bytes())
}

fn remove(made: &[PathBuf]) {
    for path in made.iter().rev() {
        let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
    }
}
