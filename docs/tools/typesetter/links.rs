//! Where each file of the project is in the book, and links that lead there.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use pulldown_cmark::{Event, Tag};

use crate::assets::is_asset;
use crate::page::{Edit, Page};

pub struct Links {
    docs: PathBuf,
    chapters: Vec<PathBuf>,
    /// The linked files that need a page of their own.
    sources: BTreeSet<PathBuf>,
}

impl Links {
    /// All the paths must be canonical.
    pub fn new(docs: &Path, chapters: Vec<PathBuf>) -> Self {
        Self { docs: docs.to_owned(), chapters, sources: BTreeSet::new() }
    }

    pub fn sources(&self) -> impl Iterator<Item = &PathBuf> {
        self.sources.iter()
    }

    /// A file's path from the top of the project.
    pub fn name(&self, file: &Path) -> String {
        relative(file, self.docs.parent().unwrap_or(&self.docs))
    }

    /// A file's path from the top of the book.
    pub fn place(&self, file: &Path) -> String {
        if self.chapters.first().is_some_and(|first| first == file) {
            // mdBook would copy it there anyway, but with links that work only from its own folder.
            "index.md".to_owned()
        } else if self.is_source(file) {
            format!("source/{}.md", self.name(file))
        } else {
            relative(file, &self.docs)
        }
    }

    /// The address that a link on a page needs in the book.
    pub fn address(&mut self, page: &Page, link: &str) -> Result<String> {
        let (path, fragment) = link.split_at(link.find('#').unwrap_or(link.len()));
        if path.is_empty() || path.contains("://") {
            return Ok(link.to_owned());
        }
        let file = page.file().with_file_name(path).canonicalize();
        let file = file.with_context(|| format!("the link {link} leads nowhere"))?;
        let up = "../".repeat(self.place(page.file()).matches('/').count());
        let address = format!("{up}{}{fragment}", self.place(&file));
        if self.is_source(&file) {
            self.sources.insert(file);
        }
        Ok(address)
    }

    pub fn redirect(&mut self, page: &Page) -> Result<Vec<Edit>> {
        let mut edits = Vec::new();
        for (event, range) in page.events() {
            let Event::Start(Tag::Link { dest_url: link, .. }) = event else { continue };
            let address = self.address(page, link)?;
            if address != **link {
                let offset = page.text()[range.clone()].rfind(&**link);
                let start = range.start + offset.with_context(|| format!("write {link} inline"))?;
                edits.push((start..start + link.len(), address));
            }
        }
        Ok(edits)
    }

    /// Whether the file is neither a chapter nor one that goes into the book unchanged.
    fn is_source(&self, file: &Path) -> bool {
        let is_chapter = self.chapters.iter().any(|chapter| chapter == file);
        let is_copied = is_asset(file) && file.starts_with(&self.docs);
        !is_chapter && !is_copied
    }
}

/// The path from a folder to a file in it, with `/` on every system.
fn relative(file: &Path, folder: &Path) -> String {
    let parts = file.strip_prefix(folder).unwrap_or(file).iter();
    parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}
