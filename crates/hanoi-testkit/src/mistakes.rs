//! Solvers that are wrong as books and students have been. They show that the suite can fail.

use std::ops::ControlFlow;

use hanoi_core::{Board, Move, Peg, Rules, Solver, Tower};
use hanoi_mistakes::{Diagnosis, Line, Recursion, Role, broken_recursions};
use hanoi_solvers::closed_form::{move_at, plain};
use hanoi_solvers::recursive::Recursive;

use crate::failure::position_after;

/// A known-wrong solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The recursion's only base case is one disk, so that no disks never end.
    NoCaseForZero,
    /// The second recursive call has its pegs in the wrong order.
    SwappedArguments,
    /// The recursion makes its move before both calls.
    MovesBeforeBothCalls,
    /// The recursion makes its move after both calls.
    MovesAfterBothCalls,
    /// The recursion returns at one disk without moving it.
    NoMoveInTheBaseCase,
    /// Every call of the recursion takes peg 2 for its spare.
    FixedSpare,
    /// The moves are right, but disk 1 is the largest.
    DisksFromTheLargest,
    /// The bit formula, without swapping two pegs for an even number of disks.
    NoSwapForEvenTowers,
    /// A disk's direction comes from its own parity, not from that of n − disk.
    DirectionFromOwnParity,
    /// "Make the only legal move that does not undo the last", though there can be two.
    AnyMoveButTheUndo,
    /// The loop runs to a count that is wrong.
    Count(WrongCount),
}

/// A known-wrong way to work out 2ⁿ − 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrongCount {
    /// In a signed 32-bit integer.
    Signed32,
    /// Through a floating-point power.
    Float,
    /// As `(1 << n) - 1` in 64 bits.
    Shift,
}

impl WrongCount {
    /// What this method makes of the count.
    pub fn of(self, disks: u8) -> i128 {
        match self {
            Self::Signed32 => {
                (0..disks).fold(0_i32, |f, _| f.wrapping_mul(2).wrapping_add(1)).into()
            }
            Self::Float => (2_f64.powi(disks.into()) - 1.0) as i128,
            Self::Shift => (1_u64.wrapping_shl(disks.into()) - 1).into(),
        }
    }
}

impl Solver for Mistake {
    fn name(&self) -> &'static str {
        "mistake"
    }

    fn solve<B>(
        &self,
        tower: Tower,
        mut visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (disks, route) = (tower.disks(), tower.route());
        let mut recursion_with = |bug| {
            let known = broken_recursions().into_iter().find(|&(known, _)| known == bug);
            let (_, recursion) = known.expect("a known bug");
            recursion.moves(tower).try_for_each(&mut visit)
        };
        match self {
            Self::NoCaseForZero => {
                // 0 − 1 wraps round to a tower that nobody could wait for, so any tall one will do.
                let endless = Tower::along(Tower::LIMIT, route).expect("the tallest tower");
                Recursive.solve(if disks == 0 { endless } else { tower }, visit)
            }
            Self::SwappedArguments => {
                let [aside, largest, _] = Recursion::RIGHT_BODY;
                let back = Line::Call([Role::Spare, Role::Start, Role::Goal]);
                Recursion::new([aside, largest, back]).moves(tower).try_for_each(visit)
            }
            Self::MovesBeforeBothCalls => recursion_with(Diagnosis::PrintsBeforeBothCalls),
            Self::MovesAfterBothCalls => recursion_with(Diagnosis::PrintsAfterBothCalls),
            Self::NoMoveInTheBaseCase => recursion_with(Diagnosis::NoBaseCaseMove),
            Self::FixedSpare => recursion_with(Diagnosis::FixedSpare),
            Self::DisksFromTheLargest => {
                Recursive.solve(tower, |m| visit(Move::new(disks + 1 - m.disk(), m.from(), m.to())))
            }
            Self::NoSwapForEvenTowers => no_swap_for_even_towers(tower).try_for_each(visit),
            Self::DirectionFromOwnParity => direction_from_own_parity(tower).try_for_each(visit),
            Self::AnyMoveButTheUndo => any_move_but_the_undo(tower).try_for_each(visit),
            Self::Count(count) => {
                (1..=count.of(disks)).flat_map(|k| move_at(tower, k as u64)).try_for_each(visit)
            }
        }
    }
}

fn no_swap_for_even_towers(tower: Tower) -> impl Iterator<Item = Move> {
    let (route, odd) = (tower.route(), tower.disks() | 1);
    (1..=tower.steps())
        .map(move |k| plain::move_at(k, odd, route.from(), route.to(), route.spare()))
}

fn direction_from_own_parity(tower: Tower) -> impl Iterator<Item = Move> {
    let pegs: [Peg; 3] = [tower.route().from(), tower.route().spare(), tower.route().to()];
    let mut place = [0; Tower::LIMIT + 1];
    (1..=tower.steps()).map(move |k| {
        let disk = k.trailing_zeros() as usize + 1;
        let from = place[disk];
        place[disk] = (from + if disk % 2 == 1 { 1 } else { 2 }) % 3;
        Move::new(disk as u8, pegs[from], pegs[place[disk]])
    })
}

fn any_move_but_the_undo(tower: Tower) -> impl Iterator<Item = Move> {
    let start = position_after(tower, 0);
    let mut board = Rules::classic(start.pegs()).and_then(|rules| Board::new(&start, rules)).ok();
    let moves = std::iter::successors(tower.descend_to(1), move |&last| {
        let board = board.as_mut()?;
        board.play(last).ok()?;
        board.legal_moves().filter(|&next| next != last.reversed()).last()
    });
    moves.take(tower.steps().try_into().unwrap_or(usize::MAX))
}
