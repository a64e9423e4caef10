use std::hint::black_box;
use std::ops::ControlFlow::{Break, Continue};

use hanoi_core::{Solver, Tower};

/// The memory that a solver works in, measured on a run that is not timed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Memory {
    /// The most bytes of call stack between the caller and a move.
    pub stack: u64,
    /// The most bytes held on the heap at once.
    pub heap: u64,
    /// How many times the solver allocated.
    pub allocations: u64,
}

/// How many moves are watched. A solver that is to stream has reached its full size by then.
const WATCHED: u32 = 1 << 16;

impl Memory {
    /// Watches a solver at work on a tower.
    pub fn of(solver: &impl Solver, tower: Tower) -> Self {
        let mut stack = 0;
        let heap = allocation_counter::measure(|| {
            let (top, mut left) = (stack_address(), WATCHED);
            let _ = out_of_line(|| {
                solver.solve_in_bulk(tower, &mut |next| {
                    black_box(next);
                    stack = stack.max(top.abs_diff(stack_address()));
                    left -= 1;
                    if left == 0 { Break(()) } else { Continue(()) }
                })
            });
        });
        Self { stack: stack as u64, heap: heap.bytes_max, allocations: heap.count_total }
    }

    /// Stack and heap together.
    pub fn bytes(self) -> u64 {
        self.stack + self.heap
    }
}

#[inline(never)]
fn stack_address() -> usize {
    let local = 0_u8;
    std::ptr::from_ref(black_box(&local)).addr()
}

/// Keeps the solver's variables out of the frame from which the stack is measured.
#[inline(never)]
fn out_of_line<T>(work: impl FnOnce() -> T) -> T {
    work()
}
