//! The labels of the pegs, and how to find one in a text.

use hanoi_notation::{Format, Names};

use super::text::{number_at, starts_alike};

/// How the pegs are labelled.
#[derive(Clone, Debug, PartialEq)]
pub enum Pegs {
    Numbers {
        first: u32,
    },
    /// Each label with the number of its peg, the longest label first.
    Labels(Vec<(String, u32)>),
}

impl Pegs {
    pub fn labelled(labels: impl IntoIterator<Item = (String, u32)>) -> Self {
        let mut labels = Vec::from_iter(labels);
        labels.sort_by_key(|(label, _)| std::cmp::Reverse(label.len()));
        Self::Labels(labels)
    }

    /// The user's names, also as CSV and JSON would quote them.
    pub fn given(names: &Names) -> Self {
        let [csv, json] = [Format::Csv, Format::Jsonl].map(|format| format.quote(names));
        let json =
            Vec::from_iter(json.given().iter().map(|name| name[1..name.len() - 1].to_owned()));
        let spellings = [names.given(), csv.given(), &json];
        Self::labelled(spellings.iter().flat_map(|names| names.iter().cloned().zip(1..)))
    }

    /// The peg whose label begins a text, and the length of the label.
    #[inline(always)]
    pub fn peg_at(&self, text: &[u8]) -> Option<(u32, usize)> {
        match self {
            Self::Numbers { first } => {
                number_at(text).map(|(number, length)| (number + 1 - first, length))
            }
            Self::Labels(labels) => label_at(text, labels),
        }
    }

    pub fn is_label(&self, word: &str) -> bool {
        self.peg_at(word.as_bytes()).is_some_and(|(_, length)| length == word.len())
    }

    /// The length of a label that stands at this place as a word of its own, and is no number.
    pub fn word_at(&self, text: &[u8], at: usize) -> Option<usize> {
        let (_, length) = self.peg_at(&text[at..])?;
        let is_cut = text.get(at + length).is_some_and(u8::is_ascii_lowercase);
        (!is_cut && !text[at..at + length].iter().all(u8::is_ascii_digit)).then_some(length)
    }

    /// The labels of the pegs, from left to right.
    pub fn names(&self, pegs: usize) -> Vec<String> {
        let name = |peg: u32| match self {
            Self::Numbers { first } => (peg - 1 + first).to_string(),
            Self::Labels(labels) => {
                let label = labels.iter().rfind(|label| label.1 == peg);
                label.map_or("–".to_owned(), |(label, _)| label.clone())
            }
        };
        (1..=pegs as u32).map(name).collect()
    }
}

fn label_at(text: &[u8], labels: &[(String, u32)]) -> Option<(u32, usize)> {
    let first = text.first().filter(|&&first| first != b' ')?;
    for (label, peg) in labels.iter().filter(|(label, _)| label.as_bytes()[0] == *first) {
        if label.len() == 1 || text.starts_with(label.as_bytes()) {
            return Some((*peg, label.len()));
        }
    }
    let may_differ =
        |label: &str| !first.is_ascii() || first.eq_ignore_ascii_case(&label.as_bytes()[0]);
    let mut labels = labels.iter().filter(|(label, _)| may_differ(label));
    labels.find_map(|(label, peg)| Some((*peg, starts_alike(text, label.as_bytes())?)))
}
