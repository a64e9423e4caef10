//! Breadth-first search over every position: slow, general, and used to test the direct methods.
//!
//! Positions are the nodes of a graph, and legal moves are its edges. Layer d holds the positions
//! that are d moves from the start and no fewer. The search knows nothing about towers, so it
//! answers any puzzle that fits in memory, and shares no mistake with the direct methods.
//!
//! Read [`plain`] first. [`Search`] finds the same layers, 64 positions at a time on every thread.
//!
//! ```
//! use hanoi_core::{Peg, Position, Rules};
//! use hanoi_search::Search;
//!
//! let (start, goal) = (Position::tower(4, 3, Peg::A)?, Position::tower(4, 3, Peg::new(4)?)?);
//! let survey = Search::new(Rules::classic(4)?, &start, &goal)?.explore()?;
//! assert_eq!(survey.layers, [1, 3, 6, 12, 30, 12]);
//! assert_eq!(survey.shortest, Some(5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod blocks;
mod error;
mod frontier;
mod marks;
mod packing;
pub mod plain;
mod search;
mod survey;

pub use error::Error;
pub use packing::Packing;
pub use search::{Progress, Search};
pub use survey::Survey;
