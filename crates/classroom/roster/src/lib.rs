//! The students of a class, what they have handed in, and their gradebook.
//!
//! A [`Roster`] is the list of students that a course system exports. A [`submission`] is one student's
//! files, in a folder, a zip file or a course system's download. A [`Gradebook`] is the roster again,
//! with scores.

mod column;
mod error;
mod gradebook;
mod headings;
mod index;
mod roster;
mod student;
pub mod submission;
pub mod table;

pub use error::Error;
pub use gradebook::{Gradebook, Scores};
pub use headings::question_number;
pub use index::Index;
pub use roster::Roster;
pub use student::Student;
pub use table::read_text;
