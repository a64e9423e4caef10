//! The types and traits of core, tested with no other crate. Their cases are few enough to try all.

mod board;
mod pegs_and_moves;
mod plans;
mod positions;
mod solvers;
mod towers;

use hanoi_core::{Move, Peg, Position, Tower, plain_solver};

fn move_tower(n: u8, from: Peg, to: Peg, spare: Peg, move_disk: &mut impl FnMut(Move)) {
    if n > 0 {
        move_tower(n - 1, from, spare, to, move_disk);
        move_disk(Move::new(n, from, to));
        move_tower(n - 1, spare, to, from, move_disk);
    }
}

plain_solver!(Recursion, "recursion", move_tower);

fn tower(disks: usize) -> Tower {
    Tower::classic(disks).unwrap()
}

fn peg(number: usize) -> Peg {
    Peg::new(number).unwrap()
}

/// The position with these disks on each peg, from the bottom up.
fn position<const PEGS: usize>(stacks: [&[usize]; PEGS]) -> Position {
    Position::from_stacks(&stacks.map(Vec::from)).unwrap()
}
