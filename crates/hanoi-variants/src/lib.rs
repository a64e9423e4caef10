//! Puzzles beyond the classic tower: any position, restricted moves, and more pegs.
//!
//! A [`Puzzle`] picks its own [`Method`]. Each direct method has a module that explains it, and
//! whatever has none is searched.
//!
//! ```
//! use hanoi_core::{Peg, Rules};
//! use hanoi_variants::{Method, Puzzle};
//!
//! let puzzle = Puzzle::new(Rules::classic(4)?, 64, Peg::A, Peg::new(4)?)?;
//! assert!(matches!(puzzle.method(), Method::FrameStewart(..)));
//! assert_eq!(puzzle.count()?, 18_433_u32.into());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(clippy::missing_errors_doc)]

pub mod between;
mod error;
pub mod frame_stewart;
mod method;
mod puzzle;
pub mod restricted;
mod solution;

pub use error::Error;
pub use method::Method;
pub use puzzle::{Place, Puzzle};
pub use solution::Solution;
