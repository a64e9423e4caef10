//! The book's last chapter: a page for each source file that another page links to.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use mdbook_preprocessor::book::{Chapter, SectionNumber};
use walkdir::WalkDir;

use crate::links::Links;

const TITLE: &str = "Source files";

pub fn appendix(links: &Links) -> Result<Chapter> {
    let mut index = format!("# {TITLE}\n\nThese are the files that the book links to.\n\n");
    let mut pages = Vec::new();
    for (number, file) in (1..).zip(links.sources()) {
        let (name, place) = (links.name(file), links.place(file));
        let listing = listing(file, links).with_context(|| format!("cannot show {name}"))?;
        index += &format!("- [`{name}`]({place})\n");
        let mut page = chapter(&name, &place, format!("## `{name}`\n\n{listing}"));
        // The sidebar folds a page under its parent only if its number has two parts.
        page.number = Some(SectionNumber::new([0, number]));
        pages.push(page.into());
    }
    Ok(Chapter { sub_items: pages, ..chapter(TITLE, "source.md", index) })
}

/// A file's text, or the names of the files in a folder, as a block of code.
fn listing(file: &Path, links: &Links) -> Result<String> {
    let mut text = String::new();
    if file.is_dir() {
        let entries = WalkDir::new(file).min_depth(1).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|entry| entry.file_name() != "node_modules") {
            text += &(links.name(entry?.path()) + "\n");
        }
    } else {
        text = fs::read_to_string(file)?;
    }
    let language = file.extension().unwrap_or_default().display();
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run + 3);
    Ok(format!("{fence}{language}\n{}\n{fence}\n", text.trim_end()))
}

fn chapter(name: &str, path: &str, content: String) -> Chapter {
    Chapter::new(name, content, path, Vec::new())
}
