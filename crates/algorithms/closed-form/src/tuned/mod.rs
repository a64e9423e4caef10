//! The same algorithm made faster, one change at a time. Each file is one *rung* of a ladder, and
//! says what changed and why that is faster.
//!
//! The order is: [`table`], [`lanes`], [`vector`].

pub mod lanes;
pub mod table;
pub mod vector;
