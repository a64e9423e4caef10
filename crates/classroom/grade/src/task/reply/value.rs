//! The numbers and pegs in a text.

use hanoi_core::Peg;
use lazy_regex::{regex, regex_is_match};

/// How many values at the start and at the end of an output are looked at.
const IN_SIGHT: usize = 16;

/// A number or a peg's letter, as it was printed.
#[derive(Clone, Copy, Debug)]
pub struct Value<'a> {
    pub text: &'a str,
    /// Nothing if it is not whole.
    pub number: Option<i128>,
    /// What the words before it say that it is.
    pub role: Option<Role>,
    /// Whether it stands with words in brackets, as in "(3 disks)".
    pub is_an_aside: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Code,
    Disk,
    From,
    To,
}

/// The values in a text. Letters count only where pegs are expected, and times never do.
pub fn values(text: &str, has_pegs: bool) -> Vec<Value<'_>> {
    let value = regex!(
        r"(?x) (?:\B[-−])?
            (?: [0-9]{1,3} (?:,[0-9]{3})+ \b | [0-9]+ (?:\.[0-9]+)? (?:[eE][-+]?[0-9]+)? )
        | (?-u:\b[ABC]\b)"
    );
    let is_a_time =
        |rest: &str| regex_is_match!(r"(?i)^ ?([mnuµ]?s\b|(milli)?se[cgk]|years?\b)", rest);
    let asides = regex!(r"\([^()]*\p{Ll}{2}[^()]*\)").find_iter(text);
    let asides = Vec::from_iter(asides.take(IN_SIGHT).map(|aside| aside.range()));

    let (mut values, mut end) = (Vec::new(), 0);
    for found in value.find_iter(text) {
        let before = &text[std::mem::replace(&mut end, found.end())..found.start()];
        if (has_pegs || !found.as_str().starts_with(char::is_alphabetic))
            && !is_a_time(&text[end..])
        {
            let is_an_aside = asides.iter().any(|aside| aside.contains(&found.start()));
            values.push((found.as_str(), before, is_an_aside));
        }
    }
    if values.len() > 2 * IN_SIGHT {
        values.drain(IN_SIGHT..values.len() - IN_SIGHT);
    }
    let value = |(text, before, is_an_aside)| Value {
        text,
        number: number(text),
        role: role(before),
        is_an_aside,
    };
    values.into_iter().map(value).collect()
}

pub fn number(text: &str) -> Option<i128> {
    let plain = text.replace(',', "").replace('−', "-");
    let peg = || Some(plain.parse::<Peg>().ok()?.number() as i128);
    let float = || plain.parse::<f64>().ok().filter(|x| x.fract() == 0.0).map(|x| x as i128);
    let whole = plain.split_once('.').filter(|(_, rest)| rest.bytes().all(|digit| digit == b'0'));
    whole.map_or(&plain[..], |(whole, _)| whole).parse().ok().or_else(peg).or_else(float)
}

/// The role that the last telling word of a text gives to the value after it.
fn role(before: &str) -> Option<Role> {
    let mut words = before.rsplit(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.by_ref().take(3).find_map(|word| match &*word.to_lowercase() {
        "code" | "gray" | "grey" => Some(Role::Code),
        "disk" | "disc" | "ring" => Some(Role::Disk),
        "from" | "source" => Some(Role::From),
        "to" | "onto" | "target" | "destination" => Some(Role::To),
        _ => None,
    })
}
