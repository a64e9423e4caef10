//! Java ties the name of a file to the class in it, and course systems rename files.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use lazy_regex::{bytes_regex_is_match, regex_captures};
use walkdir::WalkDir;

/// The folder into which classes are compiled.
pub const CLASSES: &str = ".classes";

/// The name that the compiler wants a source file to have.
pub fn proper_name(file: &Path, text: &str) -> PathBuf {
    let public =
        regex_captures!(r"(?m)^[ \t]*public\s+(?:final\s+|abstract\s+)*class\s+(\w+)", text);
    match public {
        Some((_, class)) => file.with_file_name(class).with_extension("java"),
        None => file.with_extension("java"),
    }
}

/// The folders in which the compiler looks for other classes: the file's own, and those above it.
pub fn folders(file: &Path) -> OsString {
    let folders = file.ancestors().skip(1).map(|folder| Path::new(".").join(folder));
    std::env::join_paths(folders).unwrap_or_else(|_| ".".into())
}

/// The full name of the compiled class that has a `main`. The one named like the file comes first.
pub fn main_class(folder: &Path, file: &Path) -> OsString {
    let classes = folder.join(CLASSES);
    let has_main = |path: &PathBuf| {
        // A class file holds each name after its length.
        std::fs::read(path).is_ok_and(|bytes| bytes_regex_is_match!(r"\x00\x04main", &bytes))
    };
    let paths = WalkDir::new(&classes).sort_by_file_name().into_iter().flatten();
    let with_main = paths.map(walkdir::DirEntry::into_path).filter(has_main);
    let class = with_main.min_by_key(|path| path.file_stem() != file.file_stem());
    let class = class.as_deref().and_then(|path| path.strip_prefix(&classes).ok()).unwrap_or(file);
    Vec::from_iter(class.with_extension("").iter()).join(".".as_ref())
}
