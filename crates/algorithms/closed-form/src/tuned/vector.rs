//! The widest vectors that this processor has, chosen at run time.
//!
//! A program that must run on every x86-64 processor may use only the oldest vectors, of eight
//! lanes. Most have sixteen, and can also look up a small table in each lane, which makes counting
//! bits cheap. So the same loop is compiled once for each kind, and the processor is asked.

use std::ops::ControlFlow;

use hanoi_core::{Move, Sink, Tower, bulk_solver};

use super::bulk::in_blocks;
use super::lanes;
use super::table::Circle;

pub(super) fn fill(block: &mut [Move], base: u64, circle: &Circle) {
    // Only code that is inlined into this call is compiled for the wider vectors.
    pulp::Arch::new().dispatch(
        #[inline(always)]
        || lanes::fill(block, base, circle),
    );
}

fn move_tower<S: Sink>(tower: Tower, sink: &mut S) -> ControlFlow<S::Stop> {
    in_blocks(tower, sink, fill)
}

bulk_solver!(pub Vector, "closed-form:vector", move_tower);
