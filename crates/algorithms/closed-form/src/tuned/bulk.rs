//! Hand over a block of moves together.
//!
//! Each time that a buffer is given moves, it checks that it has room and notes how full it is. So
//! collect the moves in an array, and hand over all of them. In blocks of four, three disks would be:
//!
//! ```text
//! base   steps
//!  0     [-  1  2  3]     there is no step 0
//!  4     [4  5  6  7]
//! ```
//!
//! A buffer can even lend the places where the block will go, so that nothing is copied.
//!
//! This gains little by itself, since the remainders take most of the time. But it leaves a loop that
//! does nothing except work out moves: `fill`. The later rungs change that function.

use std::ops::ControlFlow;

use hanoi_core::{Move, Sink, Tower, bulk_solver};

use super::table::{Circle, circle, move_at};

/// The steps in a block: a power of two, and few enough to stay in the fastest cache.
pub(super) const BLOCK: usize = 1 << 10;

/// Memory is copied fastest from the start of a cache line, which has 64 bytes.
#[repr(align(64))]
struct Block([Move; BLOCK]);

/// Works out the move at step `base + low` for each place `low` in a block but the first.
/// It may leave anything in the first, which is the one step whose lowest 1 lies in `base`.
pub(super) type Fill = fn(block: &mut [Move], base: u64, circle: &Circle);

pub(super) fn fill(block: &mut [Move], base: u64, circle: &Circle) {
    for (low, slot) in block.iter_mut().enumerate().skip(1) {
        *slot = move_at(base + low as u64, circle);
    }
}

/// Hands over a tower block by block.
pub(super) fn in_blocks<S: Sink>(tower: Tower, sink: &mut S, fill: Fill) -> ControlFlow<S::Stop> {
    in_blocks_of(BLOCK, tower, sink, fill)
}

/// The same for blocks of `size` steps, which is a power of two up to [`BLOCK`].
pub(super) fn in_blocks_of<S: Sink>(
    size: usize,
    tower: Tower,
    sink: &mut S,
    fill: Fill,
) -> ControlFlow<S::Stop> {
    let route = tower.route();
    let circle = circle(tower.disks(), route.from(), route.to(), route.spare());
    let mut block = Block([Move::BLANK; BLOCK]);
    let block = &mut block.0[..=tower.steps().min(size as u64 - 1) as usize];

    fill(block, 0, &circle);
    sink.push_all(&block[1..])?;
    for base in (size as u64..tower.steps()).step_by(size) {
        let work_out = |slots: &mut [Move]| {
            fill(slots, base, &circle);
            slots[0] = move_at(base, &circle);
        };
        if let Some(slots) = sink.lend(size) {
            work_out(slots);
        } else {
            work_out(block);
            sink.push_all(block)?;
        }
    }
    ControlFlow::Continue(())
}

fn move_tower<S: Sink>(tower: Tower, sink: &mut S) -> ControlFlow<S::Stop> {
    in_blocks(tower, sink, fill)
}

bulk_solver!(pub Bulk, "closed-form:bulk", move_tower);
