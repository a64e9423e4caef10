//! Marks the folded parts of a page, for printing and for the search.
//!
//! A fold whose summary starts with `Answer` or `Hint` gets the class `answer`. The search must not
//! show its text, or any listing of a program, which often solves an exercise. mdBook cannot be told
//! that. So each such part is put between two hidden signs, and `style/search.js` cuts it out.

use std::ops::Range;

use anyhow::{Context, Result, ensure};
use pulldown_cmark::{CodeBlockKind, Event, Tag};

use crate::page::{Edit, Page};

const START: &str = "<div hidden>⟦</div>";
const END: &str = "<div hidden>⟧</div>";

const PROGRAMS: [&str; 5] = ["rust", "python", "java", "c", "pascal"];

pub fn mark(page: &Page) -> Result<Vec<Edit>> {
    let mut edits = Vec::new();
    // For each fold that is still open, whether it is an answer.
    let mut open_folds = Vec::new();
    for (event, range) in page.events() {
        match event {
            Event::Html(line) if line.contains("<details") => {
                let is_answer = is_answer(&page.text()[range.start..])?;
                if is_answer {
                    let marked = format!("{START}<details class=\"answer\"");
                    edits.push((range.clone(), line.replace("<details", &marked)));
                }
                open_folds.push(is_answer);
            }
            Event::Html(line) if line.contains("</details>") => {
                let is_answer = open_folds.pop().context("a </details> closes nothing")?;
                if is_answer {
                    let marked = format!("</details>{END}");
                    edits.push((range.clone(), line.replace("</details>", &marked)));
                }
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language)))
                if !open_folds.is_empty() || PROGRAMS.contains(&&**language) =>
            {
                edits.extend(mark_code(page, range));
            }
            _ => {}
        }
    }
    ensure!(open_folds.is_empty(), "a <details> is never closed");
    Ok(edits)
}

/// Whether the fold with which the text starts is an answer or a hint.
fn is_answer(text: &str) -> Result<bool> {
    let (_, summary) = text.split_once("<summary>").context("a <details> has no <summary>")?;
    let first_word = summary.split(|c: char| !c.is_alphabetic()).next();
    Ok(matches!(first_word, Some("Answer" | "Hint")))
}

fn mark_code(page: &Page, code: &Range<usize>) -> [Edit; 2] {
    // In a list or a quotation, each new line must start as the block's first line does.
    let margin = page.text()[..code.start].rsplit('\n').next().unwrap_or_default();
    [
        (code.start..code.start, format!("{START}\n{margin}\n{margin}")),
        (code.end..code.end, format!("\n{margin}{END}\n{margin}")),
    ]
}
