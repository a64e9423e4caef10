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

/// How far past the last peg's letter a slip of the program may go: to D, E or F, not to X.
const SLIP: u32 = 2;

/// The value of each peg's label from left to right, if the input has one for it.
type Order = Vec<Option<u32>>;

/// The order of the pegs, and their names for people.
type Naming = (Option<Order>, Vec<String>);

#[derive(Clone, Debug)]
pub struct Numbering {
    pub kind: Kind,
    /// None if the labels simply count up.
    order: Option<Order>,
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
        let first = first_peg(kind, &values, setting);
        let (order, names) = match kind {
            _ if given.first().is_some_and(|name| name.kind == kind) => {
                let order = given.iter().map(|name| Some(name.value)).collect();
                (Some(order), setting.names.given().to_vec())
            }
            Kind::Number
                if moves.len() > 1 && values.iter().all(|&v| v as usize > setting.pegs) =>
            {
                return Err(unknown(&values, |value| value.to_string()));
            }
            Kind::Number | Kind::Name => {
                (None, (first..).take(setting.pegs).map(|peg| peg.to_string()).collect())
            }
            Kind::Letter => by_letters(&values, setting)?,
            Kind::Word => by_words(&values, setting)?,
        };
        let (first_disk, pegs) = (first_disk(moves), setting.pegs as u32);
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
            Some(order) => {
                (1..).zip(order).find(|(_, value)| **value == Some(label.value)).map(|(peg, _)| peg)
            }
            None => Some(label.value.saturating_add(1) - self.first),
        }
    }
}

fn count(values: &[u32], value: u32) -> usize {
    values.iter().filter(|&&seen| seen == value).count()
}

/// A stray 0 is a mistake. Where pegs count from 0, it is common.
fn first_peg(kind: Kind, values: &[u32], setting: &Setting) -> u32 {
    let zeros = count(values, 0);
    u32::from(kind == Kind::Number && (zeros == 0 || zeros < count(values, setting.pegs as u32)))
}

/// Where disks count from 0, that disk makes a good part of the moves.
fn first_disk(moves: &[Said]) -> u32 {
    let disks = Vec::from_iter(moves.iter().filter_map(|said| said.disk));
    let (zeros, ones) = (count(&disks, 0), count(&disks, 1));
    // With more pegs, the second disk may move twice as often as the first.
    let is_common = if zeros > 1 { 2 * zeros >= ones } else { 2 * zeros > ones };
    u32::from(!is_common)
}

fn by_letters(values: &[u32], setting: &Setting) -> Result<Naming, Unreadable> {
    let letter = |value: u32| char::from(b'A' + value as u8).to_string();
    if let Some(letters) = other_letters(values, setting) {
        let order = letters.iter().copied().map(Some).collect();
        return Ok((Some(order), letters.into_iter().map(letter).collect()));
    }
    let pegs = setting.pegs as u32;
    let most_are_pegs = 2 * values.iter().filter(|&&value| value < pegs).count() >= values.len();
    let is_peg_or_slip = |&value: &u32| value <= pegs + SLIP || count(values, value) == 1;
    if most_are_pegs && values.iter().all(is_peg_or_slip) {
        Ok((None, (0..pegs).map(letter).collect()))
    } else {
        Err(unknown(values, letter))
    }
}

fn by_words(values: &[u32], setting: &Setting) -> Result<Naming, Unreadable> {
    let word = |value: u32| PEGS[value as usize].1.split(' ').next().unwrap_or_default().to_owned();
    let order = meanings(values, setting).ok_or(Unreadable::UnclearNames)?;
    let names = order.iter().map(|value| value.map_or("–".into(), word)).collect();
    Ok((Some(order), names))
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

/// For each peg, the word that is used for it, unless some word means no single peg.
fn meanings(values: &[u32], setting: &Setting) -> Option<Order> {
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
    let mut order = vec![None; setting.pegs];
    for value in (0..PEGS.len() as u32).filter(|value| values.contains(value)) {
        // Two words for one peg, such as "left" and "source", would be two pegs to their author.
        if order[peg(value)?.index()].replace(value).is_some() {
            return None;
        }
    }
    Some(order)
}
