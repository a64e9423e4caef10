//! Which peg each label means.

use std::collections::BTreeSet;

use hanoi_notation::{Format, Names};
use lazy_regex::regex_captures;

use super::pattern::{number_at, starts_alike};
use super::words::{self, ALPHABETS, INITIALS, PEG_WORDS, PegWord};
use super::{Setting, Unreadable};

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

    /// Every way to understand the labels that some moves use, the usual one first.
    pub fn explaining(labels: &[&str], setting: &Setting) -> Result<Vec<Self>, Unreadable> {
        let explains = |pegs: &Self| labels.iter().all(|label| pegs.is_label(label));
        if let Some(given) = setting.given.clone().filter(explains) {
            return Ok(vec![given]);
        }
        let numbers: Option<Vec<usize>> = labels.iter().map(|label| label.parse().ok()).collect();
        let mut ways =
            numbers.map_or_else(|| lettered(labels, setting), |all| numbered(&all, setting.pegs));
        ways.extend(worded(labels, setting));
        ways.retain(explains);
        let distinct = Vec::from_iter(BTreeSet::from_iter(labels.iter().copied()));
        if ways.is_empty() { Err(Unreadable::UnknownNames(distinct.join(", "))) } else { Ok(ways) }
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

/// A stray 0 is a mistake. Where pegs count from 0, it is common, unless that peg is never needed.
fn numbered(numbers: &[usize], pegs: usize) -> Vec<Pegs> {
    let count = |number| numbers.iter().filter(|&&seen| seen == number).count();
    let firsts: &[u32] = match (count(0), count(pegs)) {
        _ if numbers.len() > 2 && numbers.iter().all(|&number| number > pegs) => &[],
        (0, 0) => &[1, 0],
        (zeros, lasts) if zeros >= lasts => &[0],
        _ => &[1],
    };
    firsts.iter().map(|&first| Pegs::Numbers { first }).collect()
}

fn lettered(labels: &[&str], setting: &Setting) -> Vec<Pegs> {
    let pegs = setting.pegs;
    // A user's pattern may leave a noun on the label, as in `T1` and `pegA`.
    let noun = regex_captures!("^(.+)(?:[0-9]|[a-z])$", labels[0]).map_or("", |(_, noun)| noun);
    let series = |labels: Vec<String>| Pegs::labelled(labels.into_iter().zip(1..));
    let counting =
        |from: char, count| series((from..).take(count).map(|c| format!("{noun}{c}")).collect());
    let capitals = |set: &str| Vec::from_iter(set.split(' ').map(str::to_uppercase));

    let sets = ALPHABETS.map(capitals).into_iter().filter(|set| set.len() >= pegs);
    let mut ways = Vec::from_iter(sets.map(|set| series(set[..pegs].to_vec())));
    if let [Some(start), Some(spare), Some(goal)] = setting.roles {
        let by_role = |set| Pegs::labelled(capitals(set).into_iter().zip([start, spare, goal]));
        ways.extend(labels.contains(&"s").then(|| INITIALS.map(by_role)).into_iter().flatten());
    }
    // A slip of the program may go a little past the last peg: to D, E or F, but not to X.
    ways.extend([counting('A', pegs + 3), counting('1', pegs), counting('0', pegs)]);
    ways
}

fn worded(labels: &[&str], setting: &Setting) -> Option<Pegs> {
    let meaning = |label: &str| {
        let as_parameter =
            [(PegWord::Start, "from"), (PegWord::Spare, "using with"), (PegWord::Goal, "to")];
        words::look_up(&PEG_WORDS, label).or(words::look_up(&as_parameter, label))
    };
    let has_roles = labels.iter().any(|label| meaning(label) == Some(PegWord::Start));
    let [start, spare, goal] = setting.roles;
    let peg = |label| match meaning(label)? {
        PegWord::Numbered(number) => Some(number as u32),
        PegWord::Middle if has_roles => spare,
        PegWord::Middle => (setting.pegs == 3).then_some(2),
        PegWord::Last => Some(setting.pegs as u32),
        PegWord::Start => start,
        PegWord::Spare => spare,
        PegWord::Goal => goal,
    };
    let distinct = BTreeSet::from_iter(labels.iter().copied());
    let pegs: Vec<u32> = distinct.iter().map(|label| peg(label)).collect::<Option<_>>()?;
    // Two words for one peg, such as "left" and "source", would be two pegs to their author.
    let are_distinct = BTreeSet::from_iter(&pegs).len() == pegs.len();
    are_distinct.then(|| Pegs::labelled(distinct.into_iter().map(str::to_owned).zip(pegs)))
}
