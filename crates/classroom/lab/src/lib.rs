//! The lab: functions for a student to write, in Python, Java, C or Rust. This is `hanoi lab`.
//!
//! An [`Exercise`] is data: a text, cases, and a solution in each language, from which its starter
//! file is made. A [`Syllabus`] says which exercises a lab has, and [`create`] hands them out.
//! A [`Lab`] is one student's folder, whose solvers can also race, and [`grade_class`] grades many. Both run each function under
//! the lab's own driver (see `drivers/README.md`), and judge it in the same way.

mod channel;
mod class;
mod driver;
mod error;
mod exercise;
mod faults;
mod folder;
mod handout;
mod judge;
mod moves;
mod progress;
mod race;
mod record;
pub mod report;
mod summary;
mod syllabus;

pub use class::{Choice, LabGrade, grade_class, labs_in};
pub use error::Error;
pub use exercise::{Exercise, LANGUAGES};
pub use folder::Lab;
pub use handout::{create, export};
pub use progress::Progress;
pub use summary::summary;
pub use syllabus::Syllabus;
