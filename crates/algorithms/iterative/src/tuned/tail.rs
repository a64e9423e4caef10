//! Push only the calls that still have work to do when an inner call returns.
//!
//! The plain form pushes three tasks per move, and pops one of them at once. But only the first
//! inner call leaves work to do when it returns. The second is a *tail call*, the last thing that
//! its caller does, so it can simply take the caller's place. That leaves one push per move.

use hanoi_core::{Move, Peg, plain_solver};

fn move_tower(
    mut n: u8,
    mut from: Peg,
    mut to: Peg,
    mut spare: Peg,
    move_disk: &mut impl FnMut(Move),
) {
    let mut waiting = Vec::new();
    loop {
        while n > 0 {
            waiting.push((n, from, to, spare));
            (n, to, spare) = (n - 1, spare, to); // The first inner call.
        }
        let Some(call) = waiting.pop() else { return };
        (n, from, to, spare) = call;
        move_disk(Move::new(n, from, to));
        (n, from, spare) = (n - 1, spare, from); // The second.
    }
}

plain_solver!(pub Tail, "iterative:tail", move_tower);
