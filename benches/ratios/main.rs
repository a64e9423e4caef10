//! Our code against a reference, each as a ratio of two times that are taken side by side.
//!
//! Criterion prints `time: [… 0.50 of ref …]` where our code takes half the time of the reference.

mod command;
mod grade;
mod library;
mod ratio;
mod variants;

/// A debug build only shows that the benchmarks work, so its towers have fewer disks.
const FEWER_DISKS: usize = if cfg!(debug_assertions) { 6 } else { 0 };

fn main() {
    let mut criterion = ratio::criterion();
    library::ratios(&mut criterion);
    variants::ratios(&mut criterion);
    command::ratios(&mut criterion);
    grade::ratios(&mut criterion);
    criterion.final_summary();
}
