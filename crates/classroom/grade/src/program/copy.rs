//! The temporary folder in which a submission is built and run.

use std::collections::BTreeSet;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{fs, io};

use encoding_rs_io::DecodeReaderBytes;
use regex::regex;
use tempfile::TempDir;

use super::{Language, java};
use hanoi_roster::submission::Files;

/// A source file without its byte-order mark, which some compilers refuse.
pub fn source_text(bytes: &[u8]) -> Vec<u8> {
    let mut text = Vec::new();
    DecodeReaderBytes::new(bytes).read_to_end(&mut text).expect("memory can be read");
    text
}

/// A temporary folder that holds a submission. Once a program has run, nothing in it is safe to open.
pub struct WorkingCopy {
    folder: TempDir,
    pub main: PathBuf,
    /// The other source files in the main file's language that are no programs themselves.
    pub helpers: BTreeSet<PathBuf>,
    /// The folders that hold headers for C or C++.
    pub header_folders: BTreeSet<PathBuf>,
}

impl WorkingCopy {
    pub fn of(files: &Files, main: &Path) -> io::Result<Self> {
        let mut copy = Self {
            folder: TempDir::with_prefix("hanoi-")?,
            main: main.into(),
            helpers: BTreeSet::new(),
            header_folders: BTreeSet::new(),
        };
        // The main file comes last, since a draft may hold a Java class of the same name.
        let others = files.iter().filter(|&(file, _)| file != main);
        for (file, bytes) in others.chain(files.get_key_value(main)) {
            let language = Language::of(file);
            let (path, text) = match language {
                None => (file.clone(), bytes.clone()),
                // Only `javac` insists that comments are valid UTF-8.
                Some(Language::Java) => {
                    let text = String::from_utf8_lossy(&source_text(bytes)).into_owned();
                    (java::proper_path(&text), text.into_bytes())
                }
                Some(_) => (file.clone(), source_text(bytes)),
            };
            let target = copy.folder().join(&path);
            fs::create_dir_all(target.parent().unwrap_or(copy.folder()))?;
            fs::write(target, &text)?;

            if file == main {
                copy.helpers.remove(&path);
                copy.main = path;
            } else if regex!(r"(?i)\.h(h|pp)?$").is_match(&path.to_string_lossy()) {
                copy.header_folders.extend(path.parent().map(Path::to_owned));
            } else if language == Language::of(main)
                && language.is_some_and(|language| !language.is_a_program(&text))
            {
                copy.helpers.insert(path);
            }
        }
        copy.mark_files_executable();
        Ok(copy)
    }

    /// A confined linker cannot do this for its output, and a script may have lost the mark on its
    /// way here. Links are not followed.
    pub fn mark_files_executable(&self) {
        #[cfg(unix)]
        for entry in walkdir::WalkDir::new(self.folder()).into_iter().flatten() {
            if entry.file_type().is_file() {
                let executable = std::os::unix::fs::PermissionsExt::from_mode(0o700);
                let _ = fs::set_permissions(entry.path(), executable);
            }
        }
    }

    /// A message without the path of this folder, which differs from run to run.
    pub fn without_its_path(&self, text: &str) -> String {
        let real = self.folder().canonicalize().unwrap_or_else(|_| self.folder().to_owned());
        let starts = [&real, self.folder()].map(|folder| [folder.join("./"), folder.join("")]);
        let without = |text: String, start: &PathBuf| text.replace(&*start.to_string_lossy(), "");
        starts.as_flattened().iter().fold(text.to_owned(), without)
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }
}

/// A program may have made a folder that even its owner cannot empty. It has ended by now.
#[cfg(unix)]
impl Drop for WorkingCopy {
    fn drop(&mut self) {
        let mut folders = vec![self.folder().to_owned()];
        while let Some(folder) = folders.pop() {
            let _ =
                fs::set_permissions(&folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
            let entries = folder.read_dir().into_iter().flatten().flatten();
            let below = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
            folders.extend(below.map(|entry| entry.path()));
        }
    }
}
