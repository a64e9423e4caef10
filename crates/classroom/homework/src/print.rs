//! All the sheets as one document, which a browser prints with a page for each student.

use pulldown_cmark::{Event, Options, Parser, html};

/// `sheets` are in Markdown.
pub fn one_document(sheets: &[String]) -> String {
    let mut body = String::new();
    for sheet in sheets {
        // HTML in a student's name is shown as text, so that the browser does not run it.
        let events = Parser::new_ext(sheet, Options::ENABLE_TABLES).map(|event| match event {
            Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
            event => event,
        });
        body += "<article>\n";
        html::push_html(&mut body, events);
        body += "</article>\n";
    }
    include_str!("print.html").replace("{sheets}", &body)
}
