use std::fmt;

use crate::{Error, Peg, Plan};

/// The peg of every disk.
///
/// The disks on a peg can stand in only one order, so the order is not stored, and a position
/// with a disk on a smaller one cannot be written down.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pegs: usize,
    peg_of: Vec<Peg>,
}

impl Position {
    /// The most disks in a position.
    pub const LIMIT: usize = 1_000;

    /// The position on `pegs` pegs in which disk d stands on `peg_of[d - 1]`.
    ///
    /// # Errors
    ///
    /// Unless there are 3 to 16 pegs and at most [`Self::LIMIT`] disks, each on one of those pegs.
    pub fn new(pegs: usize, peg_of: Vec<Peg>) -> Result<Self, Error> {
        Peg::check_count(pegs)?;
        Error::check_disks(peg_of.len(), Self::LIMIT)?;
        peg_of.iter().try_for_each(|peg| peg.among(pegs).map(drop))?;
        Ok(Self { pegs, peg_of })
    }

    /// The position on `pegs` pegs in which every disk stands on `peg`.
    ///
    /// # Errors
    ///
    /// As [`Self::new`].
    pub fn tower(pegs: usize, disks: usize, peg: Peg) -> Result<Self, Error> {
        Error::check_disks(disks, Self::LIMIT)?;
        Self::new(pegs, vec![peg.among(pegs)?; disks])
    }

    /// The position with these disks on each peg, listed from the bottom up.
    ///
    /// # Errors
    ///
    /// As [`Self::new`], or if a disk is 0, is missing, appears twice or lies on a smaller one.
    pub fn from_stacks(stacks: &[Vec<usize>]) -> Result<Self, Error> {
        Peg::check_count(stacks.len())?;
        let largest = stacks.iter().flatten().copied().max().unwrap_or(0);
        Error::check_disks(largest, Self::LIMIT)?;

        let mut peg_of = vec![None; largest];
        for (peg, stack) in Peg::all().zip(stacks) {
            for &disk in stack {
                let index = disk.checked_sub(1).ok_or(Error::DiskZero)?;
                if peg_of[index].replace(peg).is_some() {
                    return Err(Error::RepeatedDisk(disk));
                }
            }
            if let Some(&[lower, upper]) = stack.windows(2).find(|pair| pair[1] > pair[0]) {
                return Err(Error::LargerOnSmaller { upper, lower });
            }
        }
        let placed = (1..).zip(peg_of).map(|(disk, peg)| peg.ok_or(Error::MissingDisk(disk)));
        Self::new(stacks.len(), placed.collect::<Result<_, _>>()?)
    }

    /// The number of pegs.
    pub fn pegs(&self) -> usize {
        self.pegs
    }

    /// The number of disks.
    pub fn disks(&self) -> usize {
        self.peg_of.len()
    }

    /// The peg of each disk, the smallest disk first.
    pub fn peg_of(&self) -> &[Peg] {
        &self.peg_of
    }

    /// The disks on each peg, from the bottom up.
    pub fn stacks(&self) -> Vec<Vec<usize>> {
        let mut stacks = vec![Vec::new(); self.pegs];
        for (index, peg) in self.peg_of.iter().enumerate().rev() {
            stacks[peg.index()].push(index + 1);
        }
        stacks
    }

    /// The peg that holds every disk, if one does.
    pub fn tower_peg(&self) -> Option<Peg> {
        self.peg_of.first().copied().filter(|first| self.peg_of.iter().all(|peg| peg == first))
    }

    /// Refuses a position that is not of a puzzle with these numbers of pegs and disks.
    ///
    /// # Errors
    ///
    /// If either number differs.
    pub fn fits(&self, pegs: usize, disks: usize) -> Result<(), Error> {
        if self.pegs != pegs {
            Err(Error::PegMismatch { found: self.pegs, expected: pegs })
        } else if self.disks() != disks {
            Err(Error::DiskMismatch { found: self.disks(), expected: disks })
        } else {
            Ok(())
        }
    }

    /// The position of the smallest `disks` disks alone.
    pub fn smallest(&self, disks: usize) -> Self {
        Self { pegs: self.pegs, peg_of: self.peg_of.iter().copied().take(disks).collect() }
    }

    /// The position after the first `moves` moves of a plan that starts here.
    pub fn after(&self, plan: &(impl Plan + ?Sized), moves: u128) -> Self {
        let mut position = self.clone();
        plan.advance(moves, &mut |disk, peg| position.put(disk.into(), peg));
        position
    }

    /// Sets a disk down on a peg, without asking whether it could get there. A disk or a peg that
    /// the position does not have changes nothing.
    pub fn put(&mut self, disk: usize, peg: Peg) {
        if (1..=self.disks()).contains(&disk) && peg.index() < self.pegs {
            self.peg_of[disk - 1] = peg;
        }
    }
}

/// Pegs from left to right, each from the bottom up: `3,1/2/`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list =
            |stack: &Vec<_>| stack.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
        f.pad(&self.stacks().iter().map(list).collect::<Vec<_>>().join("/"))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
