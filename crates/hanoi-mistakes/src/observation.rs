//! What a program was seen to do.

use hanoi_core::{Move, Tower, steps};

/// With fewer disks, too many different bugs make the same moves.
const ENOUGH_DISKS: u8 = 3;

/// A move as a program gave it. Disks and pegs count from 1, and need not exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeenMove {
    /// The disk, if the program named one.
    pub disk: Option<u32>,
    /// The peg that the disk leaves.
    pub from: u32,
    /// The peg on which it lands.
    pub to: u32,
}

impl SeenMove {
    fn agrees_with(self, other: Self) -> bool {
        (self.from, self.to) == (other.from, other.to)
            && (self.disk.is_none() || self.disk == other.disk)
    }
}

impl From<Move> for SeenMove {
    fn from(made: Move) -> Self {
        let (from, to) = (made.from().number() as u32, made.to().number() as u32);
        Self { disk: Some(made.disk().into()), from, to }
    }
}

/// The moves that a program made for one tower.
#[derive(Clone, Copy, Debug)]
pub struct Observation<'a> {
    /// The tower that it was asked to move.
    pub tower: Tower,
    /// Its moves, from the first one.
    pub moves: &'a [SeenMove],
    /// Whether those are all. It is false if the program crashed or was stopped.
    pub is_complete: bool,
}

impl Observation<'_> {
    /// Whether these are the `expected` moves, as far as the program was seen.
    pub(crate) fn shows(&self, mut expected: impl Iterator<Item = impl Into<SeenMove>>) -> bool {
        let is_next = |seen: &SeenMove| expected.next().is_some_and(|e| seen.agrees_with(e.into()));
        self.moves.iter().all(is_next) && (!self.is_complete || expected.next().is_none())
    }

    /// Whether there are enough disks and moves to tell one bug from another.
    pub(crate) fn is_large_enough(&self) -> bool {
        let is_long_enough = self.is_complete || self.moves.len() as u64 >= steps(ENOUGH_DISKS);
        self.tower.disks() >= ENOUGH_DISKS && is_long_enough
    }
}
