//! `$…$` and `$$…$$` become MathML, which a browser typesets with no script and no network.

use anyhow::{Result, anyhow};
use pulldown_cmark::Event;
use pulldown_latex::config::DisplayMode;
use pulldown_latex::{Parser, ParserError, RenderConfig, Storage, push_mathml};

use crate::page::{Edit, Page, escape};

pub fn typeset(page: &Page) -> Result<Vec<Edit>> {
    let mut edits = Vec::new();
    for (event, range) in page.events() {
        match event {
            Event::DisplayMath(latex) => {
                edits.push((range.clone(), mathml(latex, DisplayMode::Block)?));
            }
            Event::InlineMath(latex) => {
                // A browser would break the line between a formula and the full stop after it.
                let rest = &page.text()[range.end..];
                let stops = &rest[..rest.find(|c| !".,:;?)".contains(c)).unwrap_or(rest.len())];
                let math = mathml(latex, DisplayMode::Inline)?;
                let html = format!("<span class=\"formula\">{math}{stops}</span>");
                edits.push((range.start..range.end + stops.len(), html));
            }
            _ => {}
        }
    }
    Ok(edits)
}

fn mathml(latex: &str, display_mode: DisplayMode) -> Result<String> {
    let storage = Storage::new();
    // Without this check, the library would print its error into the book and report success.
    let events: Result<Vec<_>, _> = Parser::new(latex, &storage).collect();
    let events = events.map_err(|error| anyhow!("cannot typeset ${latex}$: {error}"))?;
    let (mut html, config) = (String::new(), RenderConfig { display_mode, ..Default::default() });
    push_mathml(&mut html, events.into_iter().map(Ok::<_, ParserError>), config)?;
    // mdBook reads the result as Markdown once more.
    Ok(escape(&html, "*_[]|\\`~\n"))
}
