//! Programs that students write: the grading of a class, and the lab. These are `hanoi grade` and
//! `hanoi lab`.
//!
//! A [`Task`] says what a program reads and prints, and an [`Assignment`] holds its cases. A
//! [`Grader`] builds each submission, runs it on every case, and gives it a [`Grade`]. A [`Lab`] is
//! a folder of exercises, which are graded in the same way, one at a time.
//!
//! On Linux, a program that uses this crate must call [`launch_if_asked`] first thing in `main`.

mod error;
pub mod grade;
mod new_files;
pub mod program;
pub mod roster;
mod run;
pub mod submission;
mod task;

pub use error::Error;
pub use grade::{Excerpt, Grade, Grader, Verdict, report};
pub use new_files::write_new_files;
pub use program::{CommandLine, Commands, Language};
pub use run::{Isolation, Runner, launch_if_asked};
pub use task::{Assignment, Task};
