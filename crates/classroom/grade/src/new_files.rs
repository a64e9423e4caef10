use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::Error;

/// Writes each text to its path in `folder`, and makes the folders that it needs.
///
/// # Errors
/// If a file cannot be written. If any of them exists already, nothing is written.
pub fn write_new_files(folder: &Path, files: &[(PathBuf, String)]) -> Result<(), Error> {
    let mut paths = files.iter().map(|(name, _)| folder.join(name));
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        return Err(Error::WouldOverwrite(taken));
    }
    for (name, text) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| File::create_new(&path)?.write_all(text.as_bytes()))
            .map_err(Error::at(&path))?;
    }
    Ok(())
}
