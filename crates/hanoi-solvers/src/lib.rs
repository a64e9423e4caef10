//! The main crate of the library: every solver, and what can be done with any of them.
//!
//! ```
//! use hanoi_solvers::prelude::*;
//!
//! let tower = Tower::classic(10)?;
//! let moves: Vec<Move> = tower.moves().collect();
//! assert_eq!(moves[0].to_string(), "disk 1 from peg 1 to peg 2");
//!
//! // All threads make the same moves as one, and so does every solver.
//! assert_eq!(tower.par_moves().collect::<Vec<_>>(), moves);
//! for solver in Algorithm::ALL {
//!     assert_eq!(solver.to_vec(tower), moves);
//! }
//! # Ok::<(), hanoi_solvers::Error>(())
//! ```
//!
//! # Where to read
//!
//! Every solver implements the trait [`Solver`]. Each algorithm is a crate, whose front page is its
//! lesson. Its *plain form* is the algorithm as a textbook gives it, and each of its *rungs* makes
//! one more change for speed. On any page, "Source" shows the code.
//!
//! | Lesson | Plain form | Rungs |
//! | --- | --- | --- |
//! | [The recursion](recursive) | [`recursive::plain`] | [`recursive::tuned`] |
//! | [The explicit stack](iterative) | [`iterative::plain`] | [`iterative::tuned`] |
//! | [The Gray code](gray) | [`gray::plain`] | [`gray::tuned`] |
//! | [The closed form](closed_form) | [`closed_form::plain`] | [`closed_form::tuned`] |
//! | [The alternating rule](alternating) | [`alternating::plain`] | [`alternating::tuned`] |
//! | [Tiles](tiled) | | |
//!
//! # Features
//!
//! With the `serde` feature, pegs, moves, routes, towers, positions and windows can be stored.

#![warn(clippy::missing_errors_doc, missing_debug_implementations)]

mod algorithm;
mod any;
mod buffer;
mod checksum;
mod family;
mod list;
mod moves;
pub mod parallel;
mod wrong_step;

pub use algorithm::UnknownSolver;
pub use any::AnySolver;
pub use buffer::fill;
pub use checksum::{Checksum, checksum};
pub use family::{Family, Form};
pub use hanoi_closed_form::BigUint;
pub use hanoi_core::*;
pub use list::Algorithm;
pub use moves::{Moves, TowerMoves};
pub use wrong_step::{WrongStep, WrongStepFinder};
pub use {
    hanoi_alternating as alternating, hanoi_closed_form as closed_form, hanoi_gray as gray,
    hanoi_iterative as iterative, hanoi_recursive as recursive, hanoi_tiled as tiled,
};

/// What most programs need, with rayon's traits: `use hanoi_solvers::prelude::*`.
pub mod prelude {
    pub use rayon::iter::{IndexedParallelIterator, ParallelIterator};

    pub use crate::{
        Algorithm, AnySolver, Move, Peg, Position, Route, Solver, Tower, TowerMoves, plain_solver,
        steps,
    };
}
