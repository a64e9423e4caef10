//! The files that go into the book unchanged.
//!
//! mdBook copies all of its source folder into the book, and cannot be told to leave anything out.
//! If that folder were `docs`, the book would hold these tools and their `node_modules`. So it is
//! `docs/contents`, and the files that the book needs are copied there first. Git ignores the copies.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};

/// The pictures, the interactive page, and the font with its licence.
const EXTENSIONS: [&str; 4] = ["svg", "html", "woff2", "txt"];

pub fn is_asset(file: &Path) -> bool {
    file.extension().is_some_and(|extension| EXTENSIONS.iter().any(|asset| extension == *asset))
}

pub fn copy(docs: &Path, contents: &Path) -> Result<()> {
    let tools = docs.join("tools");
    let is_wanted = |entry: &DirEntry| entry.path() != tools && entry.path() != contents;
    for entry in WalkDir::new(docs).into_iter().filter_entry(is_wanted) {
        let file = entry?.into_path();
        if is_asset(&file) {
            let copy = contents.join(file.strip_prefix(docs)?);
            fs::create_dir_all(copy.parent().unwrap_or(contents))?;
            fs::copy(&file, &copy).with_context(|| format!("cannot write {}", copy.display()))?;
        }
    }
    Ok(())
}
