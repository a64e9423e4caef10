//! The Tower of Hanoi by counting in Gray code: the bit that flips names the disk that moves.
//!
//! # Three disks
//!
//! The Gray code of k is `k ^ (k >> 1)`. From one number to the next, exactly one bit flips:
//!
//! ```text
//! step   code   bit   move
//!        000
//!  1     001     1    disk 1 A → C
//!  2     011     2    disk 2 A → B
//!  3     010     1    disk 1 C → B
//!  4     110     3    disk 3 A → C
//!  5     111     1    disk 1 B → A
//!  6     101     2    disk 2 B → C
//!  7     100     1    disk 1 A → C
//! ```
//!
//! # The idea
//!
//! The code says which disk moves, and an array says where that disk is. As for where it goes,
//! set the pegs in a circle and follow one disk: disk 1 goes A → C → B → A → C, always the same
//! way round. The largest disk goes the way that leads from the start straight to the goal, the
//! next goes the other way, and so on in turn.
//!
//! # Why it is right
//!
//! The n-bit code lists the (n − 1)-bit code, flips bit n, and lists the (n − 1)-bit code
//! backwards. That flips the same bits in reverse order, which is the same order: by induction,
//! the list of flips reads the same both ways. So it has the shape of the recursion: the smaller
//! tower, disk n, the smaller tower.
//!
//! A tower going A → C sends its smaller tower A → B and then B → C. Both of those go the other
//! way round the circle. So all towers of one size go the same way, as do their largest disks,
//! and the way alternates with the size.
//!
//! # Cost
//!
//! O(1) for every move, with no loop and no stack. O(n) space, for the peg of each disk.
//!
//! ```
//! use hanoi_core::{Move, Peg, Tower};
//! use hanoi_gray::Moves;
//!
//! let mut moves = Moves::new(Tower::classic(3)?);
//! assert_eq!(moves.nth(3), Some(Move::new(3, Peg::A, Peg::C)));
//! assert_eq!(moves.code(), 0b110);
//! assert_eq!(moves.peg_of(), [Peg::B, Peg::B, Peg::C]);
//! # Ok::<(), hanoi_core::Error>(())
//! ```

use std::ops::ControlFlow;

use hanoi_core::{Move, Peg, Solver, Tower};

/// The Gray code of a number.
#[inline]
pub const fn gray(k: u64) -> u64 {
    k ^ (k >> 1)
}

/// The moves of a tower, one at a time.
#[derive(Clone, Debug)]
pub struct Moves {
    tower: Tower,
    step: u64,
    peg_of: [Peg; Tower::LIMIT],
    /// The peg that follows each peg in the circle: for the disks of even bits, and of odd bits.
    after: [[Peg; Peg::LIMIT]; 2],
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if self.step == self.tower.steps() {
            return None;
        }
        let flipped = gray(self.step) ^ gray(self.step + 1);
        let bit = flipped.trailing_zeros() as usize;
        let from = self.peg_of[bit];
        let to = self.after[bit % 2][from.index()];
        self.peg_of[bit] = to;
        self.step += 1;
        Some(Move::new(bit as u8 + 1, from, to))
    }
}

impl Moves {
    /// Starts on a tower.
    #[inline]
    pub fn new(tower: Tower) -> Self {
        let start = tower.route().from();
        let largest = usize::from(tower.disks() + 1) % 2;
        let mut after = [[start; Peg::LIMIT]; 2];
        for route in tower.route().rotations() {
            after[largest][route.from().index()] = route.to();
            after[1 - largest][route.to().index()] = route.from();
        }
        Self { tower, step: 0, peg_of: [start; Tower::LIMIT], after }
    }

    /// The Gray code of the step last taken.
    pub fn code(&self) -> u64 {
        gray(self.step)
    }

    /// The peg of each disk, the smallest disk first.
    pub fn peg_of(&self) -> &[Peg] {
        &self.peg_of[..self.tower.disks().into()]
    }
}

/// The Gray-code solver.
#[derive(Clone, Copy, Debug)]
pub struct Gray;

impl Solver for Gray {
    fn name(&self) -> &'static str {
        "gray"
    }

    fn solve<B>(&self, tower: Tower, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        Moves::new(tower).try_for_each(visit)
    }
}

/// This file, for showing beside the solver at work.
pub const SOURCE: &str = include_str!("lib.rs");
