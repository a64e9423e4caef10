//! The front door of the library: five solvers, and what can be done with any of them.
//!
//! ```
//! use hanoi_solvers::{Algorithm, Checksum, Move, Peg, Tower, Window, fill, parallel};
//!
//! // Start anywhere, even halfway through 64 disks.
//! let mut middle = [Move::BLANK; 2];
//! fill(&Algorithm::Gray, &Tower::classic(64)?, (1 << 63) - 1, &mut middle);
//! assert_eq!(middle, [Move::new(64, Peg::A, Peg::C), Move::new(1, Peg::B, Peg::C)]);
//!
//! // Every solver makes the same moves, on one thread or on all.
//! let tower = Tower::classic(16)?;
//! for solver in Algorithm::ALL {
//!     assert_eq!(parallel::checksum(&solver, &tower, Window::ALL), Checksum::expected(tower));
//! }
//! # Ok::<(), hanoi_solvers::Error>(())
//! ```

mod algorithm;
mod buffer;
mod checksum;
pub mod parallel;

pub use algorithm::{Algorithm, UnknownSolver};
pub use buffer::fill;
pub use checksum::{Checksum, checksum};
pub use hanoi_core::*;
pub use {
    hanoi_closed_form as closed_form, hanoi_gray as gray, hanoi_iterative as iterative,
    hanoi_recursive as recursive, hanoi_tiled as tiled,
};
