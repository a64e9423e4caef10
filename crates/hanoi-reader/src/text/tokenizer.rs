use std::sync::LazyLock;

use foldhash::HashMap;

use super::number::{self, digit, digits};
use super::{Kind, Label, Token, words};
use crate::{Setting, Unreadable, limits};

/// Splits lines into tokens. Letters part from digits (`Pole3`), and capitals from the word that
/// they are glued to (`pegA`, `AC`).
#[derive(Clone, Debug)]
pub struct Tokenizer {
    pegs: usize,
    /// Each name as it may be spelled, with the place of its peg.
    names: Vec<(u32, String)>,
    ignores_case: bool,
}

impl Tokenizer {
    /// A tokenizer for which each of these names is one token.
    pub fn new(setting: &Setting, names: &[String]) -> Self {
        let clash = |a: &String| names.iter().filter(|b| a.eq_ignore_ascii_case(b)).count() > 1;
        let spellings = |(peg, name): (u32, &String)| {
            let (in_csv, in_json) = (name.replace('"', "\"\""), name.replace('\\', r"\\"));
            [name.clone(), in_csv, in_json.replace('"', "\\\"")].map(|spelling| (peg, spelling))
        };
        let mut spelled: Vec<_> = (0..).zip(names).flat_map(spellings).collect();
        spelled.dedup();
        Self { pegs: setting.pegs, names: spelled, ignores_case: !names.iter().any(clash) }
    }

    pub fn split<'a>(&self, number: u64, line: &'a str) -> Result<Vec<Token<'a>>, Unreadable> {
        let (mut tokens, mut at, mut gap, mut depth) = (Vec::with_capacity(16), 0, 0, 0_usize);
        while let Some(first) = line[at..].chars().next() {
            let Some((length, label)) = self.name(line, at).or_else(|| self.token(line, at)) else {
                depth = (depth + usize::from("[({".contains(first)))
                    .saturating_sub("])}".contains(first).into());
                if depth > limits::NESTING {
                    return Err(Unreadable::DeepNesting(number));
                }
                at += first.len_utf8();
                continue;
            };
            if length > limits::TOKEN {
                return Err(Unreadable::LongToken(number));
            }
            let before = &line[gap..at];
            tokens.extend(arrow(before).map(|arrow| Token::new(arrow, "", gap, None)));
            let text = &line[at..at + length];
            let mut token = Token::new(text, before, at, label);
            if label.is_none() && (digit(first).is_some() || first == '\u{fffd}') {
                token.symbol = u64::MAX; // Fractions, times and undecoded text have one shape.
            }
            tokens.push(token);
            at += length;
            gap = at;
        }
        Ok(tokens)
    }

    /// The longest given name that stands here, and not inside a word.
    fn name(&self, line: &str, at: usize) -> Option<(usize, Option<Label>)> {
        let stands_here = |name: &String| {
            line.get(at..at + name.len()).is_some_and(|text| {
                let ends = name.chars().last().zip(line[at + name.len()..].chars().next());
                let goes_on = ends.is_some_and(|(last, next)| {
                    in_word(last) && in_word(next) && !next.is_uppercase()
                        || digit(last).and(digit(next)).is_some()
                });
                !goes_on
                    && (text == name
                        || self.ignores_case && text.to_lowercase() == name.to_lowercase())
            })
        };
        let names = self.names.iter().filter(|(_, name)| stands_here(name));
        let &(value, ref name) = names.max_by_key(|(_, name)| name.len())?;
        Some((name.len(), Some(Label { kind: Kind::Name, value })))
    }

    /// The length and the label of the token that starts here, if one does.
    fn token(&self, line: &str, at: usize) -> Option<(usize, Option<Label>)> {
        let rest = &line[at..];
        let run = |text: &str, of: fn(char) -> bool| text.find(|c| !of(c)).unwrap_or(text.len());
        let first = rest.chars().next()?;

        if digit(first).is_some() {
            Some(number::read(rest, line[..at].ends_with(',')))
        } else if first == '-' && !line[..at].ends_with(|c: char| !" [(,".contains(c)) {
            Some(digits(&rest[1..])).filter(|&length| length > 0).map(|length| (length + 1, None))
        } else if first == '\u{fffd}' {
            Some((run(rest, |c| c == '\u{fffd}'), None))
        } else if in_word(first) {
            let word = self.first_part(&rest[..run(rest, in_word)]);
            Some((word.len(), label(word)))
        } else {
            first.is_alphabetic().then(|| (first.len_utf8(), label(&rest[..first.len_utf8()])))
        }
    }

    /// The first word in a run of letters: `peg` in `pegA`, `C` in `CMove`, `A` in `AC`.
    fn first_part<'a>(&self, letters: &'a str) -> &'a str {
        let is_peg = |byte: &u8| (b'A'..b'A' + self.pegs.min(4) as u8).contains(byte);
        let bytes = letters.as_bytes();
        let starts_anew = |&i: &usize| match bytes[i - 1..] {
            [a, b, ..] if a.is_ascii_lowercase() => b.is_ascii_uppercase(),
            [a, b, c, ..] => {
                a.is_ascii_uppercase() && b.is_ascii_uppercase() && c.is_ascii_lowercase()
            }
            _ => bytes.len() == 2 && bytes.iter().all(is_peg),
        };
        &letters[..(1..bytes.len()).find(starts_anew).unwrap_or(bytes.len())]
    }
}

/// Whether a character belongs to a script that puts blanks between words. In the others, each
/// character is a token.
fn in_word(character: char) -> bool {
    character.is_alphabetic() && !matches!(character, '\u{e00}'..='\u{eff}' | '\u{2e80}'..)
}

fn label(word: &str) -> Option<Label> {
    static PEG_WORDS: LazyLock<HashMap<&str, u32>> = LazyLock::new(|| {
        let synonyms = |(value, (_, words)): (u32, (_, &'static str))| {
            words.split(' ').map(move |word| (word, value))
        };
        (0..).zip(words::PEGS).flat_map(synonyms).collect()
    });
    let mut letters = word.chars();
    if let (Some(letter), None) = (letters.next(), letters.next()) {
        let offset = |a: char| u32::from(letter).wrapping_sub(a.into());
        let value = ['A', 'a', 'Ａ', 'ａ'].into_iter().map(offset).find(|&value| value < 26)?;
        return Some(Label { kind: Kind::Letter, value });
    }
    let mut lower = [0; 12];
    let lower = lower.get_mut(..word.len())?;
    lower.copy_from_slice(word.as_bytes());
    lower.make_ascii_lowercase();
    Some(Label { kind: Kind::Word, value: *PEG_WORDS.get(str::from_utf8(lower).ok()?)? })
}

fn arrow(punctuation: &str) -> Option<&'static str> {
    if punctuation.len() == 1 && punctuation != ">" {
        None
    } else if punctuation.contains(['>', '→', '⇒', '⟶', '➔', '➜', '➡', '＞', '»']) {
        Some(words::RIGHT_ARROW)
    } else {
        ["<-", "<=", "←", "⇐"]
            .iter()
            .any(|arrow| punctuation.contains(arrow))
            .then_some(words::LEFT_ARROW)
    }
}
