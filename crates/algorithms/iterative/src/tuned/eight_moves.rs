//! Eight moves per pass of the loop: a task for three disks is done at once, and never pushed.
//!
//! The same change again, two levels up. The seven moves of three disks are written out, so there
//! is one push and one pop for every eight moves.

use hanoi_core::{Move, Peg, Tower, plain_solver};

fn move_tower(
    mut n: u8,
    mut from: Peg,
    mut to: Peg,
    mut spare: Peg,
    move_disk: &mut impl FnMut(Move),
) {
    if n < 3 {
        return super::array::move_tower(n, from, to, spare, move_disk);
    }
    let (mut waiting, mut depth) = ([(n, from, to, spare); Tower::LIMIT], 0);
    loop {
        while n > 3 {
            waiting[depth] = (n, from, to, spare);
            depth += 1;
            (n, to, spare) = (n - 1, spare, to);
        }
        move_disk(Move::new(1, from, to));
        move_disk(Move::new(2, from, spare));
        move_disk(Move::new(1, to, spare));
        move_disk(Move::new(3, from, to));
        move_disk(Move::new(1, spare, from));
        move_disk(Move::new(2, spare, to));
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

plain_solver!(pub EightMoves, "iterative:eight-moves", move_tower);
