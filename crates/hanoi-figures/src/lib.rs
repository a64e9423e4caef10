//! Pictures of the Tower of Hanoi.

mod histogram;
pub mod text;

pub use histogram::histogram;
