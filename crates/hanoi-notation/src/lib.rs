//! Moves and positions as text, written and read.
//!
//! ```
//! use hanoi_notation::{Format, Names, Spelling, write_moves};
//! use hanoi_solvers::{Algorithm, Tower, Window};
//!
//! let format: Format = "{disk}: {from} -> {to}".parse()?;
//! let spelling = Spelling::new(&format, &"A,B,C".parse::<Names>()?);
//!
//! let mut text = Vec::new();
//! write_moves(&Algorithm::Tiled, &Tower::classic(2)?, Window::ALL, &spelling, &mut text)?;
//! assert_eq!(text, b"1: A -> B\n2: A -> C\n1: B -> C\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod error;
mod format;
mod histogram;
pub mod human;
mod names;
mod parse;
pub mod report;
mod template;
mod write;

pub use board::{board, write_boards, write_positions};
pub use error::Error;
pub use format::Format;
pub use hanoi_safe as safe;
pub use histogram::histogram;
pub use names::Names;
pub use parse::{parse_number, parse_peg, parse_position};
pub use template::{Field, Part, Template};
pub use write::{Spelling, write_moves, write_moves_in_parallel};
