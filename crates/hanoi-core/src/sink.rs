use std::convert::Infallible;
use std::ops::ControlFlow::{self, Continue};

use crate::{Move, Tower};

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

    /// Lends the places of the next moves, if the sink keeps them in memory and has room. The
    /// solver must fill them all, and has then handed those moves over without a copy.
    #[inline]
    fn lend(&mut self, _moves: usize) -> Option<&mut [Move]> {
        None
    }

    /// Whether the sink is sure to take this number of moves without stopping. A solver then need
    /// not be ready to stop.
    #[inline]
    fn has_room_for(&self, _moves: u64) -> bool {
        false
    }
}

impl<B, F: FnMut(Move) -> ControlFlow<B>> Sink for F {
    type Stop = B;

    #[inline]
    fn push(&mut self, next: Move) -> ControlFlow<B> {
        self(next)
    }
}

impl Sink for Vec<Move> {
    type Stop = Infallible;

    #[inline]
    fn push(&mut self, next: Move) -> ControlFlow<Infallible> {
        Self::push(self, next);
        Continue(())
    }

    #[inline]
    fn push_all(&mut self, moves: &[Move]) -> ControlFlow<Infallible> {
        self.extend_from_slice(moves);
        Continue(())
    }

    fn has_room_for(&self, _moves: u64) -> bool {
        true
    }
}
