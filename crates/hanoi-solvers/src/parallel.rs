//! Any solver on several threads, with rayon.
//!
//! No solver knows about threads. A [`Plan`] can be started at any step, so each thread takes a
//! window of its own and runs the serial code. The threads are those of the current rayon pool.

use hanoi_core::{Move, Plan, Solver, Window};
use rayon::prelude::*;

use crate::Checksum;

/// A thread takes 2¹⁸ moves at a time. With far fewer, waking it would cost more than the moves.
pub const SHARE_BITS: u8 = 18;

/// The most jobs in one shift of [`in_order`], which bounds its memory on any machine.
const SHIFT_LIMIT: usize = 16;

/// As [`fill`](crate::fill), on several threads.
pub fn fill(
    solver: &(impl Solver + Sync),
    plan: &(impl Plan + Sync + ?Sized),
    skip: u128,
    buffer: &mut [Move],
) -> usize {
    let fill_share = |(index, share)| {
        crate::fill(solver, plan, skip.saturating_add((index as u128) << SHARE_BITS), share)
    };
    buffer.par_chunks_mut(1 << SHARE_BITS).enumerate().map(fill_share).sum()
}

/// As [`checksum`](crate::checksum()), on several threads.
pub fn checksum(
    solver: &(impl Solver + Sync),
    plan: &(impl Plan + Sync + ?Sized),
    window: Window,
) -> Checksum {
    let Window { skip, take } = window.within(plan.length());
    if take <= 1 << SHARE_BITS {
        return crate::checksum(solver, plan, window);
    }
    let half = 1 << (take - 1).ilog2();
    let (early, late) = rayon::join(
        || checksum(solver, plan, Window { skip, take: half }),
        || checksum(solver, plan, Window { skip: skip + half, take: take - half }),
    );
    early.then(late, (take - half) as u64)
}

/// Produces jobs on several threads and consumes them on this one, in order.
///
/// The workers hold all the memory there is, and form two shifts: while the results of one are
/// consumed, the other produces.
///
/// # Errors
///
/// The first error of `consume`.
pub fn in_order<J: Send, W: Send, E>(
    mut jobs: impl Iterator<Item = J>,
    new_worker: impl Fn() -> W,
    produce: impl Fn(&mut W, J) + Sync,
    mut consume: impl FnMut(&mut W) -> Result<(), E>,
) -> Result<(), E> {
    let size = SHIFT_LIMIT.min(4 * rayon::current_num_threads());
    let shift = || Vec::from_iter((0..size).map(|_| new_worker()));
    let (mut busy, mut done, mut ready) = (shift(), shift(), 0);
    loop {
        let batch: Vec<J> = jobs.by_ref().take(size).collect();
        let started = batch.len();
        rayon::in_place_scope(|scope| {
            for (worker, job) in busy.iter_mut().zip(batch) {
                scope.spawn(|_| produce(worker, job));
            }
            done[..ready].iter_mut().try_for_each(&mut consume)
        })?;
        if started == 0 {
            return Ok(());
        }
        (busy, done, ready) = (done, busy, started);
    }
}
