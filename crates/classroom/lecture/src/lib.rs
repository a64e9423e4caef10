//! What a lecturer shows: traces and figures.

#![warn(clippy::missing_errors_doc)]

pub mod draw;
pub mod trace;
