//! A fixed array in place of the `Vec`.
//!
//! The stack holds at most n calls, so it need not grow. A push that might allocate keeps the
//! stack's address and length in memory. Here the depth is an ordinary variable in a register.

use hanoi_core::{Move, Peg, Tower, plain_solver};

pub(super) fn move_tower(
    mut n: u8,
    mut from: Peg,
    mut to: Peg,
    mut spare: Peg,
    move_disk: &mut impl FnMut(Move),
) {
    let (mut waiting, mut depth) = ([(n, from, to, spare); Tower::LIMIT], 0);
    loop {
        while n > 0 {
            waiting[depth] = (n, from, to, spare);
            depth += 1;
            (n, to, spare) = (n - 1, spare, to);
        }
        if depth == 0 {
            return;
        }
        depth -= 1;
        (n, from, to, spare) = waiting[depth];
        move_disk(Move::new(n, from, to));
        (n, from, spare) = (n - 1, spare, from);
    }
}

plain_solver!(pub Array, "iterative:array", move_tower);
