//! Solvers timed side by side, with every answer checked first. This is `hanoi compare`.
//!
//! ```
//! use hanoi_compare::Comparison;
//! use hanoi_solvers::{Algorithm, Tower};
//!
//! let report = Comparison::new(Tower::classic(10)?)?.with_all(Algorithm::untuned()).run(|_, _| {})?;
//! assert!(report.text().contains("closed-form"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Report`] can also be JSON, CSV or a chart, and a [`Sweep`] holds the reports of several sizes.
//! [`ExternalRace`] is for solvers that run in other processes.
//!
//! The feature `count-heap` installs a global allocator that counts, so that a solver's memory
//! includes its heap. The feature `criterion` adds `bench_solver!`.

#![warn(clippy::missing_errors_doc)]

#[cfg(feature = "criterion")]
pub mod bench;
mod comparison;
mod consumer;
mod entrant;
mod error;
mod external;
mod machine;
mod memory;
mod report;
mod rounds;
mod samples;

pub use comparison::Comparison;
pub use consumer::{Consumer, UnknownConsumer};
pub use error::{Disagreement, Unfit};
pub use external::ExternalRace;
pub use machine::Machine;
pub use memory::Memory;
pub use report::{Measurement, Report, Sweep, Width, colour_of_solver};
pub use samples::{Samples, Speed};
