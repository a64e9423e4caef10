//! Measures a group of processes.
//!
//! A program's time is what it spends computing, plus what it spends asleep. Waiting for a core is
//! neither, so a busy machine does not make it pass its limit.

use std::time::{Duration, Instant};

use nix::unistd::{Pid, getpgid};
use procfs::process::{Process, Stat};

use crate::run::{PROCESS_LIMIT, TICK, Usage};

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
        let sum = |of: fn(&Stat) -> u64| members.iter().map(|(_, stat)| of(stat)).sum::<u64>();

        let clock_ticks = sum(|stat| stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64);
        let computing = Duration::from_secs(clock_ticks) / procfs::ticks_per_second() as u32;
        // If the grader itself was held up, it cannot tell what the program did meanwhile.
        let interval =
            std::mem::replace(&mut self.last_look, Instant::now()).elapsed().min(2 * TICK);
        if !members.iter().any(|(process, _)| is_awake(process)) {
            self.asleep += interval.saturating_sub(computing.saturating_sub(self.computing));
        }
        self.computing = self.computing.max(computing);
        self.ticks += 1;

        Usage {
            time: (self.computing + self.asleep).max(TICK * self.ticks / CLOCK_SHARE),
            memory: sum(|stat| stat.rss) * procfs::page_size(),
            processes: members.len(),
        }
    }
}

fn members_of(group: i32) -> impl Iterator<Item = (Process, Stat)> {
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(move |entry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        // This is far quicker than reading the state of every process.
        let is_a_member = getpgid(Some(Pid::from_raw(id))) == Ok(Pid::from_raw(group));
        let process = is_a_member.then(|| Process::new(id).ok())??;
        let stat = process.stat().ok()?;
        Some((process, stat))
    })
}

/// Whether some thread is running, or waits for a core or for the disk.
fn is_awake(process: &Process) -> bool {
    let mut threads = process.tasks().into_iter().flatten().flatten();
    threads.any(|thread| thread.stat().is_ok_and(|stat| matches!(stat.state, 'R' | 'D')))
}
