//! What is to be run, and how it ended.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::Duration;

/// A program to run.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    /// The program and its arguments.
    pub command: &'a [OsString],
    /// Where it runs, and the one place in which it may write.
    pub folder: &'a Path,
    /// What it may read besides, and the system's programs and libraries.
    pub readable: &'a [PathBuf],
    /// Its standard input.
    pub input: &'a str,
    /// Variables that are added to its environment.
    pub variables: &'a [(&'a str, &'a str)],
    /// What it may use.
    pub limits: Limits,
}

impl Job<'_> {
    /// The program's file. One that is named by a relative path lies in the job's folder.
    pub(crate) fn program(self) -> PathBuf {
        self.folder.join(&self.command[0])
    }
}

/// What one run may use.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Computing or asleep.
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
    /// In bytes, on both streams together.
    pub output: usize,
}

/// What a run left behind.
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub stdout: Vec<u8>,
    /// Its standard error.
    pub stderr: Vec<u8>,
    /// Whether it took anything from its standard input.
    pub has_read_input: bool,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// With status 0.
    Finished,
    /// With another status, or a signal.
    Failed(ExitStatus),
    /// It was stopped at a limit.
    Over(Limit),
    /// The program could not be started, for this reason.
    NotStarted(String),
}

/// What a program has used too much of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Limit {
    Time,
    /// Time, most of which it spent asleep.
    Sleep,
    Output,
    Disk,
    Memory,
    Processes,
}
