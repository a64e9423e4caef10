//! The next peg comes from a table.
//!
//! For every move, the previous rung compares two parities, takes a remainder by 3 and looks up two
//! pegs. Here each disk's peg is stored as it is, and two tables made in advance give the peg that
//! follows it, one for each way round.

use hanoi_core::{Move, Peg, Tower, plain_solver, steps};

/// Where each disk is, and where it goes next.
pub(super) struct Disks {
    peg_of: [Peg; Tower::LIMIT],
    /// The peg that follows each peg: for disks 1, 3, 5, …, and for disks 2, 4, 6, ….
    after: [[Peg; Peg::LIMIT]; 2],
}

impl Disks {
    #[inline]
    pub(super) fn new(n: u8, from: Peg, to: Peg, spare: Peg) -> Self {
        let (mut after, largest) = ([[from; Peg::LIMIT]; 2], usize::from(n + 1) % 2);
        for (peg, next) in [(from, to), (to, spare), (spare, from)] {
            after[largest][peg.index()] = next;
            after[1 - largest][next.index()] = peg;
        }
        Self { peg_of: [from; Tower::LIMIT], after }
    }

    /// Makes the move of step `k`.
    #[inline]
    pub(super) fn step(&mut self, k: u64) -> Move {
        let bit = k.trailing_zeros() as usize % Tower::LIMIT;
        let old = self.peg_of[bit];
        self.peg_of[bit] = self.after[bit % 2][old.index()];
        Move::new(bit as u8 + 1, old, self.peg_of[bit])
    }
}

pub(super) fn move_tower(n: u8, from: Peg, to: Peg, spare: Peg, move_disk: &mut impl FnMut(Move)) {
    let mut disks = Disks::new(n, from, to, spare);
    for made in 0..steps(n) {
        move_disk(disks.step(made + 1));
    }
}

plain_solver!(pub Tables, "gray:tables", move_tower);
