//! Sixteen-bit lanes, so that the compiler works out eight moves at once.
//!
//! Every x86-64 and 64-bit Arm processor has vectors of eight 16-bit lanes, but a step has 64
//! bits. So cut the steps into blocks, and write k = base + low. The lowest 1 of k is that of
//! `low`, and the pegs need `base` only modulo 3. Everything left fits in a lane.

use std::ops::ControlFlow;

use hanoi_core::{Move, Sink, Tower, bulk_solver};

use super::table::{Circle, circle, move_at};

/// The steps in a block: a power of two, and few enough to stay in the fastest cache.
const BLOCK: usize = 1 << 10;

fn move_tower<S: Sink>(tower: Tower, sink: &mut S) -> ControlFlow<S::Stop> {
    in_blocks(tower, sink, fill)
}

bulk_solver!(pub Lanes, "closed-form:lanes", move_tower);

/// Hands over a tower block by block.
pub(super) fn in_blocks<S: Sink>(
    tower: Tower,
    sink: &mut S,
    fill: impl Fn(&mut [Move], u64, &Circle),
) -> ControlFlow<S::Stop> {
    let circle = circle(tower);
    let mut block = [Move::BLANK; BLOCK];
    let block = &mut block[..=tower.steps().min(BLOCK as u64 - 1) as usize];

    fill(block, 0, &circle);
    sink.push_all(&block[1..])?;
    for base in (BLOCK as u64..tower.steps()).step_by(BLOCK) {
        fill(block, base, &circle);
        block[0] = move_at(base, &circle); // The one step whose lowest 1 lies in `base`.
        sink.push_all(block)?;
    }
    ControlFlow::Continue(())
}

/// Works out the move at step `base + low` for each place `low` in the block but the first.
#[inline(always)]
pub(super) fn fill(block: &mut [Move], base: u64, circle: &Circle) {
    // Adding `base` to every peg's number rotates the circle of pegs.
    let [a, b, c] = [0, 1, 2].map(|peg| circle[((base % 3 + peg) % 3) as usize]);
    // SSE2 has no table look-up, so select among the three pegs.
    let choose = |number, [a, b, c]: [_; 3]| match number % 3 {
        0 => a,
        1 => b,
        _ => c,
    };
    for (low, slot) in (0..BLOCK as u16).zip(block) {
        let before = low.wrapping_sub(1);
        let disk = (low ^ before).count_ones() as u8;
        *slot = Move::new(disk, choose(low & before, [a, b, c]), choose(low | before, [b, c, a]));
    }
}

/// No run of the solver gets far enough to see an overflow, so start a block at each step.
#[cfg(test)]
#[test]
fn the_formula_holds_at_any_step() -> Result<(), hanoi_testkit::Failure> {
    hanoi_testkit::properties::finds_the_move_at_any_step(|k, n, from, to, spare| {
        let route = hanoi_core::Route::with_spare(from, to, spare).unwrap();
        let circle = circle(Tower::along(n.into(), route).unwrap());
        let (low, mut block) = (k % BLOCK as u64, [Move::BLANK; BLOCK]);
        fill(&mut block[..=low as usize], k - low, &circle);
        if low == 0 { move_at(k, &circle) } else { block[low as usize] }
    })
}
