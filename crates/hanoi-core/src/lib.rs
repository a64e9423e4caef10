//! The Tower of Hanoi as small types, and the trait that every solver implements.
//!
//! | Word | Meaning |
//! | --- | --- |
//! | disk | A number. Disk 1 is the smallest. |
//! | [`Peg`] | A place where disks stand. |
//! | [`Move`] | One disk going from one peg to another. |
//! | step | The place of a move in a solution. The first move is step 1. |
//! | [`Tower`] | The smallest n disks, to be taken along a [`Route`] from one peg to another. |
//! | [`Position`] | The peg of every disk. |
//!
//! Everything else is built on one fact: a tower [splits](Tower::split) into two smaller towers
//! and one move.
//!
//! ```
//! use hanoi_core::{Move, Peg, Tower};
//!
//! let (aside, largest, back) = Tower::classic(3)?.split().unwrap();
//! assert_eq!(aside, Tower::new(2, Peg::A, Peg::B)?);
//! assert_eq!(largest, Move::new(3, Peg::A, Peg::C));
//! assert_eq!(back, Tower::new(2, Peg::B, Peg::C)?);
//! # Ok::<(), hanoi_core::Error>(())
//! ```

#![warn(clippy::missing_errors_doc, missing_debug_implementations)]

mod adapter;
mod board;
mod error;
mod moves;
mod peg;
mod plan;
mod position;
mod route;
mod rules;
#[cfg(feature = "serde")]
mod serialization;
mod sink;
mod solver;
mod tower;
mod window;

pub use adapter::solve_in_small_towers;
pub use board::{Board, Illegal};
pub use error::Error;
pub use moves::Move;
pub use peg::Peg;
pub use plan::{Piece, Plan};
pub use position::Position;
pub use route::Route;
pub use rules::{NamedRule, Rules};
pub use sink::Sink;
pub use solver::Solver;
pub use tower::{Tower, steps};
pub use window::Window;
