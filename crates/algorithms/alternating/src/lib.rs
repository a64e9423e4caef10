//! The Tower of Hanoi as people solve it by hand: the smallest disk, then the only other move.
//!
//! Peter Buneman and Leon Levy published this rule in "The Towers of Hanoi Problem" (Information
//! Processing Letters, 1980). It is what many books mean by "the iterative solution".
//!
//! # Three disks
//!
//! ```text
//! step   rule                       move
//!  1     disk 1 to the next peg     disk 1 A → C
//!  2     between A and B            disk 2 A → B
//!  3     disk 1 to the next peg     disk 1 C → B
//!  4     between A and C            disk 3 A → C
//!  5     disk 1 to the next peg     disk 1 B → A
//!  6     between B and C            disk 2 B → C
//!  7     disk 1 to the next peg     disk 1 A → C
//! ```
//!
//! # The idea
//!
//! Set the pegs in a circle. At each odd step, move disk 1 to the next peg, always the same way
//! round: first to the goal if n is odd, and first to the spare if n is even. At each even step,
//! make the only legal move that leaves disk 1 alone.
//!
//! # Why it is right
//!
//! The shortest solution is towers of one disk with single moves of larger disks between them, so
//! disk 1 moves at just the odd steps. A tower sends both of its smaller towers the other way round
//! the circle. So all the towers of one disk go the same way, which is that of the whole tower if n
//! is odd.
//!
//! At an even step, disk 1 stays, and nothing may land on it. That leaves two pegs, and only the
//! smaller of their top disks can move. There is one such move, so the shortest solution makes it.
//!
//! # Cost
//!
//! O(1) time per move. O(n) space: unlike the other solvers, this one looks at the board.
//!
//! ```
//! use hanoi_core::{Solver, Tower};
//! use hanoi_alternating::Alternating;
//!
//! let disks: Vec<u8> = Alternating.to_vec(Tower::classic(3)?).iter().map(|m| m.disk()).collect();
//! assert_eq!(disks, [1, 2, 1, 3, 1, 2, 1]);
//! # Ok::<(), hanoi_core::Error>(())
//! ```

pub mod plain;
pub mod tuned;

// This declares a struct and its `impl Solver`. The same is written out in `recursive/src/lib.rs`.
hanoi_core::plain_solver!(pub Alternating, "alternating", plain::move_tower);
