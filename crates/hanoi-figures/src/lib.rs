//! Pictures of the Tower of Hanoi.

pub mod text;
