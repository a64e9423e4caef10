//! How many disks each command takes, and which command goes further.

use anyhow::{Result, anyhow};
use hanoi_core::{Position, Tower};
use hanoi_notation::human::grouped;
use hanoi_solvers::BigUint;

/// The most disks for some purpose, and what to do with more.
#[derive(Clone, Copy)]
pub struct Limit {
    pub disks: usize,
    pub purpose: &'static str,
    pub advice: &'static str,
}

pub const MOVES: Limit = Limit {
    disks: Tower::LIMIT,
    purpose: "a list of moves",
    advice: "`hanoi state` goes to 1,000 disks, and `hanoi count` to 1,000,000",
};

pub const POSITION: Limit = Limit {
    disks: Position::LIMIT,
    purpose: "a position",
    advice: "`hanoi count` goes to 1,000,000 disks for a whole tower",
};

pub const COUNT: Limit = Limit {
    disks: hanoi_solvers::closed_form::COUNT_LIMIT,
    purpose: "a count",
    advice: "no command goes further, so use fewer",
};

pub const COMPARISON: Limit = Limit {
    disks: hanoi_compare::Comparison::LIMIT,
    purpose: "a comparison",
    advice: "use fewer, and read the time for 64 off the table",
};

impl Limit {
    /// The number of disks, if it is within the limit.
    pub fn admit(self, disks: &BigUint) -> Result<usize> {
        let admitted = usize::try_from(disks).ok().filter(|&disks| disks <= self.disks);
        admitted.ok_or_else(|| self.refuse(disks))
    }

    fn refuse(self, disks: &BigUint) -> anyhow::Error {
        let (disks, limit) = (grouped(disks), grouped(self.disks));
        anyhow!("{disks} disks are past the limit of {limit} for {}: {}", self.purpose, self.advice)
    }
}

/// Adds the command that goes further to the refusal of a position with too many disks.
pub fn explain(error: hanoi_notation::Error) -> anyhow::Error {
    match error {
        hanoi_notation::Error::Core(hanoi_core::Error::TooManyDisks { disks, .. }) => {
            POSITION.refuse(&disks.into())
        }
        _ => error.into(),
    }
}
