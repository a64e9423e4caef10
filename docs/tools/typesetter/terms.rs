//! Marks the terms that the course defines, so that the search can put their sections first.
//!
//! A term is in bold where it is defined. `style/search.js` reads it from between two hidden signs.

use pulldown_cmark::{Event, Tag, TagEnd};

use crate::page::{Edit, Page};

pub fn mark(page: &Page) -> Vec<Edit> {
    let mut edits = Vec::new();
    for three in page.events().windows(3) {
        if let [
            (Event::Start(Tag::Strong), _),
            (Event::Text(words), _),
            (Event::End(TagEnd::Strong), bold),
        ] = three
            && words.chars().all(|c| c.is_alphabetic() || " -–".contains(c))
            && words.chars().any(char::is_lowercase)
        {
            edits.push((bold.end..bold.end, format!("<span hidden>⟪{words}⟫</span>")));
        }
    }
    edits
}
