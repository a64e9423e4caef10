use std::cell::RefCell;
use std::ops::ControlFlow::{self, Break, Continue};

use hanoi_core::{Move, Peg, Plan, Sink, Solver, Tower, Window, plain_solver};

use crate::{Recursion, move_tower, tower};

thread_local! {
    /// The number of disks of each tower that `watched` was given.
    static GIVEN: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

fn watched(n: u8, from: Peg, to: Peg, spare: Peg, move_disk: &mut impl FnMut(Move)) {
    GIVEN.with_borrow_mut(|given| given.push(n));
    move_tower(n, from, to, spare, move_disk);
}

plain_solver!(Watched, "watched", watched);

#[test]
fn a_plain_function_is_given_the_whole_tower_if_no_stop_can_come() {
    let mut moves = Vec::new();
    let Continue(()) = tower(14).carry_out(Window::ALL, &Watched, &mut moves);
    assert_eq!((moves.len(), GIVEN.take()), (16383, vec![14]));
}

#[test]
fn a_plain_function_is_given_small_towers_if_a_stop_can_come() {
    let mut moves = Vec::new();
    let Continue(()) = Watched.solve_in_bulk(tower(14), &mut |next| Sink::push(&mut moves, next));
    assert_eq!(GIVEN.take(), [12; 4]);
    assert_eq!(moves, Recursion.to_vec(tower(14)));
}

#[test]
fn a_plain_function_stops_within_a_tall_tower() {
    for disk in [2, 15] {
        let mut seen = 0;
        let until_the_disk = |next: Move| {
            seen += 1;
            if next.disk() == disk { Break(next) } else { Continue(()) }
        };
        let found = Recursion.solve(tower(64), until_the_disk).break_value();
        assert_eq!((found, seen), (tower(64).descend_to(1 << (disk - 1)), 1 << (disk - 1)));
    }
}

/// Has only the two methods that the trait asks for, and hands over nothing in bulk.
struct Descending;

impl Solver for Descending {
    fn name(&self) -> &'static str {
        "descending"
    }

    fn solve<B>(&self, tower: Tower, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        (1..=tower.steps()).filter_map(|step| tower.descend_to(step)).try_for_each(visit)
    }
}

#[test]
fn the_other_methods_follow_from_solve() {
    assert_eq!(Descending.to_vec(tower(4)), Recursion.to_vec(tower(4)));
}

#[test]
fn a_tile_and_a_slice_arrive_as_their_moves() {
    let moves = Recursion.to_vec(tower(3));
    let (mut in_bulk, mut one_by_one) = (Vec::new(), Vec::new());
    let Continue(()) = in_bulk.push_tile(tower(3), &moves);
    let Continue(()) = (|next| Sink::push(&mut one_by_one, next)).push_all(&moves);
    assert_eq!([&in_bulk, &one_by_one], [&moves; 2]);
    assert!(in_bulk.lend(7).is_none() && in_bulk.has_room_for(u64::MAX));
}
