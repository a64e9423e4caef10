//! The same algorithm made faster, one change at a time. Each file is one *rung* of a ladder, and
//! says what changed and why that is faster.
//!
//! The order is: [`base_one`], [`base_three`], [`bulk`].

pub mod base_one;
pub mod base_three;
pub mod bulk;
