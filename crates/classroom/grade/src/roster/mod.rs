//! The students of a class.

mod student;

pub use student::{Student, canonical};
