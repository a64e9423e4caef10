use crate::{Error, Peg};

/// How many pegs there are, and between which of them a disk may move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pegs: usize,
    /// For each peg, one bit for each peg that a disk may go to.
    allowed: [u16; Peg::LIMIT],
}

impl Rules {
    /// A disk may move between any two pegs.
    pub fn classic(pegs: usize) -> Result<Self, Error> {
        Self::new(pegs, |_, _| true)
    }

    /// A disk may move from one peg to another where `allows` says so.
    pub fn new(pegs: usize, allows: impl Fn(Peg, Peg) -> bool) -> Result<Self, Error> {
        Peg::check_count(pegs)?;
        let mut allowed = [0; Peg::LIMIT];
        for from in Peg::all().take(pegs) {
            for to in Peg::all().take(pegs).filter(|&to| to != from && allows(from, to)) {
                allowed[from.index()] |= 1 << to.index();
            }
        }
        Ok(Self { pegs, allowed })
    }

    /// The number of pegs.
    #[inline]
    pub const fn pegs(&self) -> usize {
        self.pegs
    }

    /// Whether a disk may go straight from one peg to another.
    #[inline]
    pub const fn allows(&self, from: Peg, to: Peg) -> bool {
        self.allowed[from.index()] & 1 << to.index() != 0
    }
}
