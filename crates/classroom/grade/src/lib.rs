//! Grades the programs of a class. This is `hanoi grade`.
//!
//! | Module | Its question |
//! | --- | --- |
//! | [`program`] | Which files are programs, and how are they built? |
//! | [`task`] | What is a program asked, and is its answer right? |
//! | `grade` | What do all its runs amount to? |
//!
//! `hanoi-roster` finds who has handed in which files, and `hanoi-sandbox` runs the programs.

pub mod answer;
mod class;
mod error;
mod feedback;
mod grade;
mod new_files;
pub mod program;
pub mod task;

pub use class::{Company, FULL_DISK, files_of, grade_each, submissions_in};
pub use error::Error;
pub use feedback::Feedback;
pub use grade::{Grade, Grader, Grades, Verdict, report};
pub use new_files::{NewFile, try_new_files, write_new_files};
pub use program::{CommandLine, Commands, Language};
pub use task::{Assignment, Task};
