//! A picture becomes a figure with a caption, and with its narrow form for phones if it has one.
//!
//! The caption is the paragraph in italics below the picture, or else the picture's description.

use std::ops::Range;

use anyhow::Result;
use pulldown_cmark::{Event, Tag, TagEnd};

use crate::links::Links;
use crate::page::{Edit, Page, escape};

const END: &str = "\n\n</figcaption></figure>\n";

pub fn frame(page: &Page, links: &mut Links) -> Result<Vec<Edit>> {
    let mut edits = Vec::new();
    for (index, (event, range)) in page.events().iter().enumerate() {
        let Event::Start(Tag::Image { dest_url, .. }) = event else { continue };
        let picture = &page.text()[range.clone()];
        let description = &picture["![".len()..picture.rfind("](").unwrap_or(picture.len())];
        let mut image = |class: &str, file: &str| -> Result<String> {
            let (address, alt) = (links.address(page, file)?, escape(description, "\"&<\n"));
            Ok(format!("<img class=\"{class}\" src=\"{address}\" alt=\"{alt}\">"))
        };
        let narrow = dest_url.replace(".svg", "-narrow.svg");
        let images = if narrow != **dest_url && page.file().with_file_name(&narrow).exists() {
            image("wide", dest_url)? + &image("narrow", &narrow)?
        } else {
            image("", dest_url)?
        };
        let start = format!("<figure>{images}<figcaption>");
        if let Some(caption) = italics_below(page, index) {
            edits.extend([(range.clone(), start), (caption.end..caption.end, END.to_owned())]);
        } else {
            edits.push((range.clone(), format!("{start}\n\n{description}{END}")));
        }
    }
    Ok(edits)
}

/// The paragraph after the one that holds an event, if all of it is in italics.
fn italics_below(page: &Page, index: usize) -> Option<Range<usize>> {
    let events = &page.events()[index..];
    let end = events.iter().position(|(event, _)| *event == Event::End(TagEnd::Paragraph))?;
    match &events[end + 1..] {
        [(Event::Start(Tag::Paragraph), all), (Event::Start(Tag::Emphasis), italics), ..] => {
            (page.text()[all.clone()].trim_end().len() == italics.len()).then(|| italics.clone())
        }
        _ => None,
    }
}
