//! Running a program on a system other than Linux: no confinement, and time by the clock.

use std::io;
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::time::Instant;

use crate::usage::Usage;
use crate::{Ending, Job};

/// Does nothing on this system.
pub fn launch_if_asked() {}

pub fn protect_this_process() {}

pub fn can_confine() -> bool {
    false
}

pub fn readable() -> Vec<PathBuf> {
    Vec::new()
}

pub fn command(job: Job, _is_confined: bool) -> io::Result<Command> {
    let mut command = Command::new(job.program());
    command.args(&job.command[1..]);
    Ok(command)
}

pub fn explain_failure(status: ExitStatus, _stderr: &[u8]) -> Ending {
    Ending::Failed(status)
}

pub struct Meter {
    start: Instant,
}

impl Meter {
    pub fn new(_group: u32) -> Self {
        Self { start: Instant::now() }
    }

    pub fn measure(&mut self) -> Usage {
        Usage { time: self.start.elapsed(), ..Usage::default() }
    }
}
