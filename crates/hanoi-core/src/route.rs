use crate::{Error, Peg};

/// Three different pegs, each with its role: start, goal and spare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    from: Peg,
    to: Peg,
    spare: Peg,
}

impl Route {
    /// From the first peg to the third.
    pub const CLASSIC: Self = Self { from: Peg::A, to: Peg::C, spare: Peg::B };

    /// The route between two of the first three pegs. The remaining one is the spare.
    ///
    /// # Errors
    ///
    /// If the pegs are the same, or one lies beyond the third.
    pub fn new(from: Peg, to: Peg) -> Result<Self, Error> {
        let mut spare = Peg::A;
        while spare == from || spare == to {
            spare.0 += 1;
        }
        Self::with_spare(from.among(3)?, to.among(3)?, spare)
    }

    /// The route over any three different pegs.
    ///
    /// # Errors
    ///
    /// If two of the pegs are the same.
    pub fn with_spare(from: Peg, to: Peg, spare: Peg) -> Result<Self, Error> {
        if from == to || from == spare {
            Err(Error::SamePeg(from))
        } else if to == spare {
            Err(Error::SamePeg(to))
        } else {
            Ok(Self { from, to, spare })
        }
    }

    /// The six routes over the first three pegs, the classic one first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::CLASSIC, Self::CLASSIC.aside()].into_iter().flat_map(Self::rotations)
    }

    /// The peg on which the disks start.
    #[inline]
    pub const fn from(self) -> Peg {
        self.from
    }

    /// The peg on which the disks end.
    #[inline]
    pub const fn to(self) -> Peg {
        self.to
    }

    /// The third peg.
    #[inline]
    pub const fn spare(self) -> Peg {
        self.spare
    }

    /// How the smaller disks get out of the largest one's way: from the start to the spare.
    #[inline]
    pub const fn aside(self) -> Self {
        Self { from: self.from, to: self.spare, spare: self.to }
    }

    /// How the smaller disks get back on top of the largest: from the spare to the goal.
    #[inline]
    pub const fn back(self) -> Self {
        Self { from: self.spare, to: self.to, spare: self.from }
    }

    /// From the goal to the start.
    pub const fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, spare: self.spare }
    }

    /// With the pegs in a circle, this route and the two others that go the same way round.
    pub const fn rotations(self) -> [Self; 3] {
        [self, self.aside().back(), self.back().aside()]
    }
}
