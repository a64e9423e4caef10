//! Runs one program once, within limits, and ends whatever it has started.

use std::collections::BTreeSet;
use std::io::{self, PipeReader, Read, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::streams::Streams;
use crate::usage::{bytes_in, is_disk_full};
use crate::{DISK_LIMIT, Ending, Error, Job, Limit, Run, system};

/// How often a running program is measured.
pub const TICK: Duration = Duration::from_millis(50);

/// The variables without which programs do not start on Windows, or Rust finds no linker there.
const WINDOWS_VARIABLES: [&str; 7] =
    ["SystemRoot", "PATHEXT", "ComSpec", "INCLUDE", "LIB", "ProgramData", "ProgramFiles(x86)"];

/// How far a program is trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Isolation {
    /// It can reach only its own folder and its tools.
    Confined,
    /// It gets a minimal environment, but can do all that the user can.
    Unconfined,
    /// It is the user's own, and gets the user's environment too.
    Own,
}

/// Starts programs.
#[derive(Clone)]
pub struct Runner {
    isolation: Isolation,
    stop: Arc<AtomicBool>,
}

impl Runner {
    /// Once `stop` is set, every program is ended, and the work in hand gives an error.
    ///
    /// # Errors
    /// If programs are to be confined, and this system cannot do that.
    pub fn new(isolation: Isolation, stop: Arc<AtomicBool>) -> Result<Self, Error> {
        if isolation == Isolation::Confined && !system::can_confine() {
            return Err(Error::CannotConfine);
        }
        system::protect_this_process();
        Ok(Self { isolation, stop })
    }

    /// A runner that stops with this one, and does not confine.
    pub fn unconfined(&self) -> Self {
        Self { isolation: Isolation::Unconfined, stop: self.stop.clone() }
    }

    /// Everything that a confined program may read, if its tools need these paths.
    pub fn readable(&self, tools: impl Iterator<Item = PathBuf>) -> Vec<PathBuf> {
        let paths = BTreeSet::from_iter(system::readable().into_iter().chain(tools));
        if self.isolation == Isolation::Confined { Vec::from_iter(paths) } else { Vec::new() }
    }

    /// Gives [`Error::Interrupted`] once the runner is stopped.
    pub fn check_for_stop(&self) -> Result<(), Error> {
        if self.stop.load(Ordering::Relaxed) { Err(Error::Interrupted) } else { Ok(()) }
    }

    /// Runs a program to its end, or to a limit.
    ///
    /// # Errors
    /// If the runner is stopped, the disk is full, or the system loses track of the program.
    pub fn run(&self, job: Job) -> Result<Run, Error> {
        self.check_for_stop()?;
        let (mut child, mut unread) = match self.start(job) {
            Ok(started) => started,
            Err(cause) => {
                let ending = Ending::NotStarted(format!("{}: {cause}", job.command[0].display()));
                let (stdout, stderr) = (Vec::new(), Vec::new());
                return Ok(Run { ending, stdout, stderr, has_read_input: false });
            }
        };
        let mut streams = Streams::read_from(&mut *child, job.limits.output);

        let ending = self.watch(&mut *child, &mut streams, job);
        // This ends the whole group of processes, even if the first has ended by itself.
        let _ = child.start_kill();
        let _ = child.wait();
        let ending = ending?;
        let (stdout, stderr, is_too_long) = streams.finish();
        let ending = match ending {
            _ if is_too_long => Ending::Over(Limit::Output),
            _ if bytes_in(job.folder) > DISK_LIMIT => Ending::Over(Limit::Disk),
            Ending::Failed(status) => system::explain_failure(status, &stderr),
            ending => ending,
        };
        let has_read_input = unread.read_exact(&mut vec![0; job.input.len()]).is_err();
        Ok(Run { ending, stdout, stderr, has_read_input })
    }

    /// Also returns the pipe of the program's input, which will show whether that was read.
    fn start(&self, job: Job) -> io::Result<(Box<dyn ChildWrapper>, PipeReader)> {
        // The input is far shorter than a pipe, so this cannot block.
        let (input, mut writer) = io::pipe()?;
        writer.write_all(job.input.as_bytes())?;

        let mut command = system::command(job, self.isolation == Isolation::Confined)?;
        command.current_dir(job.folder);
        command.stdin(input.try_clone()?).stdout(Stdio::piped()).stderr(Stdio::piped());
        if self.isolation != Isolation::Own {
            keep_environment_minimal(&mut command, job);
        }
        command.envs(job.variables.iter().copied());
        // So that a program prints the same on every run, and on every system.
        command.env("PYTHONHASHSEED", "0").env("PYTHONUTF8", "1").env("RUST_BACKTRACE", "0");

        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        Ok((command.spawn()?, input))
    }

    /// Waits until the program ends, or passes a limit.
    fn watch(
        &self,
        child: &mut dyn ChildWrapper,
        streams: &mut Streams,
        job: Job,
    ) -> Result<Ending, Error> {
        let (mut meter, mut next_tick) = (system::Meter::new(child.id()), Instant::now() + TICK);
        loop {
            streams.wait_until(next_tick);
            self.check_for_stop()?;
            if is_disk_full(job.folder) {
                return Err(Error::DiskFull);
            }
            // Only the first process is asked. A compiler may leave a helper running after it.
            if let Some(status) = child.inner_mut().try_wait().map_err(Error::Lost)? {
                let has_failed = !status.success();
                return Ok(if has_failed { Ending::Failed(status) } else { Ending::Finished });
            } else if streams.is_too_long() {
                return Ok(Ending::Over(Limit::Output));
            } else if Instant::now() >= next_tick {
                if let Some(limit) = meter.measure().limit_passed(job) {
                    return Ok(Ending::Over(limit));
                }
                next_tick = Instant::now() + TICK;
            }
        }
    }
}

/// The user's variables may hold passwords and keys.
fn keep_environment_minimal(command: &mut Command, job: Job) {
    command.env_clear().env("LANG", "C.UTF-8");
    for name in ["HOME", "TMPDIR", "TMP", "TEMP"] {
        command.env(name, job.folder);
    }
    for name in WINDOWS_VARIABLES.into_iter().filter(|_| cfg!(windows)).chain(["PATH"]) {
        command.envs(std::env::var_os(name).map(|value| (name, value)));
    }
}
