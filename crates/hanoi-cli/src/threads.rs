//! The threads on which searches, races and classes run.

use std::num::NonZero;

use anyhow::{Context, Result};

/// Starts `wanted` threads, or else as many as `RAYON_NUM_THREADS` or the cores say. Where memory is
/// limited it starts fewer. That is decided first, because rayon allows only one try.
pub fn start(wanted: Option<usize>) -> Result<()> {
    let set = std::env::var("RAYON_NUM_THREADS").ok().and_then(|count| count.parse().ok());
    let usual = set.or(std::thread::available_parallelism().ok()).map_or(1, NonZero::get);
    let count = wanted.unwrap_or(usual).min(most_that_fit()).max(1);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(count).build_global();
    pool.context("could not start the threads; set RAYON_NUM_THREADS to a smaller number")
}

/// How many threads fit within `ulimit -v`.
#[cfg(target_os = "linux")]
fn most_that_fit() -> usize {
    use rustix::process::{Resource, getrlimit};

    // The C library reserves 64 MiB for each thread's allocations. The rest is for the work.
    const BYTES_PER_THREAD: u64 = 96 << 20;
    let limit = getrlimit(Resource::As).current.unwrap_or(u64::MAX);
    usize::try_from(limit / BYTES_PER_THREAD).unwrap_or(usize::MAX)
}

#[cfg(not(target_os = "linux"))]
fn most_that_fit() -> usize {
    usize::MAX
}

/// Reads the value of `--threads`.
pub fn parse(text: &str) -> Result<usize> {
    let count = text.parse().ok().filter(|count| (1..=256).contains(count));
    count.context("give a whole number from 1 to 256")
}
