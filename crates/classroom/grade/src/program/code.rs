//! Source text in the languages that look like C.

use lazy_regex::bytes_regex_replace_all;

/// The text with blanks in place of its comments, strings and characters, so that a search finds
/// only code. Everything keeps its place.
pub fn code_of(text: &[u8]) -> Vec<u8> {
    let blanked = bytes_regex_replace_all!(
        r#"(?xs-u) //[^\n]* | /\*.*?\*/ | """.*?""" | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])'"#,
        text,
        |found: &[u8]| vec![b' '; found.len()]
    );
    blanked.into_owned()
}
