//! Two moves per pass of the loop: a task for one disk is done at once, and never pushed.
//!
//! Every other move is that of disk 1, and its call would be pushed only to be popped at once.
//! Making that move at once halves the pushes, the pops and the passes.

use hanoi_core::{Move, Peg, Tower, plain_solver};

fn move_tower(
    mut n: u8,
    mut from: Peg,
    mut to: Peg,
    mut spare: Peg,
    move_disk: &mut impl FnMut(Move),
) {
    if n == 0 {
        return;
    }
    let (mut waiting, mut depth) = ([(n, from, to, spare); Tower::LIMIT], 0);
    loop {
        while n > 1 {
            waiting[depth] = (n, from, to, spare);
            depth += 1;
            (n, to, spare) = (n - 1, spare, to);
        }
        move_disk(Move::new(1, from, to));
        if depth == 0 {
            return;
        }
        depth -= 1;
        (n, from, to, spare) = waiting[depth];
        move_disk(Move::new(n, from, to));
        (n, from, spare) = (n - 1, spare, from);
    }
}

plain_solver!(pub TwoMoves, "iterative:two-moves", move_tower);
