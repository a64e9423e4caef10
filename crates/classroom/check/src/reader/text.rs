//! Small searches in a text, which need not be UTF-8.

use bstr::ByteSlice;

use super::input::Ending;

/// The words and numbers of a text, in lower case. This is rougher than tokenising, and quicker.
pub fn words_of(text: &[u8]) -> impl Iterator<Item = String> {
    text.fields_with(|c| !c.is_alphanumeric()).map(|word| word.to_str_lossy().to_lowercase())
}

/// The number with which a text begins, and its length. One that is far too large is cut short.
#[inline]
pub fn number_at(text: &[u8]) -> Option<(u32, usize)> {
    let (mut number, mut length) = (0, 0);
    while let Some(digit @ b'0'..=b'9') = text.get(length) {
        number = 10 * u32::min(number, 99_999_999) + u32::from(digit - b'0');
        length += 1;
    }
    (length > 0).then_some((number, length))
}

/// The length of the start of a text, if it is `start` in another case or with other blanks.
#[cold]
pub fn starts_alike(text: &[u8], start: &[u8]) -> Option<usize> {
    let is_blank = |c: char| c.is_whitespace() && c != '\n' && c != '\r';
    if start.trim_ascii().is_empty() {
        let blanks = text.iter().take_while(|byte| b" \t".contains(byte)).count();
        return (blanks > 0).then_some(blanks);
    }
    let (mut found, mut length) = (text.char_indices().filter(|&(_, _, c)| !is_blank(c)), 0);
    for wanted in start.chars().filter(|&c| !is_blank(c)) {
        (_, length, _) =
            found.next().filter(|(_, _, c)| c.to_lowercase().eq(wanted.to_lowercase()))?;
    }
    Some(length)
}

/// The length of a text up to the first place outside brackets and quotes where `ends` holds for
/// the bytes before and after.
pub fn enclosed(text: &[u8], ends: impl Fn(u8, u8) -> bool) -> usize {
    let (mut depth, mut is_quoted, mut previous) = (0, false, b' ');
    for (at, &byte) in text.iter().enumerate() {
        if Ending::at(&text[at..]).is_some() || depth <= 0 && !is_quoted && ends(previous, byte) {
            return at;
        }
        depth += i32::from(b"[({".contains(&byte)) - i32::from(b"])}".contains(&byte));
        is_quoted ^= byte == b'"';
        previous = byte;
    }
    text.len()
}
