//! Reads the files of one student, within the limits.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use regex::regex;

use super::Files;
use super::download::Download;
use super::entry::{Entry, FILE_LIMIT, SIZE_LIMIT, past_the_limit};

/// The most zip files inside one another.
const ZIP_LIMIT: usize = 3;

/// An entry, with the path that it gets among the student's files.
pub type Part = (PathBuf, Entry);

/// Leaves out the clutter, unless the only program is in it, or there is nothing else.
pub fn read(parts: &[Part], is_program: fn(&Path) -> bool) -> Result<Files, String> {
    let walk = |skips_clutter| {
        let mut walk = Walk { files: Files::new(), count: 0, room: SIZE_LIMIT, skips_clutter };
        walk.add_all(Path::new(""), parts.to_vec(), 0, false).map(|()| walk.files)
    };
    let has_program = |files: &Files| files.keys().any(|file| is_program(file));
    let files = walk(true)?;
    if has_program(&files) {
        return Ok(files);
    }
    let everything = walk(false);
    let is_needed = files.is_empty() || everything.as_ref().is_ok_and(has_program);
    if is_needed { everything } else { Ok(files) }
}

/// What editors and build tools leave behind, and large files that no program needs.
fn is_clutter((name, entry): &Part) -> bool {
    let name = name.to_string_lossy();
    entry.is_link()
        || regex!(r"^\.|~$|^(node_modules|target|venv)$").is_match(&name)
        || regex!(r"(?i)\.(pdf|docx?|pptx?|odt|png|jpe?g|mp4|mov|rar|7z|t?gz)$").is_match(&name)
}

struct Walk {
    files: Files,
    count: usize,
    room: u64,
    skips_clutter: bool,
}

impl Walk {
    /// Adds the contents of a folder, which lies within `zips` zip files and may be one itself.
    fn add_all(
        &mut self,
        folder: &Path,
        mut parts: Vec<Part>,
        zips: usize,
        is_zip: bool,
    ) -> Result<(), String> {
        let downloads = parts.iter().filter_map(|(_, entry)| Download::of(entry));
        if BTreeSet::from_iter(downloads.map(|it| it.student.label())).len() > 1 {
            return Err("It holds a course system's download of a class: give it as a path.".into());
        }
        parts.retain(|part| !(self.skips_clutter && is_clutter(part)));
        // A lone zip file, and the one folder in a zip file, only wrap the work.
        if let [(name, only)] = &mut parts[..]
            && (only.is_zip() || is_zip && only.is_folder())
        {
            name.clear();
        }
        parts.iter().try_for_each(|(name, entry)| self.add(folder.join(name), entry, zips))
    }

    fn add(&mut self, path: PathBuf, entry: &Entry, zips: usize) -> Result<(), String> {
        let failed = |cause: io::Error| format!("{} cannot be used: {cause}.", entry.name());
        let zips = zips + usize::from(entry.is_zip());
        self.count += usize::from(!entry.is_folder());
        if self.count > FILE_LIMIT {
            return Err(failed(past_the_limit()));
        } else if zips > ZIP_LIMIT {
            return Err(format!("It has more than {ZIP_LIMIT} zip files inside one another."));
        } else if !entry.is_plain() {
            let children = entry.children(&mut self.room).map_err(failed)?.into_iter();
            let parts = children.map(|child| (child.name().into(), child)).collect();
            return self.add_all(&path, parts, zips, entry.is_zip());
        } else if self.files.contains_key(&path) {
            return Err(format!("It has two files named {}.", path.display()));
        }
        entry.copy(self.files.entry(path).or_default(), &mut self.room).map_err(failed)
    }
}
