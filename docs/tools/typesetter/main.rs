//! The preprocessor that `mdbook build docs` runs.
//!
//! The pages are readable on GitHub or GitLab. This gives the book what those sites have built in:
//! typeset formulas, and links that lead to source files. It also gives figures their captions.

mod assets;
mod figures;
mod formulas;
mod links;
mod page;
mod sources;

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use mdbook_preprocessor::book::{Book, BookItem, Chapter};

use links::Links;
use page::Page;

fn main() -> Result<()> {
    // mdBook first asks whether a renderer is supported, and takes success for a yes.
    if std::env::args().nth(1).as_deref() == Some("supports") {
        return Ok(());
    }
    let (context, mut book) = mdbook_preprocessor::parse_input(io::stdin().lock())?;
    let docs = context.root.canonicalize()?;
    let contents = docs.join(&context.config.book.src);
    typeset(&mut book, &docs, &contents)?;
    assets::copy(&docs, &contents)?;
    Ok(serde_json::to_writer(io::stdout().lock(), &book)?)
}

/// Converts each chapter, and adds the source files that they link to.
fn typeset(book: &mut Book, docs: &Path, contents: &Path) -> Result<()> {
    let mut chapters: Vec<(&mut Chapter, PathBuf)> = Vec::new();
    for item in &mut book.items {
        if let BookItem::Chapter(chapter) = item
            && let Some(path) = &chapter.path
        {
            let file = contents.join(path).canonicalize()?;
            chapters.push((chapter, file));
        }
    }
    let mut links = Links::new(docs, chapters.iter().map(|(_, file)| file.clone()).collect());
    for (chapter, file) in chapters {
        let page = Page::new(&file, &chapter.content);
        chapter.content =
            convert(&page, &mut links).with_context(|| format!("in {}", links.name(&file)))?;
        chapter.path = Some(links.place(&file).into());
    }
    book.push_item(sources::appendix(&links)?);
    Ok(())
}

fn convert(page: &Page, links: &mut Links) -> Result<String> {
    let edits = [formulas::typeset(page)?, figures::frame(page, links)?, links.redirect(page)?];
    // The sign that ends a proof stays on the line of the last word.
    Ok(page.edited(edits.into_iter().flatten().collect()).replace(" ∎", "\u{a0}∎"))
}
