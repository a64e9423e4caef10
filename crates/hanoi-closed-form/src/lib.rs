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
//! processor can work out several at once: `bulk.rs` does. The count, the position after k moves
//! and the step of a position each take O(n) operations on bits.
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

mod bulk;
mod positions;

use std::ops::ControlFlow;

use hanoi_core::{Error, Move, Peg, Sink, Solver, Tower};
pub use positions::{COUNT_LIMIT, count, position_after, step_of};

/// Works out step `k`, which is at least 1.
#[inline]
fn formula(k: u64) -> Terms {
    let disk = k.trailing_zeros() as u8 + 1;
    let cleared = k & (k - 1); // k − b
    let filled = k | (k - 1); // k + b − 1, since k + b can overflow
    Terms { disk, cleared, filled, from: cleared % 3, to: filled % 3 + 1 }
}

/// The formula's working for one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// The place of the step's lowest 1.
    pub disk: u8,
    /// The step without its lowest 1.
    pub cleared: u64,
    /// The step with ones below its lowest 1.
    pub filled: u64,
    /// The number of the peg that the disk leaves, from 0 to 2.
    pub from: u64,
    /// The number of the peg on which it lands, from 1 to 3. Peg 3 is peg 0 again.
    pub to: u64,
}

impl Terms {
    #[inline]
    fn on(self, circle: &Circle) -> Move {
        Move::new(self.disk, circle[self.from as usize], circle[self.to as usize])
    }
}

/// The pegs that the formula calls 0, 1, 2, and 0 again.
type Circle = [Peg; 4];

#[inline]
fn circle(tower: Tower) -> Circle {
    let (from, to, spare) = (tower.route().from(), tower.route().to(), tower.route().spare());
    if tower.disks() % 2 == 1 { [from, spare, to, from] } else { [from, to, spare, from] }
}

/// The move at a step, counting from 1.
#[inline]
pub fn move_at(tower: Tower, step: u64) -> Result<Move, Error> {
    Ok(terms_at(tower, step)?.on(&circle(tower)))
}

/// The working for the move at a step.
#[inline]
pub fn terms_at(tower: Tower, step: u64) -> Result<Terms, Error> {
    match step {
        0 => Err(Error::StepZero),
        _ if step > tower.steps() => Err(Error::PastTheEnd { last: tower.steps().into() }),
        _ => Ok(formula(step)),
    }
}

/// The closed-form solver.
#[derive(Clone, Copy, Debug)]
pub struct ClosedForm;

impl Solver for ClosedForm {
    fn name(&self) -> &'static str {
        "closed-form"
    }

    fn solve<B>(&self, tower: Tower, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        let circle = circle(tower);
        (0..tower.steps()).map(|made| formula(made + 1).on(&circle)).try_for_each(visit)
    }

    fn solve_in_bulk<S: Sink>(&self, tower: Tower, sink: &mut S) -> ControlFlow<S::Stop> {
        bulk::solve(tower, sink)
    }
}

/// This file, for showing beside the solver at work.
pub const SOURCE: &str = include_str!("lib.rs");
