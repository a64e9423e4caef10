//! What starts with a digit: a whole number, a fraction or a time of day.

use std::sync::LazyLock;

use regex::Regex;

use super::{Kind, Label};
use crate::lazy_regex;

/// The length of the token that a text starts with, and its label if it is a whole number.
pub fn read(text: &str, follows_comma: bool) -> (usize, Option<Label>) {
    let whole = digits(text);
    if let Some(length) = clock(text, whole) {
        return (length, None);
    }
    let whole = if follows_comma { whole } else { with_thousands(text, whole) };
    let ending = float_ending(&text[whole..]);
    if let (0, Some(fraction @ 1..)) = (ending, text[whole..].strip_prefix('.').map(digits)) {
        let after_unit =
            text[whole + 1 + fraction..].trim_start_matches(|c: char| c.is_ascii_lowercase());
        return (text.len() - after_unit.len(), None);
    }
    let add = |value: u32, digit| value.saturating_mul(10).saturating_add(digit);
    let value = text[..whole].chars().filter_map(digit).fold(0, add);
    (whole + ending, Some(Label { kind: Kind::Number, value }))
}

/// The length of the digits that a text starts with.
pub fn digits(text: &str) -> usize {
    text.find(|c| digit(c).is_none()).unwrap_or(text.len())
}

/// The value of a decimal digit, in the scripts that programs print.
pub fn digit(character: char) -> Option<u32> {
    if character.is_ascii() {
        return character.to_digit(10);
    }
    let zeros = ['\u{660}', '\u{6f0}', '\u{966}', '\u{9e6}', '\u{e50}', '\u{ff10}'];
    zeros.into_iter().map(|zero| u32::from(character).wrapping_sub(zero.into())).find(|&d| d < 10)
}

/// The length of the time of day that a text starts with, as in a log: `9:05:02,117`.
fn clock(text: &str, hour_digits: usize) -> Option<usize> {
    static CLOCK: LazyLock<Regex> =
        lazy_regex!(r"^[0-9]{1,2}:[0-5][0-9]:[0-5][0-9](?:[.,][0-9]{3,})?");
    text[hour_digits..].starts_with(':').then(|| CLOCK.find(text))?.map(|time| time.len())
}

/// The length of a number such as `1,023`, unless more commas show that these are cells of CSV.
fn with_thousands(text: &str, digits: usize) -> usize {
    let mut length = digits;
    while let [b',', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..] = text.as_bytes()[length..] {
        length += ",000".len();
    }
    let goes_on =
        text[length..].trim_start_matches(',').starts_with(|c: char| c.is_ascii_alphanumeric());
    if digits > 3 || goes_on { digits } else { length }
}

/// The length of what follows a whole number that is printed as a float: `.0`, `.000e+00`.
fn float_ending(text: &str) -> usize {
    let rest = text.strip_prefix(".0").map_or(text, |rest| rest.trim_start_matches('0'));
    let zeros = text.len() - rest.len();
    match rest.as_bytes() {
        [b'e' | b'E', b'+', b'0', b'0', ..] => zeros + "e+00".len(),
        [next, ..] if next.is_ascii_alphanumeric() => 0,
        _ if zeros == ".0".len() => zeros,
        _ => 0,
    }
}
