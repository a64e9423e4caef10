//! The room that a text needs.

use unicode_width::UnicodeWidthChar;

/// The size of all text.
pub const FONT: f64 = 20.0;
/// The height of a line.
pub const LINE: f64 = 28.0;
/// These fonts have the same widths, and nearly every system has one of them.
pub const FAMILY: &str = "Arial, 'Liberation Sans', Helvetica, sans-serif";

/// About how wide a text is. Only the browser knows the font, so the estimate is generous.
pub fn width(text: &str) -> f64 {
    let ems = |character: char| match character {
        ' ' | '\u{a0}' | '.' | ',' | ':' | ';' | 'i' | 'j' | 'l' | 'f' | 't' => 0.3,
        'M' | 'W' | 'm' | 'w' | '@' | '%' | '→' => 1.0,
        'A'..='F' => 0.72,
        'G'..='Z' | '&' => 0.78,
        _ if character.is_ascii() => 0.58,
        _ if character.is_uppercase() => 1.0,
        _ => 0.8 * character.width().unwrap_or(0) as f64,
    };
    FONT * text.chars().map(ems).sum::<f64>()
}

/// The width of the widest text.
pub fn widest(texts: impl IntoIterator<Item: AsRef<str>>) -> f64 {
    texts.into_iter().map(|text| width(text.as_ref())).fold(0.0, f64::max)
}

/// A text broken into lines that fit in `room`.
pub fn wrap(text: &str, room: f64) -> Vec<String> {
    // textwrap counts letters, which differ in width, so try ever shorter lines.
    let mut attempts = (1..=text.len().min(120)).rev().map(|letters| textwrap::wrap(text, letters));
    let lines = attempts.find(|lines| widest(lines) <= room).unwrap_or_default();
    lines.into_iter().map(String::from).collect()
}
