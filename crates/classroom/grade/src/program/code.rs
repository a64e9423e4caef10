//! Source text in the languages that look like C.

use regex::bytes::{Captures, regex as bytes_regex};

/// The text with blanks in place of its comments, strings and characters, so that a search finds
/// only code. Everything keeps its place.
pub fn code_of(text: &[u8]) -> Vec<u8> {
    let not_code = bytes_regex!(
        r#"(?xs-u) //[^\r\n]* | /\*.*?\*/ | """.*?""" | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])'"#
    );
    not_code.replace_all(text, |found: &Captures| vec![b' '; found[0].len()]).into_owned()
}
