use std::fmt;
use std::str::FromStr;

use crate::{Error, Peg};

/// One disk going from one peg to another.
///
/// A move may break the rules: a [`Board`](crate::Board) says whether it is legal. It is
/// packed into two bytes, so that a vector register holds eight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u16);

impl Move {
    /// The move of no disk, for filling a buffer before a solver does.
    pub const BLANK: Self = Self(0);

    /// The move of `disk` from one peg to another. Disk 1 is the smallest.
    #[inline]
    pub const fn new(disk: u8, from: Peg, to: Peg) -> Self {
        Self((disk as u16) << 8 | (from.0 as u16) << 4 | to.0 as u16)
    }

    /// As [`Self::new`], for a disk that comes from a user or a file.
    ///
    /// # Errors
    ///
    /// If the disk is 0.
    pub fn checked(disk: u8, from: Peg, to: Peg) -> Result<Self, Error> {
        if disk == 0 { Err(Error::DiskZero) } else { Ok(Self::new(disk, from, to)) }
    }

    /// The disk that moves.
    #[inline]
    pub const fn disk(self) -> u8 {
        (self.0 >> 8) as u8
    }

    /// The peg that the disk leaves.
    #[inline]
    pub const fn from(self) -> Peg {
        Peg(self.0 as u8 >> 4)
    }

    /// The peg on which the disk lands.
    #[inline]
    pub const fn to(self) -> Peg {
        Peg(self.0 as u8 & 0xf)
    }

    /// The move that undoes this one.
    pub const fn reversed(self) -> Self {
        Self::new(self.disk(), self.to(), self.from())
    }

    /// A number that no other move has, for checksums and tables.
    #[inline]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// The move that has these [bits](Self::bits). The high byte is the disk. The low byte has
    /// four bits for the [index](Peg::index) of the old peg, and then four for the new one.
    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("disk {} from peg {} to peg {}", self.disk(), self.from(), self.to()))
    }
}

/// Reads a move as it is displayed, `disk 1 from peg 1 to peg 3`, or as three words, `1 A C`.
impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.to_lowercase();
        let words: Vec<&str> = text.split_whitespace().collect();
        let (&[disk, from, to] | &["disk", disk, "from", "peg", from, "to", "peg", to]) =
            words.strip_prefix(&["move"]).unwrap_or(&words)
        else {
            return Err(Error::NotAMove);
        };
        Self::checked(disk.parse().map_err(|_| Error::NotAMove)?, from.parse()?, to.parse()?)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
