//! Measures a group of processes.
//!
//! A program's time is what it spends computing, plus what it spends asleep. Waiting for a core is
//! neither, so a busy machine does not make it pass its limit.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use nix::unistd::{Pid, getpgid};
use rustix::param::{clock_ticks_per_second, page_size};

use crate::runner::TICK;
use crate::usage::{PROCESS_LIMIT, Usage};

/// Processes that keep ending and starting hide their time, so a part of the clock's time counts
/// in any case: 1 second in this many.
const CLOCK_SHARE: u32 = 50;

pub struct Meter {
    group: i32,
    ticks: u32,
    computing: Duration,
    asleep: Duration,
    last_look: Instant,
}

impl Meter {
    pub fn new(group: u32) -> Self {
        let (computing, asleep) = (Duration::ZERO, Duration::ZERO);
        Self { group: group as i32, ticks: 0, computing, asleep, last_look: Instant::now() }
    }

    pub fn measure(&mut self) -> Usage {
        let members = Vec::from_iter(members_of(self.group).take(PROCESS_LIMIT + 1));
        let sum = |of: fn(&Process) -> u64| members.iter().map(of).sum::<u64>();

        let clock_ticks = sum(|process| process.clock_ticks);
        let computing = Duration::from_secs(clock_ticks) / clock_ticks_per_second() as u32;
        // If the grader itself was held up, it cannot tell what the program did meanwhile.
        let interval =
            std::mem::replace(&mut self.last_look, Instant::now()).elapsed().min(2 * TICK);
        if !members.iter().any(Process::is_awake) {
            self.asleep += interval.saturating_sub(computing.saturating_sub(self.computing));
        }
        self.computing = self.computing.max(computing);
        self.ticks += 1;

        Usage {
            time: (self.computing + self.asleep).max(TICK * self.ticks / CLOCK_SHARE),
            asleep: self.asleep,
            deleted_files: sum(Process::deleted_files),
            memory: sum(|process| process.pages) * page_size() as u64,
            processes: members.len(),
        }
    }
}

fn members_of(group: i32) -> impl Iterator<Item = Process> {
    entries(Path::new("/proc")).filter_map(move |folder| {
        let id = folder.file_name()?.to_str()?.parse().ok()?;
        // This is far quicker than reading the state of every process.
        let is_a_member = getpgid(Some(Pid::from_raw(id))) == Ok(Pid::from_raw(group));
        is_a_member.then(|| Process::read(folder))?
    })
}

/// A process or a thread, as its folder in `/proc` describes it. See `man 5 proc`.
struct Process {
    folder: PathBuf,
    /// Whether it runs, or waits for a core or for the disk.
    is_running: bool,
    /// Its time on a core, with that of the children that it has waited for.
    clock_ticks: u64,
    pages: u64,
}

impl Process {
    fn read(folder: PathBuf) -> Option<Self> {
        let stat = fs::read(folder.join("stat")).ok()?;
        // Field 2 is the name in brackets, and may hold anything. Field 3 is the state.
        let stat = String::from_utf8_lossy(&stat);
        let fields = Vec::from_iter(stat.rsplit_once(')')?.1.split_whitespace());
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        Some(Self {
            folder,
            is_running: matches!(fields[..], ["R" | "D", ..]),
            clock_ticks: (14..=17).map(field).sum::<Option<_>>()?,
            pages: field(24)?,
        })
    }

    fn is_awake(&self) -> bool {
        entries(&self.folder.join("task")).filter_map(Self::read).any(|thread| thread.is_running)
    }

    fn deleted_files(&self) -> u64 {
        let open_files = entries(&self.folder.join("fd")).filter_map(|link| link.metadata().ok());
        open_files.filter(|file| file.nlink() == 0).map(|file| file.len()).sum()
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}
