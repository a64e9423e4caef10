//! Runs a program within limits on its time, memory, output, files and processes.
//!
//! Give a [`Job`] to a [`Runner`], and get a [`Run`]. On Linux, the program can also be confined to its
//! own folder, with no network. There, a program that uses this crate must call [`launch_if_asked`]
//! first thing in `main`.

mod error;
mod installation;
mod job;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod portable;
mod runner;
mod streams;
mod usage;

pub use error::Error;
pub use installation::parts_of_installation;
pub use job::{Ending, Job, Limit, Limits, Run};
#[cfg(target_os = "linux")]
use linux as system;
#[cfg(not(target_os = "linux"))]
use portable as system;
pub use runner::{Isolation, Runner};
pub use system::launch_if_asked;
pub use usage::{DISK_LIMIT, PROCESS_LIMIT, is_disk_full};
