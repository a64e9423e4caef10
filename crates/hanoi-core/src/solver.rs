use std::ops::ControlFlow;

use crate::{Move, Tower};

/// An algorithm that lists the shortest solution of a tower.
///
/// A solver pushes its moves to the caller. If the caller pulled them, as from an [`Iterator`],
/// the recursive solver could not be recursive.
pub trait Solver {
    /// What the solver is called on the command line and in tables.
    fn name(&self) -> &'static str;

    /// Calls `visit` with each move in turn, until the tower is solved or `visit` breaks.
    fn solve<B>(&self, tower: Tower, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B>;

    /// Hands the same moves to a sink. A solver that makes many moves at once overrides this.
    #[inline]
    fn solve_in_bulk<S: Sink>(&self, tower: Tower, sink: &mut S) -> ControlFlow<S::Stop> {
        self.solve(tower, |next| sink.push(next))
    }

    /// Calls `visit` with every move.
    #[inline]
    fn for_each(&self, tower: Tower, mut visit: impl FnMut(Move)) {
        let ControlFlow::Continue(()) = self.solve::<std::convert::Infallible>(tower, |next| {
            visit(next);
            ControlFlow::Continue(())
        });
    }
}

/// Where moves go: a buffer, a checksum, a stream of text, or any closure that visits moves.
pub trait Sink {
    /// What the sink says when it wants no more.
    type Stop;

    /// Takes one move.
    fn push(&mut self, next: Move) -> ControlFlow<Self::Stop>;

    /// Takes several moves.
    #[inline]
    fn push_all(&mut self, moves: &[Move]) -> ControlFlow<Self::Stop> {
        moves.iter().try_for_each(|&next| self.push(next))
    }

    /// Takes a tile: the whole solution of a small tower that will come again, so that the sink
    /// may keep what it makes of it.
    #[inline]
    fn push_tile(&mut self, _tower: Tower, moves: &[Move]) -> ControlFlow<Self::Stop> {
        self.push_all(moves)
    }
}

impl<B, F: FnMut(Move) -> ControlFlow<B>> Sink for F {
    type Stop = B;

    #[inline]
    fn push(&mut self, next: Move) -> ControlFlow<B> {
        self(next)
    }
}
