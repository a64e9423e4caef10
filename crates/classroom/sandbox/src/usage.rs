//! What a running program has used, against its limits.

use std::io;
use std::path::Path;
use std::time::Duration;

use walkdir::WalkDir;

use crate::{Job, Limit};

/// The most processes that a program may have at once.
pub const PROCESS_LIMIT: usize = 64;

/// The most bytes in all the files of a program's folder. A file counts as one block at least.
pub const DISK_LIMIT: u64 = 256 << 20;
const BLOCK: u64 = 4096;

/// A disk with fewer free bytes than this counts as full.
const LEAST_ROOM: u64 = 1 << 20;

/// What a program has used so far.
#[derive(Default)]
pub struct Usage {
    pub time: Duration,
    /// The part of that time in which it was asleep.
    pub asleep: Duration,
    /// The bytes in files that it has deleted and still holds open.
    pub deleted_files: u64,
    pub memory: u64,
    pub processes: usize,
}

impl Usage {
    pub fn limit_passed(&self, Job { limits, folder, .. }: Job) -> Option<Limit> {
        let time = if 2 * self.asleep > self.time { Limit::Sleep } else { Limit::Time };
        let checks = [
            (self.processes > PROCESS_LIMIT, Limit::Processes),
            (self.memory > limits.memory, Limit::Memory),
            (bytes_in(folder).saturating_add(self.deleted_files) > DISK_LIMIT, Limit::Disk),
            (self.time > limits.time, time),
        ];
        checks.into_iter().find(|&(is_passed, _)| is_passed).map(|(_, limit)| limit)
    }
}

/// Whether the disk that holds a folder is so full that any program there may fail to write.
pub fn is_disk_full(folder: &Path) -> bool {
    fs4::available_space(folder).is_ok_and(|room| room < LEAST_ROOM)
}

/// The size of a folder, counted no further than the limit.
pub fn bytes_in(folder: &Path) -> u64 {
    let mut bytes = 0_u64;
    for entry in WalkDir::new(folder) {
        let size = entry.and_then(|entry| entry.metadata()).map(|file| file.len().max(BLOCK));
        bytes = bytes.saturating_add(match size.map_err(io::Error::from) {
            Ok(size) => size,
            Err(error) if error.kind() == io::ErrorKind::NotFound => 0,
            // A folder that cannot be listed could hold anything.
            Err(_) => u64::MAX,
        });
        if bytes > DISK_LIMIT {
            break;
        }
    }
    bytes
}
