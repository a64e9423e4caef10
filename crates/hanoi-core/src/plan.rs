use std::ops::ControlFlow::{self, Continue};

use crate::{Move, Peg, Sink, Solver, Tower, Window};

/// A solution that is described, not listed, and can be started at any step.
///
/// A move is a plan, a tower is a plan, and so is any list of plans. Since each knows its length,
/// a window skips whatever lies before it. Any window of a tower is then at most 2n smaller
/// towers and 2n moves. That is how every solver starts at step k without walking there, and how
/// threads share one solution.
pub trait Plan {
    /// The number of moves.
    fn length(&self) -> u128;

    /// Hands the moves in the window to a sink. The solver carries out the towers.
    fn carry_out<S: Sink>(
        &self,
        window: Window,
        solver: &impl Solver,
        sink: &mut S,
    ) -> ControlFlow<S::Stop>;

    /// Tells `put` where the first `moves` moves take the disks, without making each of them. If
    /// a disk is reported twice, the later report wins. [`Position::after`](crate::Position::after)
    /// is built on this.
    fn advance(&self, moves: u128, put: &mut dyn FnMut(u8, Peg));
}

impl Plan for Move {
    fn length(&self) -> u128 {
        1
    }

    fn carry_out<S: Sink>(
        &self,
        window: Window,
        _: &impl Solver,
        sink: &mut S,
    ) -> ControlFlow<S::Stop> {
        if window.covers(1) { sink.push(*self) } else { Continue(()) }
    }

    fn advance(&self, moves: u128, put: &mut dyn FnMut(u8, Peg)) {
        if moves > 0 {
            put(self.disk(), self.to());
        }
    }
}

impl Plan for Tower {
    fn length(&self) -> u128 {
        self.steps().into()
    }

    fn carry_out<S: Sink>(
        &self,
        window: Window,
        solver: &impl Solver,
        sink: &mut S,
    ) -> ControlFlow<S::Stop> {
        match Piece::of(*self) {
            Some(pieces) if !window.covers(self.length()) => pieces.carry_out(window, solver, sink),
            _ => solver.solve_in_bulk(*self, sink),
        }
    }

    fn advance(&self, moves: u128, put: &mut dyn FnMut(u8, Peg)) {
        match Piece::of(*self) {
            Some(pieces) if moves < self.length() => pieces.advance(moves, put),
            _ => (1..=self.disks()).for_each(|disk| put(disk, self.route().to())),
        }
    }
}

impl<P: Plan> Plan for [P] {
    fn length(&self) -> u128 {
        self.iter().map(P::length).fold(0, u128::saturating_add)
    }

    fn carry_out<S: Sink>(
        &self,
        mut window: Window,
        solver: &impl Solver,
        sink: &mut S,
    ) -> ControlFlow<S::Stop> {
        for part in self {
            if window.within(part.length()).take > 0 {
                part.carry_out(window, solver, sink)?;
            }
            window = window.beyond(part.length());
        }
        Continue(())
    }

    fn advance(&self, mut moves: u128, put: &mut dyn FnMut(u8, Peg)) {
        for part in self {
            if moves > 0 {
                part.advance(moves, put);
            }
            moves = moves.saturating_sub(part.length());
        }
    }
}

/// A tower or a single move, so that both can stand in one list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Piece {
    Tower(Tower),
    Move(Move),
}

impl Piece {
    fn of(tower: Tower) -> Option<[Self; 3]> {
        let (aside, largest, back) = tower.split()?;
        Some([Self::Tower(aside), Self::Move(largest), Self::Tower(back)])
    }
}

impl Plan for Piece {
    fn length(&self) -> u128 {
        match self {
            Self::Tower(tower) => tower.length(),
            Self::Move(single) => single.length(),
        }
    }

    fn carry_out<S: Sink>(
        &self,
        window: Window,
        solver: &impl Solver,
        sink: &mut S,
    ) -> ControlFlow<S::Stop> {
        match self {
            Self::Tower(tower) => tower.carry_out(window, solver, sink),
            Self::Move(single) => single.carry_out(window, solver, sink),
        }
    }

    fn advance(&self, moves: u128, put: &mut dyn FnMut(u8, Peg)) {
        match self {
            Self::Tower(tower) => tower.advance(moves, put),
            Self::Move(single) => single.advance(moves, put),
        }
    }
}
