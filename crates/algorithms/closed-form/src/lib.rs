//! The Tower of Hanoi in closed form: move k from k alone.
//!
//! # Three disks
//!
//! Write the step k in binary and look at its lowest 1. Call its value b, and number the pegs
//! A = 0, B = 1, C = 2:
//!
//! ```text
//! k         b    (k − b) mod 3    (k + b) mod 3    move
//! 1 = 001   1          0                2          disk 1 A → C
//! 2 = 010   2          0                1          disk 2 A → B
//! 3 = 011   1          2                1          disk 1 C → B
//! 4 = 100   4          0                2          disk 3 A → C
//! 5 = 101   1          1                0          disk 1 B → A
//! 6 = 110   2          1                2          disk 2 B → C
//! 7 = 111   1          0                2          disk 1 A → C
//! ```
//!
//! # The idea
//!
//! The place of the lowest 1 is the disk. It leaves peg (k − b) mod 3 and lands on peg
//! (k + b) mod 3. In bit operations, k − b is `k & (k - 1)`, and k + b is `(k | (k - 1)) + 1`.
//!
//! # Why it is right
//!
//! Disk n moves halfway through its tower, at step 2ⁿ⁻¹, and the two halves repeat one pattern
//! 2ⁿ⁻¹ steps apart. So disk d moves at the odd multiples of b = 2ᵈ⁻¹: the steps whose lowest 1
//! is b.
//!
//! With the pegs in a circle, each disk always goes the same way round, and the next disk goes the
//! other way. So does a stride of 2b = 2ᵈ, which is 2, 1, 2, 1, … modulo 3. Before step
//! k = (2j + 1)b the disk has made j strides and stands on j · 2b = k − b. One more stride takes it
//! to k + b.
//!
//! The largest disk lands on 2ⁿ mod 3: peg 2 if n is odd, and peg 1 if n is even. That peg has to
//! be the goal, so for even n the goal and the spare swap numbers.
//!
//! # Cost
//!
//! O(1) time for any move, in any order, and no state. Since no move depends on another, a
//! processor can work out several at once: [`tuned::lanes`] does. The count, the position after k
//! moves and the step of a position each take O(n) operations on bits.
//!
//! ```
//! use hanoi_closed_form::{move_at, position_after, step_of};
//! use hanoi_core::{Move, Peg, Route, Tower};
//!
//! assert_eq!(move_at(Tower::classic(8)?, 216)?, Move::new(4, Peg::C, Peg::B));
//!
//! let position = position_after(8, Route::CLASSIC, &216_u32.into())?;
//! assert_eq!(position.to_string(), "6,3,2,1/5,4/8,7");
//! assert_eq!(step_of(&position, Route::CLASSIC), Some(216_u32.into()));
//! # Ok::<(), hanoi_core::Error>(())
//! ```

pub mod plain;
mod positions;
pub mod tuned;

use hanoi_core::{Error, Move, Tower};
pub use num_bigint::BigUint;
pub use positions::{COUNT_LIMIT, count, position_after, step_of};

// This declares a struct and its `impl Solver`. The same is written out in `recursive/src/lib.rs`.
hanoi_core::plain_solver!(pub ClosedForm, "closed-form", plain::move_tower);

/// The move at a step, counting from 1.
///
/// # Errors
///
/// If the step is 0, or past the end.
#[inline]
pub fn move_at(tower: Tower, step: u64) -> Result<Move, Error> {
    let route = tower.route();
    match step {
        0 => Err(Error::StepZero),
        _ if step > tower.steps() => Err(Error::PastTheEnd { disks: tower.disks().into() }),
        _ => Ok(plain::move_at(step, tower.disks(), route.from(), route.to(), route.spare())),
    }
}
