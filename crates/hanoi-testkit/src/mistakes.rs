//! Solvers that are wrong in ways that have been published. They show that the suite can fail.

use std::ops::ControlFlow::{self, Continue};

use hanoi_core::{Board, Move, Peg, Route, Rules, Solver, Tower};
use hanoi_solvers::closed_form::move_at;

use crate::failure::position_after;

/// A known-wrong solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The recursion's only base case is one disk, so that no disks never end.
    NoCaseForZero,
    /// The second recursive call has the spare and the goal swapped.
    SwappedArguments,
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
        match self {
            Self::NoCaseForZero => no_case_for_zero(disks, route, &mut visit),
            Self::SwappedArguments => swapped_arguments(disks, route, &mut visit),
            Self::NoSwapForEvenTowers => no_swap_for_even_towers(tower).try_for_each(visit),
            Self::DirectionFromOwnParity => direction_from_own_parity(tower).try_for_each(visit),
            Self::AnyMoveButTheUndo => any_move_but_the_undo(tower).try_for_each(visit),
            Self::Count(count) => {
                (1..=count.of(disks)).flat_map(|k| move_at(tower, k as u64)).try_for_each(visit)
            }
        }
    }
}

fn no_case_for_zero<B>(
    n: u8,
    route: Route,
    visit: &mut impl FnMut(Move) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if n == 1 {
        return visit(Move::new(1, route.from(), route.to()));
    }
    no_case_for_zero(n.wrapping_sub(1), route.aside(), visit)?;
    visit(Move::new(n, route.from(), route.to()))?;
    no_case_for_zero(n.wrapping_sub(1), route.back(), visit)
}

fn swapped_arguments<B>(
    n: u8,
    route: Route,
    visit: &mut impl FnMut(Move) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if n > 0 {
        swapped_arguments(n - 1, route.aside(), visit)?;
        visit(Move::new(n, route.from(), route.to()))?;
        swapped_arguments(n - 1, route.back().aside(), visit)?;
    }
    Continue(())
}

fn no_swap_for_even_towers(tower: Tower) -> impl Iterator<Item = Move> {
    let pegs = [tower.route().from(), tower.route().spare(), tower.route().to()];
    (1..=tower.steps()).map(move |k| {
        let (from, to) = ((k & (k - 1)) % 3, ((k | (k - 1)) % 3 + 1) % 3);
        Move::new(k.trailing_zeros() as u8 + 1, pegs[from as usize], pegs[to as usize])
    })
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
