//! The cases that have one right answer.

use std::fmt;

use hanoi_core::{Move, Peg, Position, Route, steps};
use hanoi_solvers::{closed_form, gray};

use super::{Case, Task};

/// Steps at which a number outgrows a common type: a signed and an unsigned integer of 32 bits,
/// a floating-point number, and a signed integer of 64 bits.
const EDGES: [u64; 4] = [1 << 31, 1 << 32, 1 << 53, 1 << 63];

/// Bits with no pattern, to cut steps from.
const MIXED_BITS: u64 = 0xb504_f333_f9de_6484;

/// One input, for `n` disks or for step `k`.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each is named after its task")]
pub enum Question {
    Count { n: u8 },
    Gray { k: u64 },
    Move { n: u8, k: u64 },
    Position { n: u8, k: u64 },
    Step(Position),
}

/// What a program should print, or did.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// A peg is given by its number.
    Numbers(Vec<i128>),
    /// The answer in the task `position`.
    Position(Position),
}

impl Question {
    /// The cases of a task, from the smallest to the largest.
    pub fn all(task: Task) -> Vec<Self> {
        let towers = towers_and_steps().into_iter();
        match task {
            Task::Moves => Vec::new(),
            Task::Count => (0..=64).map(|n| Self::Count { n }).collect(),
            Task::Gray => {
                let steps = (1..=8).chain(towers.map(|(_, k)| k).filter(|&k| k > 0));
                sorted(steps).into_iter().map(|k| Self::Gray { k }).collect()
            }
            Task::Move => {
                towers.filter(|&(_, k)| k > 0).map(|(n, k)| Self::Move { n, k }).collect()
            }
            Task::Position => towers.map(|(n, k)| Self::Position { n, k }).collect(),
            Task::Step => {
                let on_the_way = towers.filter(|&(n, _)| n < 64).map(|(n, k)| position(n, k));
                let mut positions = Vec::from_iter(on_the_way.chain(positions_off_the_way()));
                positions.sort_by_key(Position::disks);
                positions.into_iter().map(Self::Step).collect()
            }
        }
    }

    /// Its input, and its size.
    pub fn case(&self) -> Case {
        let (input, disks, step) = match *self {
            Self::Count { n } => (n.to_string(), Some(n.into()), None),
            Self::Gray { k } => (k.to_string(), None, Some(k)),
            Self::Move { n, k } | Self::Position { n, k } => {
                (format!("{n} {k}"), Some(n.into()), Some(k))
            }
            Self::Step(ref position) => (letters(position), Some(position.disks()), step(position)),
        };
        Case { input, disks, step, moves: 0 }
    }

    /// The right answer.
    pub fn answer(&self) -> Answer {
        Answer::Numbers(match *self {
            Self::Count { n } => vec![steps(n).into()],
            Self::Gray { k } => vec![gray::plain::gray(k).into(), (k.trailing_zeros() + 1).into()],
            Self::Move { n, k } => {
                let next = move_at(n, k);
                vec![next.disk().into(), next.from().number() as i128, next.to().number() as i128]
            }
            Self::Position { n, k } => return Answer::Position(position(n, k)),
            Self::Step(ref position) => vec![step(position).map_or(-1, i128::from)],
        })
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Numbers(numbers) => Vec::from_iter(numbers.iter().map(i128::to_string)).join(" "),
            Self::Position(position) => letters(position),
        })
    }
}

/// Every step of the smallest towers, some of middling ones, and the steps around each edge for an
/// odd and an even number of disks.
fn towers_and_steps() -> Vec<(u8, u64)> {
    let small = (1..=3).flat_map(|n| (0..=steps(n)).map(move |k| (n, k)));
    let middling = [(4, 6), (4, 8), (4, 15), (5, 20), (8, 216), (9, 300)];
    let mixed = [20, 41, 56, 64].map(|n| (n, MIXED_BITS >> (64 - n)));
    let edges = EDGES.into_iter().flat_map(|edge| {
        let n = edge.ilog2() as u8 + 1;
        [(n, edge - 1), (n, edge), ((n + 1).min(64), edge + 1)]
    });
    let ends = [(63, steps(63)), (64, 1), (64, 3 << 62), (64, steps(64))];
    sorted(small.chain(middling).chain(mixed).chain(edges).chain(ends))
}

/// Positions that the shortest solution never reaches, because one disk is on its spare peg.
fn positions_off_the_way() -> impl Iterator<Item = Position> {
    let disks_astray = [(1, 1), (2, 1), (2, 2), (3, 1), (3, 2), (4, 3), (9, 5), (41, 20), (63, 1)];
    disks_astray.into_iter().map(|(n, disk)| {
        let with_disk_on = |peg| {
            let mut position = position(n, MIXED_BITS >> (64 - n));
            position.put(disk, peg);
            position
        };
        let mut positions = Peg::all().take(3).map(with_disk_on);
        let is_astray = |position: &Position| {
            let larger = Position::new(3, position.peg_of()[disk - 1..].to_vec());
            larger.is_ok_and(|larger| step(&larger).is_none())
        };
        positions.find(is_astray).expect("every disk has a spare peg")
    })
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    std::collections::BTreeSet::from_iter(items).into_iter().collect()
}

fn move_at(n: u8, k: u64) -> Move {
    closed_form::plain::move_at(k, n, Peg::A, Peg::C, Peg::B)
}

pub fn position(n: u8, k: u64) -> Position {
    closed_form::position_after(n.into(), Route::CLASSIC, &k.into()).expect("k is a step")
}

fn step(position: &Position) -> Option<u64> {
    closed_form::step_of(position, Route::CLASSIC)?.try_into().ok()
}

fn letters(position: &Position) -> String {
    position.peg_of().iter().map(|peg| peg.letter()).collect()
}
