//! The known bugs of Tower of Hanoi programs, and the moves that each one makes.
//!
//! [`diagnose`] runs every known bug on the towers that a program was given, and names those that
//! make exactly the same moves.
//!
//! ```
//! use hanoi_core::Tower;
//! use hanoi_mistakes::{Diagnosis, Method, Observation, SeenMove, diagnose};
//!
//! let moves = [(2, 1, 2), (3, 1, 3), (2, 2, 3)];
//! let moves = moves.map(|(disk, from, to)| SeenMove { disk: Some(disk), from, to });
//! let seen = Observation { tower: Tower::classic(3)?, moves: &moves, is_complete: true };
//! assert_eq!(diagnose(&[seen], Some(Method::Recursion)), [Diagnosis::NoBaseCaseMove]);
//! # Ok::<(), hanoi_core::Error>(())
//! ```

mod bugs;
mod diagnosis;
mod observation;
mod recursion;

pub use bugs::{broken_recursions, diagnose};
pub use diagnosis::{Diagnosis, Method};
pub use observation::{Observation, SeenMove};
pub use recursion::{Line, Recursion, Role};
