use std::convert::Infallible;
use std::ops::ControlFlow::{self, Continue};

use crate::{Move, Position, Sink, Solver, Tower, Window};

/// A part of a solution: a whole tower, which any solver can carry out, or a single move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Piece {
    Tower(Tower),
    Move(Move),
}

/// A solution that is described, not listed, and can be entered at any step.
///
/// A tower is a plan, and so is a list of pieces. Any window of a tower is at most 2n smaller
/// towers and 2n moves, which is how every solver starts at step k without walking there, and how
/// threads share one solution.
///
/// ```
/// use std::ops::ControlFlow;
/// use hanoi_core::{Move, Peg, Piece, Plan, Tower, Window};
///
/// let mut pieces = Vec::new();
/// let _ = Tower::classic(3)?.pieces(Window { skip: 3, take: 4 }, &mut |piece| {
///     pieces.push(piece);
///     ControlFlow::<()>::Continue(())
/// });
/// assert_eq!(pieces, [
///     Piece::Move(Move::new(3, Peg::A, Peg::C)),
///     Piece::Tower(Tower::new(2, Peg::B, Peg::C)?),
/// ]);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub trait Plan {
    /// The number of moves.
    fn length(&self) -> u128;

    /// Visits, in order, pieces that make up exactly the steps in the window.
    fn pieces<B>(
        &self,
        window: Window,
        visit: &mut impl FnMut(Piece) -> ControlFlow<B>,
    ) -> ControlFlow<B>;

    /// Hands the moves in the window to a sink. The solver carries out the towers.
    #[inline]
    fn carry_out<S: Sink>(
        &self,
        window: Window,
        solver: &impl Solver,
        sink: &mut S,
    ) -> ControlFlow<S::Stop> {
        self.pieces(window, &mut |piece| match piece {
            Piece::Tower(tower) => solver.solve_in_bulk(tower, sink),
            Piece::Move(next) => sink.push(next),
        })
    }

    /// Turns the plan's starting position into the position after so many moves.
    fn advance(&self, position: &mut Position, moves: u128) {
        let Continue(()) = self.pieces::<Infallible>(Window::first(moves), &mut |piece| {
            let (disks, peg) = match piece {
                Piece::Tower(tower) => (1..=tower.disks(), tower.route().to()),
                Piece::Move(next) => (next.disk()..=next.disk(), next.to()),
            };
            disks.for_each(|disk| position.put(disk.into(), peg));
            Continue(())
        });
    }
}

impl Plan for Tower {
    fn length(&self) -> u128 {
        self.steps().into()
    }

    fn pieces<B>(
        &self,
        window: Window,
        visit: &mut impl FnMut(Piece) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        match self.split() {
            Some((aside, largest, back)) if window.within(self.length()).take < self.length() => {
                [Piece::Tower(aside), Piece::Move(largest), Piece::Tower(back)]
                    .pieces(window, visit)
            }
            _ => visit(Piece::Tower(*self)),
        }
    }
}

impl Plan for [Piece] {
    fn length(&self) -> u128 {
        self.iter().map(|piece| piece.length()).sum()
    }

    fn pieces<B>(
        &self,
        mut window: Window,
        visit: &mut impl FnMut(Piece) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        for &piece in self {
            match piece {
                _ if window.take == 0 => break,
                _ if window.skip >= piece.length() => {}
                Piece::Tower(tower) => tower.pieces(window, visit)?,
                Piece::Move(_) => visit(piece)?,
            }
            window = window.beyond(piece.length());
        }
        Continue(())
    }
}

impl Piece {
    /// The number of moves.
    pub fn length(self) -> u128 {
        match self {
            Self::Tower(tower) => tower.length(),
            Self::Move(_) => 1,
        }
    }
}
