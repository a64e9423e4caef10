//! Sixteen-bit lanes, so that the compiler works out eight moves at once.
//!
//! A *vector* instruction does the same operation on a row of numbers, each in its own *lane*.
//! Every x86-64 and 64-bit Arm processor has vectors of eight 16-bit lanes. Here are four lanes:
//!
//! ```text
//! low              001   010   011   100
//! low − 1          000   001   010   011
//! their XOR        001   011   001   111
//! count of ones     1     2     1     3     the disk
//! ```
//!
//! A step has 64 bits, but its offset fits in a lane. So work in `u16`, and use only operations
//! that these vectors have or can easily make. The compiler does the rest.

use std::hint::select_unpredictable;
use std::ops::ControlFlow;

use hanoi_core::{Move, Sink, Tower, bulk_solver};

use super::bulk::{BLOCK, in_blocks};
use super::table::Circle;

fn move_tower<S: Sink>(tower: Tower, sink: &mut S) -> ControlFlow<S::Stop> {
    in_blocks(tower, sink, fill)
}

bulk_solver!(pub Lanes, "closed-form:lanes", move_tower);

#[inline(always)]
pub(super) fn fill(block: &mut [Move], base: u64, circle: &Circle) {
    // Adding `base` to every peg's number rotates the circle of pegs.
    let [a, b, c] = [0, 1, 2].map(|peg| circle[((base % 3 + peg) % 3) as usize]);
    // SSE2 has no table look-up, so select among the three pegs. With an `if` or a `match`, the
    // compiler for Arm makes branches, and then cannot use vectors.
    let choose = |number: u16, [a, b, c]: [_; 3]| {
        let peg = number % 3;
        select_unpredictable(peg == 0, a, select_unpredictable(peg == 1, b, c))
    };
    for (low, slot) in (0..BLOCK as u16).zip(block) {
        let before = low.wrapping_sub(1);
        let disk = (low ^ before).count_ones() as u8;
        *slot = Move::new(disk, choose(low & before, [a, b, c]), choose(low | before, [b, c, a]));
    }
}
