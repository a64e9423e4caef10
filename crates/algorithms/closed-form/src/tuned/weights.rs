//! Tables of weights, which leave no remainder and no choice for the loop.
//!
//! In a block, the disk depends only on the step's offset. So do the *numbers* of its two pegs. All
//! that changes from block to block is which pegs have those numbers: call them a, b and c.
//!
//! A move is stored as 256 × disk + 16 × old peg + new peg. That is a sum in which each of a, b and
//! c has a *weight*: 16 if the disk leaves it, 1 if the disk lands on it, and otherwise 0.
//!
//! ```text
//! offset   move            256 × disk    a    b    c
//! 1        disk 1, a → c      256       16    0    1
//! 2        disk 2, a → b      512       16    1    0
//! 3        disk 1, c → b      256        0    1   16
//! ```
//!
//! The compiler works out these four columns once. A move is then three multiplications and three
//! additions, which the vectors of every processor can do.

use std::ops::ControlFlow;

use hanoi_core::{Move, Sink, Tower, bulk_solver};

use super::bulk::in_blocks_of;
use super::table::Circle;

/// The steps in a block: one for each value of a step's low byte. It keeps the tables small.
pub(super) const BLOCK: usize = 256;

struct Columns {
    disk: [u16; BLOCK],
    weight: [[u16; BLOCK]; 3],
}

/// The value of a `static` is worked out while compiling, where a loop cannot use `for`.
static COLUMNS: Columns = {
    let mut columns = Columns { disk: [0; BLOCK], weight: [[0; BLOCK]; 3] };
    let mut low = 1;
    while low < BLOCK {
        columns.disk[low] = 256 * (low.trailing_zeros() as u16 + 1);
        columns.weight[(low & (low - 1)) % 3][low] = 16;
        columns.weight[((low | (low - 1)) + 1) % 3][low] = 1;
        low += 1;
    }
    columns
};

pub(super) fn fill(block: &mut [Move], base: u64, circle: &Circle) {
    // Adding `base` to every peg's number rotates the circle of pegs.
    let [a, b, c] = [0, 1, 2].map(|peg| circle[((base % 3 + peg) % 3) as usize].index() as u16);
    let Columns { disk, weight: [of_a, of_b, of_c] } = &COLUMNS;
    pulp::Arch::new().dispatch(
        #[inline(always)]
        move || {
            for (low, slot) in (0..BLOCK).zip(block) {
                *slot = Move::from_bits(disk[low] + a * of_a[low] + b * of_b[low] + c * of_c[low]);
            }
        },
    );
}

pub(super) fn move_tower<S: Sink>(tower: Tower, sink: &mut S) -> ControlFlow<S::Stop> {
    in_blocks_of(BLOCK, tower, sink, fill)
}

bulk_solver!(pub Weights, "closed-form:weights", move_tower);
