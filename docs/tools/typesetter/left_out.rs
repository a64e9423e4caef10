//! A chapter that is left out keeps its address, with a note there, so that no link to it breaks.

use std::fs;

use anyhow::{Context, Result};
use mdbook_preprocessor::book::{Chapter, SectionNumber};

use crate::links::Links;

const TITLE: &str = "Left out";

/// A chapter that holds the notes, if any are needed.
pub fn appendix(links: &Links) -> Result<Option<Chapter>> {
    let mut index = format!("# {TITLE}\n\nThis course leaves out these parts of the book.\n\n");
    let mut notes = Vec::new();
    for (number, file) in (1..).zip(links.left_out()) {
        let text = fs::read_to_string(file)?;
        let title = text.lines().find_map(|line| line.strip_prefix("# "));
        let title = title.with_context(|| format!("{} has no title", file.display()))?;
        index += &format!("- {}\n", title.replace('.', "\\."));
        let content = format!("# {title}\n\nYour lecturer has left this part out of the course.\n");
        let mut note = Chapter::new(title, content, links.place(file), Vec::new());
        note.number = Some(SectionNumber::new([0, number]));
        notes.push(note.into());
    }
    let appendix = Chapter::new(TITLE, index, "left-out.md", Vec::new());
    Ok((!notes.is_empty()).then_some(Chapter { sub_items: notes, ..appendix }))
}
