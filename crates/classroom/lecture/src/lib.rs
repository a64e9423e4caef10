//! What a lecturer shows: traces and figures.

#![warn(clippy::missing_errors_doc)]

pub mod draw;
mod histogram;
pub mod trace;

pub use histogram::histogram;
