//! How a program writes its moves. A long output shows it, and a short one can then be read by it.

use bstr::ByteSlice;
use regex::bytes::Regex;

use super::Setting;
use super::input::ITEM_END;
use super::pattern::Pattern;
use super::pegs::Pegs;
use super::positions::{Notation, Positions};
use super::reading::{Placement, Reading};
use super::sample::{Form, Sample};

#[derive(Clone)]
pub enum Style {
    Moves {
        reading: Reading,
        /// The text before the first move.
        preamble: Vec<u8>,
        is_a_list: bool,
    },
    Positions(Notation),
}

impl Style {
    pub fn of(reading: &Reading, sample: &Sample) -> Self {
        Self::Moves {
            reading: reading.clone(),
            preamble: sample.text[..reading.start].to_vec(),
            is_a_list: sample.text.contains(&ITEM_END),
        }
    }

    /// One wording, with pegs and disks counted from 1.
    pub fn exactly(pattern: Pattern, setting: &Setting) -> Self {
        let pegs = Pegs::Numbers { first: 1 };
        let reading = Reading::new(vec![pattern], Placement::Anywhere, pegs, 0, setting);
        Self::Moves { reading, preamble: Vec::new(), is_a_list: false }
    }

    /// Whether a whole line comes before the first move.
    pub fn has_a_title(&self) -> bool {
        matches!(self, Self::Moves { preamble, .. } if preamble.contains(&b'\n'))
    }

    /// The form of a sample that has this style.
    pub fn form<'a>(&self, sample: &Sample<'a>) -> Form<'a> {
        match self {
            Self::Positions(notation) => Form::Positions(Positions::new(notation, sample.setting)),
            Self::Moves { reading, preamble, is_a_list } => {
                let mut reading = reading.clone();
                reading.start = preamble_length(preamble, sample.text);
                // A list of one move is not known for a list, so its brackets are still there.
                if *is_a_list && !sample.text.contains(&ITEM_END) {
                    reading.placement = Placement::Anywhere;
                }
                Form::Moves(reading, Vec::new())
            }
        }
    }
}

/// How much of a text is a known preamble, which may now hold other numbers, "disk" for "disks",
/// and other lines before its last.
fn preamble_length(preamble: &[u8], text: &[u8]) -> usize {
    let length = |part: &[u8], lead: &str| {
        let part = regex::escape(&part.to_str_lossy()).replace(' ', r"\ +");
        let part = lazy_regex::regex_replace_all!(r"\d+(?:,\d{3})*", &part, r"[\d,]+");
        let part = lazy_regex::regex_replace_all!(r"(\pL\pL)s\b", &part, "${1}s?");
        Some(Regex::new(&format!(r"\A{lead}{part}")).ok()?.find(text)?.end())
    };
    let prompt = preamble.rsplit_str("\n").next().filter(|prompt| !prompt.trim().is_empty());
    length(preamble, "").or_else(|| length(prompt?, r"(?:.*\n)*?")).unwrap_or(0)
}
