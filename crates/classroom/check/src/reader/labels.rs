//! Works out which peg each label means.

use std::collections::BTreeSet;

use regex::regex;

use super::error::Unreadable;
use super::pegs::Pegs;
use super::setting::Setting;
use super::words::{self, ALPHABETS, INITIALS, PEG_WORDS, PegWord};

/// Every way to understand the labels that some moves use, the usual one first.
pub fn meanings(labels: &[&str], setting: &Setting) -> Result<Vec<Pegs>, Unreadable> {
    let explains = |pegs: &Pegs| labels.iter().all(|label| pegs.is_label(label));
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

/// One 0 among many 3s is a mistake. If neither appears, the pegs may count from 1 or from 0.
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
    let noun = regex!("^(.+)(?:[0-9]|[a-z])$")
        .captures(labels[0])
        .map_or("", |found| found.extract::<1>().1[0]);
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
