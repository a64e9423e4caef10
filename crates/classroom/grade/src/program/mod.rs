//! From the files that a student hands in to a program that runs.

mod built;
mod candidates;
mod copy;
pub(crate) mod ending;
mod excerpt;
mod java;
mod language;
mod tool;
mod toolchain;
mod workbench;

pub use built::Program;
pub(crate) use candidates::{candidates, is_a_document};
use copy::WorkingCopy;
pub use copy::source_text;
pub use excerpt::Excerpt;
pub use language::{Language, code_of};
pub use toolchain::{CommandLine, Commands, Toolchain};
pub use workbench::{NoProgram, Workbench};
