use std::ops::ControlFlow;

use hanoi_core::{Move, Peg, Piece, Plan, Sink, Solver, Window};

use crate::frame_stewart::Slab;
use crate::restricted::Restricted;

/// The solution of any puzzle. As a [`Plan`], it can be started at any step and shared by threads.
#[derive(Clone, Debug)]
pub enum Solution {
    /// Towers and single moves on three pegs.
    Pieces(Vec<Piece>),
    /// A tower under restricted moves.
    Restricted(Restricted),
    /// A tower on more pegs.
    Slabs(Vec<Slab>),
    /// What a search found.
    Moves(Vec<Move>),
}

impl Plan for Solution {
    fn length(&self) -> u128 {
        match self {
            Self::Pieces(pieces) => pieces.length(),
            Self::Restricted(tower) => tower.length(),
            Self::Slabs(slabs) => slabs.length(),
            Self::Moves(moves) => moves.len() as u128,
        }
    }

    fn carry_out<S: Sink>(
        &self,
        window: Window,
        solver: &impl Solver,
        sink: &mut S,
    ) -> ControlFlow<S::Stop> {
        match self {
            Self::Pieces(pieces) => pieces.carry_out(window, solver, sink),
            Self::Restricted(tower) => tower.carry_out(window, solver, sink),
            Self::Slabs(slabs) => slabs.carry_out(window, solver, sink),
            Self::Moves(moves) => {
                let Window { skip, take } = window.within(self.length());
                sink.push_all(&moves[skip as usize..][..take as usize])
            }
        }
    }

    fn advance(&self, moves: u128, put: &mut dyn FnMut(u8, Peg)) {
        match self {
            Self::Pieces(pieces) => pieces.advance(moves, put),
            Self::Restricted(tower) => tower.advance(moves, put),
            Self::Slabs(slabs) => slabs.advance(moves, put),
            Self::Moves(list) => list.advance(moves, put),
        }
    }
}
