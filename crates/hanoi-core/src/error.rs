use crate::{Peg, Tower, steps};

/// Why a value could not be made. Each message says what is wrong and how to fix it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages are the documentation")]
pub enum Error {
    #[error("there is no peg {number}: choose one from 1 to {pegs}")]
    NoSuchPeg { number: usize, pegs: usize },

    #[error("it is not a peg: give a number from 1 to 16, or a letter from A to P")]
    NotAPeg,

    #[error("it is not a move: give a disk and two pegs, as in 1 A C")]
    NotAMove,

    #[error("a puzzle has 3 to {limit} pegs, not {0}", limit = Peg::LIMIT)]
    PegCount(usize),

    #[error("peg {0} is named twice: choose different pegs")]
    SamePeg(Peg),

    #[error("the position has {found} pegs and the puzzle has {expected}: list every peg once")]
    PegMismatch { found: usize, expected: usize },

    #[error("the position has {found} disks and the puzzle has {expected}: make them the same")]
    DiskMismatch { found: usize, expected: usize },

    #[error("{disks} disks are past the limit: use at most {limit}")]
    TooManyDisks { disks: usize, limit: usize },

    #[error("there is no disk 0: number the disks from 1, the smallest")]
    DiskZero,

    #[error("disk {0} is missing: list every disk from 1 to the largest, with commas between them")]
    MissingDisk(usize),

    #[error("disk {0} appears twice: list each disk once")]
    RepeatedDisk(usize),

    #[error("disk {upper} lies on the smaller disk {lower}: list each peg from the bottom up")]
    LargerOnSmaller { upper: usize, lower: usize },

    #[error("there is no step 0: steps count from 1")]
    StepZero,

    #[error("that step is past the end: the last step is {}", last_step(*disks))]
    PastTheEnd { disks: usize },
}

impl Error {
    /// Refuses more than `limit` disks.
    ///
    /// # Errors
    ///
    /// [`Error::TooManyDisks`], with both numbers.
    pub fn check_disks(disks: usize, limit: usize) -> Result<(), Self> {
        if disks <= limit { Ok(()) } else { Err(Self::TooManyDisks { disks, limit }) }
    }
}

/// The last step of a tower: as a number if it fits in 64 bits, and otherwise as a formula.
fn last_step(disks: usize) -> String {
    if disks <= Tower::LIMIT { steps(disks as u8).to_string() } else { format!("2^{disks} - 1") }
}
