use hanoi_core::{Error, Peg, Route, Solver, Tower, steps};

use crate::{Recursion, peg, tower};

fn pegs(route: Route) -> [usize; 3] {
    [route.from(), route.to(), route.spare()].map(Peg::number)
}

#[test]
fn there_are_six_routes_and_the_third_peg_is_the_spare() {
    let all = [[1, 3, 2], [3, 2, 1], [2, 1, 3], [1, 2, 3], [2, 3, 1], [3, 1, 2]];
    assert_eq!(Vec::from_iter(Route::all().map(pegs)), all);
    for route in Route::all() {
        assert_eq!(Route::new(route.from(), route.to()), Ok(route));
    }
    assert_eq!(pegs(Route::CLASSIC.reversed()), [3, 1, 2]);
}

#[test]
fn a_tower_keeps_its_disks_on_another_route() {
    for route in Route::all() {
        assert_eq!(Ok(tower(6).rerouted(route)), Tower::along(6, route));
    }
}

#[test]
fn a_route_needs_three_different_pegs() {
    let (a, b) = (Peg::A, Peg::B);
    for [from, to, spare] in [[b, b, a], [b, a, b], [a, b, b]] {
        assert_eq!(Route::with_spare(from, to, spare), Err(Error::SamePeg(b)));
    }
    assert_eq!(Tower::new(3, b, b), Err(Error::SamePeg(b)));
    assert_eq!(Route::new(a, peg(4)), Err(Error::NoSuchPeg { number: 4, pegs: 3 }));
}

#[test]
fn a_tower_has_at_most_64_disks_and_all_its_steps_fit() {
    assert_eq!([0, 1, 3, 64].map(steps), [0, 1, 7, u64::MAX]);
    assert_eq!(Tower::classic(65), Err(Error::TooManyDisks { disks: 65, limit: 64 }));
}

/// The cross-checks compare every solver with `descend_to`, so this holds them all to these moves.
#[test]
fn descending_finds_the_published_moves() {
    let moves = |disks, last| (1..=last).filter_map(move |step| tower(disks).descend_to(step));
    // OEIS A001511
    let disks = Vec::from_iter(moves(5, 16).map(|next| next.disk()));
    assert_eq!(disks, [1, 2, 1, 3, 1, 2, 1, 4, 1, 2, 1, 3, 1, 2, 1, 5]);
    // Baekjoon 11729
    let pairs = Vec::from_iter(moves(3, 7).map(|next| (next.from().number(), next.to().number())));
    assert_eq!(pairs, [(1, 3), (1, 2), (3, 2), (1, 3), (2, 1), (2, 3), (1, 3)]);
    assert_eq!(tower(8).descend_to(216).unwrap().to_string(), "disk 4 from peg 3 to peg 2");
}

#[test]
fn descending_finds_the_moves_of_the_recursion_and_no_others() {
    for tower in Route::all().map(|route| tower(6).rerouted(route)) {
        let found = Vec::from_iter((0..100).filter_map(|step| tower.descend_to(step)));
        assert_eq!(found, Recursion.to_vec(tower));
    }
}

#[test]
fn a_tower_and_its_last_step_are_named() {
    assert_eq!(format!("{:>28}", tower(1)), "  1 disk from peg 1 to peg 3");
    assert_eq!(tower(2).to_string(), "2 disks from peg 1 to peg 3");
    let message = |disks| Error::PastTheEnd { disks }.to_string();
    assert!(message(64).ends_with("is 18446744073709551615"));
    assert!(message(65).ends_with("is 2^65 - 1"));
}
