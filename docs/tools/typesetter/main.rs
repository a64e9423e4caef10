//! The preprocessor that `mdbook build docs` runs.
//!
//! The pages are readable on GitHub or GitLab. This gives the book what those sites have built in:
//! typeset formulas, and links that lead to source files. It also gives figures their captions, and
//! marks what the book's scripts need for the search and for printing.

mod assets;
mod figures;
mod folds;
mod formulas;
mod left_out;
mod links;
mod page;
mod site;
mod sources;
mod terms;

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use mdbook_preprocessor::book::{Book, BookItem, Chapter};

use links::Links;
use page::Page;
use site::Site;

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
    let file_of = |chapter: &Chapter| -> Result<PathBuf> {
        let path = chapter.path.as_ref().context("a chapter has no file")?;
        Ok(contents.join(path).canonicalize()?)
    };
    let site = Site::from_environment()?;
    book.items.retain(|item| match item {
        BookItem::Chapter(chapter) => {
            !file_of(chapter).is_ok_and(|file| site.left_out().any(|other| *other == file))
        }
        _ => true,
    });
    let chapters = book.chapters().map(|chapter| Ok((file_of(chapter)?, chapter.name.clone())));
    let mut links = Links::new(docs, &site, chapters.collect::<Result<_>>()?);
    for_each_chapter(&mut book.items, &mut |chapter| {
        let file = file_of(chapter)?;
        let is_in_course = file.starts_with(docs.join("course"));
        let page = Page::new(&file, &chapter.content);
        chapter.content = convert(&page, is_in_course, &site, &mut links)
            .with_context(|| format!("in {}", links.name(&file)))?;
        chapter.path = Some(links.place(&file).into());
        mark_end(chapter, is_in_course)
    })?;

    let mut appendices = vec![BookItem::Separator, sources::appendix(&links)?.into()];
    appendices.extend(left_out::appendix(&links)?.map(BookItem::from));
    for_each_chapter(&mut appendices, &mut |chapter| mark_end(chapter, false))?;
    book.items.extend(appendices);
    Ok(())
}

/// Unlike mdBook's method of this name, it stops at the first error.
fn for_each_chapter(
    items: &mut [BookItem],
    change: &mut impl FnMut(&mut Chapter) -> Result<()>,
) -> Result<()> {
    for item in items {
        if let BookItem::Chapter(chapter) = item {
            change(chapter)?;
            for_each_chapter(&mut chapter.sub_items, change)?;
        }
    }
    Ok(())
}

fn convert(page: &Page, is_in_course: bool, site: &Site, links: &mut Links) -> Result<String> {
    let edits = [
        formulas::typeset(page)?,
        figures::frame(page, links)?,
        folds::mark(page)?,
        links.redirect(page)?,
        site.fill_in(page)?,
        if is_in_course { terms::mark(page) } else { Vec::new() },
    ];
    // The sign that ends a proof stays on the line of the last word.
    Ok(page.edited(edits.into_iter().flatten().collect()).replace(" ∎", "\u{a0}∎"))
}

/// mdBook joins all the chapters for printing. This tells `style/paper.js` which was which.
fn mark_end(chapter: &mut Chapter, is_in_course: bool) -> Result<()> {
    let address = chapter.path.as_ref().context("a chapter has no file")?.with_extension("html");
    let facts = format!("data-address=\"{}\" data-course=\"{is_in_course}\"", address.display());
    chapter.content += &format!("\n\n<div hidden class=\"end-of-chapter\" {facts}></div>\n");
    Ok(())
}
