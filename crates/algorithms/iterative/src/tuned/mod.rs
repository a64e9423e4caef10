//! The same algorithm made faster, one change at a time. Each file is one *rung* of a ladder, and
//! says what changed and why that is faster.
//!
//! The order is: [`tail`], [`mod@array`], [`two_moves`], [`eight_moves`].

pub mod array;
pub mod eight_moves;
pub mod tail;
pub mod two_moves;
