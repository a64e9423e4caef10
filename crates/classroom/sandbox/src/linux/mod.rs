//! Running a program on Linux.
//!
//! A process can restrict only itself, and cannot undo that. So this program is started a second
//! time, as a *launcher*. It sets its own limits, confines itself, and then becomes the student's
//! program, which inherits all of it.

mod files;
mod meter;
mod system_calls;

use std::convert::Infallible;
use std::ffi::OsString;
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Command, ExitStatus};

pub use files::readable;
pub use meter::Meter;
use rustix::process::{DumpableBehavior, Resource, Rlimit, Signal};
use rustix::thread::{CapabilitySet, CapabilitySets};
use serde::{Deserialize, Serialize};

use crate::{DISK_LIMIT, Ending, Job, Limit};

/// The first argument of a launcher. Its settings and the command follow.
const LAUNCH: &str = "--launch-submission";

/// How a launcher says that it has failed: a shell's status for that, and these words.
const NOT_STARTED: (i32, &str) = (127, "the launcher failed: ");

type Failure = Box<dyn std::error::Error>;

#[derive(Serialize, Deserialize)]
struct Settings {
    seconds: u64,
    memory: u64,
    /// What the program may read, if it is confined.
    readable: Option<Vec<PathBuf>>,
}

/// Keeps other programs of the same user from this process's memory and open files. A program that
/// is not confined could otherwise write into the report.
pub fn protect_this_process() {
    let _ = rustix::process::set_dumpable_behavior(DumpableBehavior::NotDumpable);
}

pub fn can_confine() -> bool {
    files::can_restrict() && system_calls::can_restrict()
}

/// The command that starts a launcher for a job.
pub fn command(job: Job, is_confined: bool) -> io::Result<Command> {
    let settings = Settings {
        seconds: job.limits.time.as_secs(),
        memory: job.limits.memory,
        readable: is_confined.then(|| job.readable.to_vec()),
    };
    let mut command = Command::new("/proc/self/exe");
    command.arg(LAUNCH).arg(serde_json::to_string(&settings)?);
    command.arg(job.program()).args(&job.command[1..]);
    Ok(command)
}

/// Tells a program's own failure from its launcher's, and from the end that a limit puts to it.
pub fn explain_failure(status: ExitStatus, stderr: &[u8]) -> Ending {
    let cause = stderr.strip_prefix(NOT_STARTED.1.as_bytes());
    match (cause, status.signal()) {
        (Some(cause), _) if status.code() == Some(NOT_STARTED.0) => {
            Ending::NotStarted(String::from_utf8_lossy(cause).trim().to_owned())
        }
        (_, Some(libc::SIGXCPU)) => Ending::Over(Limit::Time),
        (_, Some(libc::SIGXFSZ)) => Ending::Over(Limit::Disk),
        _ => Ending::Failed(status),
    }
}

/// Turns this process into a student's program, if it was started for that. Otherwise it returns.
pub fn launch_if_asked() {
    let mut arguments = std::env::args_os().skip(1);
    if arguments.next().is_some_and(|first| first == LAUNCH) {
        let Err(cause) = launch(&Vec::from_iter(arguments));
        eprintln!("{}{cause}", NOT_STARTED.1);
        std::process::exit(NOT_STARTED.0);
    }
}

fn launch(arguments: &[OsString]) -> Result<Infallible, Failure> {
    let [settings, program, arguments @ ..] = arguments else { Err("no program is named")? };
    let settings: Settings = serde_json::from_slice(settings.as_encoded_bytes())?;

    // The grader enforces the real limits. These wider ones hold even if it is frozen or killed.
    rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
    lower(Resource::Cpu, settings.seconds.saturating_add(2))?;
    lower(Resource::Data, settings.memory.saturating_mul(4).max(2 << 30))?;
    lower(Resource::Fsize, DISK_LIMIT)?;
    lower(Resource::Core, 0)?;
    // However busy the program gets, the grader must get its turn to end it.
    let _ = rustix::process::nice(10);

    let kept_together = system_calls::keep_in_group();
    if let Some(readable) = &settings.readable {
        kept_together?;
        let none = CapabilitySet::empty();
        let no_privileges = CapabilitySets { effective: none, permitted: none, inheritable: none };
        rustix::thread::set_capabilities(None, no_privileges)?;
        files::restrict(readable)?;
        system_calls::restrict()?;
    }
    let cause = Command::new(program).args(arguments).exec();
    Err(format!("{}: {cause}", program.display()).into())
}

/// Lowers a limit, unless it is lower already. The hard limit is one more, so that the signal at
/// the soft limit comes first, and says which was passed.
fn lower(resource: Resource, limit: u64) -> io::Result<()> {
    let hard = rustix::process::getrlimit(resource).maximum.unwrap_or(u64::MAX);
    let [current, maximum] = [limit, limit.saturating_add(1)].map(|limit| Some(limit.min(hard)));
    Ok(rustix::process::setrlimit(resource, Rlimit { current, maximum })?)
}
