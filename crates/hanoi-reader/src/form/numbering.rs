//! Which peg each label means, and where the disks' numbers start.

use hanoi_core::Peg;

use super::sentence::Said;
use crate::text::words::{Meaning, PEGS};
use crate::text::{Kind, Label};
use crate::{Claim, Setting, Unreadable};

/// Letters other than A B C whose order is beyond doubt.
const ALPHABETS: [&str; 6] = ["wxyz", "xyz", "pqr", "pqrs", "lmr", "lcr"];

/// Initials of the start, the spare and the goal.
const INITIALS: [&str; 8] = ["sad", "shd", "std", "sid", "smd", "sat", "sht", "sae"];

#[derive(Clone, Debug)]
pub struct Numbering {
    pub kind: Kind,
    /// The value of each peg's label, from left to right, unless they simply count up.
    order: Option<Vec<Vec<u32>>>,
    /// The value of the first peg, if they count up.
    first: u32,
    first_disk: u32,
    pegs: u32,
    /// What the pegs are called, for people.
    pub names: String,
}

impl Numbering {
    /// `given` holds the label of each name that the user gave.
    pub fn new(moves: &[Said], given: &[Label], setting: &Setting) -> Result<Self, Unreadable> {
        let kind = moves.first().map_or(Kind::Number, |said| said.from.kind);
        let values: Vec<_> =
            moves.iter().flat_map(|said| [said.from.value, said.to.value]).collect();
        let count = |value| values.iter().filter(|&&seen| seen == value).count();
        let disks = |disk| moves.iter().filter(|said| said.disk == Some(disk)).count();
        let pegs = setting.pegs as u32;

        // A stray 0 is a mistake. Where things count from 0, it is common.
        let first = u32::from(kind == Kind::Number && (count(0) == 0 || count(0) < count(pegs)));
        let first_disk = u32::from(2 * disks(0) <= disks(1));
        let letter = |value: u32| char::from(b'A' + value as u8).to_string();
        let (order, names): (_, Vec<String>) = match kind {
            _ if given.first().is_some_and(|name| name.kind == kind) => (
                Some(given.iter().map(|name| vec![name.value]).collect()),
                setting.names.given().to_vec(),
            ),
            Kind::Number | Kind::Name => {
                (None, (first..first + pegs).map(|n| n.to_string()).collect())
            }
            Kind::Letter => match other_letters(&values, setting) {
                Some(order) => (
                    Some(order.iter().map(|&v| vec![v]).collect()),
                    order.into_iter().map(letter).collect(),
                ),
                None if 2 * values.iter().filter(|&&v| v < pegs).count() >= values.len()
                    && values.iter().all(|&v| v <= pegs + 2 || count(v) == 1) =>
                {
                    (None, (0..pegs).map(letter).collect())
                }
                None => return Err(unknown(&values, letter)),
            },
            Kind::Word => {
                let word = |value: u32| {
                    PEGS[value as usize].1.split(' ').next().unwrap_or_default().to_owned()
                };
                let order = meanings(&values, setting).ok_or_else(|| unknown(&values, word))?;
                let name = |values: &Vec<u32>| values.first().copied().map_or("–".into(), word);
                let names = order.iter().map(name).collect();
                (Some(order), names)
            }
        };
        Ok(Self { kind, order, first, first_disk, pegs, names: names.join(" ") })
    }

    pub fn disks_start_at_zero(&self) -> bool {
        self.first_disk == 0
    }

    /// The move with everything counted from 1, unless a label means nothing.
    pub fn claim(&self, said: Said, line: u64) -> Option<Claim> {
        let disk = said.disk.map(|disk| disk.saturating_add(1) - self.first_disk);
        Some(Claim { line, disk, from: self.peg(said.from)?, to: self.peg(said.to)? })
    }

    /// The two pegs of a move, if the puzzle has both and they differ.
    pub fn real_pegs(&self, said: Said) -> Option<[Peg; 2]> {
        let real = |label| Peg::new(self.peg(label).filter(|&peg| peg <= self.pegs)? as usize).ok();
        Some([real(said.from)?, real(said.to)?]).filter(|[from, to]| from != to)
    }

    fn peg(&self, label: Label) -> Option<u32> {
        match &self.order {
            _ if label.kind != self.kind => None,
            Some(order) => (1..)
                .zip(order)
                .find(|(_, values)| values.contains(&label.value))
                .map(|(peg, _)| peg),
            None => Some(label.value.saturating_add(1) - self.first),
        }
    }
}

fn unknown(values: &[u32], name: impl Fn(u32) -> String) -> Unreadable {
    let distinct = std::collections::BTreeSet::from_iter(values.iter().copied());
    Unreadable::UnknownNames(Vec::from_iter(distinct.into_iter().map(name)).join(", "))
}

/// The pegs that the start, the spare and the goal stand on, as far as the puzzle has them.
fn roles(setting: &Setting) -> [Option<Peg>; 3] {
    let (start, goal) = (setting.start, setting.goal);
    let mut spares =
        Peg::all().take(setting.pegs).filter(|&peg| Some(peg) != start && Some(peg) != goal);
    [start, spares.next().filter(|_| spares.next().is_none()), goal]
}

/// The letters of the pegs from left to right, if they are a known set other than A B C.
fn other_letters(values: &[u32], setting: &Setting) -> Option<Vec<u32>> {
    let covering = |set: &str| {
        let set = Vec::from_iter(set.bytes().map(|letter| u32::from(letter - b'a')));
        (set.len() == setting.pegs && values.iter().all(|value| set.contains(value))).then_some(set)
    };
    ALPHABETS.into_iter().find_map(covering).or_else(|| {
        let initials =
            INITIALS.into_iter().find_map(covering).filter(|set| values.contains(&set[0]))?;
        let initial =
            |peg| Some(initials[roles(setting).iter().position(|&role| role == Some(peg))?]);
        Peg::all().take(3).map(initial).collect()
    })
}

/// For each peg, the words that are used for it, unless one of them means no single peg.
fn meanings(values: &[u32], setting: &Setting) -> Option<Vec<Vec<u32>>> {
    let meaning = |value: u32| PEGS[value as usize].0;
    let has_roles =
        values.iter().any(|&value| matches!(meaning(value), Meaning::Start | Meaning::Goal));
    let [start, spare, goal] = roles(setting);
    let peg = |value| match meaning(value) {
        Meaning::Middle if has_roles => spare,
        Meaning::Middle => (setting.pegs == 3).then_some(Peg::B),
        Meaning::First => Some(Peg::A),
        Meaning::Second => Some(Peg::B),
        Meaning::Third => Some(Peg::C),
        Meaning::Last => Peg::new(setting.pegs).ok(),
        Meaning::Start => start,
        Meaning::Spare => spare,
        Meaning::Goal => goal,
    };
    let mut order = vec![Vec::new(); setting.pegs];
    for value in (0..PEGS.len() as u32).filter(|value| values.contains(value)) {
        order[peg(value)?.index()].push(value);
    }
    // Two words for one peg, such as "left" and "source", would be two pegs to their author.
    order.iter().all(|words| words.len() <= 1).then_some(order)
}
