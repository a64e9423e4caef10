//! Flags that several of the classroom's commands share.

mod check;
mod report;
pub mod roster;
mod safety;
mod syllabus;

pub use check::CheckArgs;
pub use report::ReportFormat;
pub use roster::RosterArgs;
pub use safety::SafetyArgs;
pub use syllabus::SyllabusArgs;
