//! From the files that a student hands in to a command that runs them.

mod copy;
mod java;
mod language;
mod source;
mod submission;
mod tool;
mod toolchain;

pub use copy::WorkingCopy;
pub use language::Language;
pub use source::Source;
pub use submission::Submission;
#[cfg(target_os = "linux")]
pub use tool::parts_of_installation;
pub use toolchain::{CommandLine, Commands, Toolchain};
