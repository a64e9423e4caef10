use std::ops::ControlFlow::{self, Break, Continue};

use hanoi_core::{Move, Plan, Sink, Solver, Window};

/// Fills a buffer with the moves that follow the first `skip`. Returns how many it wrote, which
/// is less than the buffer holds only if the solution ends first.
pub fn fill(
    solver: &impl Solver,
    plan: &(impl Plan + ?Sized),
    skip: u128,
    buffer: &mut [Move],
) -> usize {
    let window = Window { skip, take: buffer.len() as u128 };
    let mut sink = Buffer { slots: buffer, filled: 0 };
    let _ = plan.carry_out(window, solver, &mut sink);
    sink.filled
}

/// A sink that stops when it is full.
struct Buffer<'a> {
    slots: &'a mut [Move],
    filled: usize,
}

impl Sink for Buffer<'_> {
    type Stop = ();

    #[inline]
    fn push(&mut self, next: Move) -> ControlFlow<()> {
        self.push_all(&[next])
    }

    #[inline]
    fn push_all(&mut self, moves: &[Move]) -> ControlFlow<()> {
        let end = self.filled + moves.len();
        let Some(slots) = self.slots.get_mut(self.filled..end) else { return Break(()) };
        slots.copy_from_slice(moves);
        self.filled = end;
        Continue(())
    }

    #[inline]
    fn lend(&mut self, moves: usize) -> Option<&mut [Move]> {
        let slots = self.slots.get_mut(self.filled..self.filled + moves)?;
        self.filled += moves;
        Some(slots)
    }

    fn has_room_for(&self, moves: u64) -> bool {
        moves <= (self.slots.len() - self.filled) as u64
    }
}
