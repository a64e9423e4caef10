//! Where each file of the project is in the book, and links that lead there.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use pulldown_cmark::{Event, Tag};

use crate::assets::is_asset;
use crate::page::{Edit, Page};
use crate::site::Site;

pub struct Links<'a> {
    docs: PathBuf,
    site: &'a Site,
    /// The file and the name of each chapter, in order.
    chapters: Vec<(PathBuf, String)>,
    /// The linked files that need a page of their own.
    sources: BTreeSet<PathBuf>,
    /// The pages of the docs that are not in this book, but that a link may lead to.
    left_out: BTreeSet<PathBuf>,
}

/// What the book makes of a file.
enum Kind {
    /// A chapter, or a file that is copied.
    InBook,
    LeftOut,
    /// rustdoc shows it, at this address.
    InApi(String),
    Source,
}

impl<'a> Links<'a> {
    /// All the paths must be canonical.
    pub fn new(docs: &Path, site: &'a Site, chapters: Vec<(PathBuf, String)>) -> Self {
        let left_out = site.left_out().cloned().collect();
        Self { docs: docs.to_owned(), site, chapters, sources: BTreeSet::new(), left_out }
    }

    pub fn sources(&self) -> impl Iterator<Item = &PathBuf> {
        self.sources.iter()
    }

    pub fn left_out(&self) -> impl Iterator<Item = &PathBuf> {
        self.left_out.iter()
    }

    /// A file's path from the top of the project.
    pub fn name(&self, file: &Path) -> String {
        relative(file, self.docs.parent().unwrap_or(&self.docs))
    }

    /// A file's path from the top of the book.
    pub fn place(&self, file: &Path) -> String {
        if self.chapters.first().is_some_and(|(first, _)| first == file) {
            // mdBook would copy it there anyway, but with links that work only from its own folder.
            return "index.md".to_owned();
        }
        match self.kind(file) {
            Kind::InBook | Kind::LeftOut => relative(file, &self.docs),
            Kind::InApi(place) => place,
            Kind::Source => format!("source/{}.md", self.name(file)),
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
        let address = self.path_from(page, &file);
        match self.kind(&file) {
            Kind::InBook | Kind::InApi(_) => {}
            Kind::Source => _ = self.sources.insert(file),
            Kind::LeftOut => {
                self.left_out.insert(file);
                // The note that takes its place has no headings.
                return Ok(address);
            }
        }
        Ok(address + fragment)
    }

    pub fn redirect(&mut self, page: &Page) -> Result<Vec<Edit>> {
        let mut edits = Vec::new();
        for (event, range) in page.events() {
            let Event::Start(Tag::Link { dest_url: link, .. }) = event else { continue };
            let address = self.address(page, link)?;
            if page.text()[..range.start].ends_with("\nNext: ")
                && self.left_out.contains(&page.file().with_file_name(&**link))
            {
                edits.push((range.clone(), self.link_to_next(page)?));
            } else if address != **link {
                let offset = page.text()[range.clone()].rfind(&**link);
                let start = range.start + offset.with_context(|| format!("write {link} inline"))?;
                edits.push((start..start + link.len(), address));
            }
        }
        Ok(edits)
    }

    fn link_to_next(&self, page: &Page) -> Result<String> {
        let mut later = self.chapters.iter().skip_while(|(file, _)| file != page.file());
        let (file, name) = later.nth(1).context("no chapter is next")?;
        Ok(format!("[{name}]({})", self.path_from(page, file)))
    }

    fn path_from(&self, page: &Page, file: &Path) -> String {
        "../".repeat(self.place(page.file()).matches('/').count()) + &self.place(file)
    }

    fn kind(&self, file: &Path) -> Kind {
        let is_in_docs = file.starts_with(&self.docs);
        let is_a_deck = file.starts_with(self.docs.join("slides"));
        if self.chapters.iter().any(|(chapter, _)| chapter == file) || is_in_docs && is_asset(file)
        {
            Kind::InBook
        } else if is_in_docs && !is_a_deck && file.extension() == Some("md".as_ref()) {
            Kind::LeftOut
        } else {
            self.site.place_in_api(file).map_or(Kind::Source, Kind::InApi)
        }
    }
}

/// The path from a folder to a file in it, with `/` on every system.
pub fn relative(file: &Path, folder: &Path) -> String {
    let parts = file.strip_prefix(folder).unwrap_or(file).iter();
    parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}
