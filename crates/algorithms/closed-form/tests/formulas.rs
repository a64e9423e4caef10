//! The closed forms, against published values and against each other.

use hanoi_closed_form::{BigUint, count, move_at, position_after, step_of};
use hanoi_core::{Error, Peg, Plan, Position, Route, Tower};
use hanoi_testkit::strategies::{position, route, seeded, tower_and_window};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_formula_holds_at_any_step((tower, window) in tower_and_window()) {
        let last = tower.length().min(window.skip + window.take) as u64;
        for step in (window.skip as u64..last).map(|made| made + 1) {
            prop_assert_eq!(move_at(tower, step).ok(), tower.descend_to(step));
        }
    }

    #[test]
    fn the_position_is_where_the_moves_lead((tower, window) in tower_and_window()) {
        let (disks, route) = (tower.disks().into(), tower.route());
        let position = Position::tower(3, disks, route.from())?.after(&tower, window.skip);
        prop_assert_eq!(position_after(disks, route, &window.skip.into())?, position);
    }

    #[test]
    fn locate_inverts_state(disks in 0..=1000_usize, route in route(3), bytes: [[u8; 25]; 5]) {
        let step = BigUint::from_bytes_le(bytes.as_flattened()) & count(disks)?;
        prop_assert_eq!(step_of(&position_after(disks, route, &step)?, route), Some(step));
    }

    #[test]
    fn only_positions_on_the_path_have_a_step(position in position(3, 4), route in route(3)) {
        let on_path = |step: &BigUint| position_after(4, route, step).unwrap() == position;
        prop_assert_eq!(step_of(&position, route), (0..16_u8).map(BigUint::from).find(on_path));
    }
}

#[test]
fn the_published_counts() {
    let counts = [0, 1, 2, 3, 4, 32, 54, 64].map(|disks| count(disks).unwrap());
    let published = [0, 1, 3, 7, 15, 4294967295, 18014398509481983, 18446744073709551615_u64];
    assert_eq!(counts, published.map(BigUint::from));
}

#[test]
fn the_published_positions() {
    // UVa 254, in which the smallest disk always goes one peg to the right.
    let heights = |disks, moves: u8| {
        let position = position_after(disks, Route::CLASSIC, &moves.into()).unwrap();
        position.stacks().iter().map(Vec::len).collect::<Vec<_>>()
    };
    assert_eq!(heights(64, 2), [62, 1, 1]);
    assert_eq!(heights(8, 45), [4, 2, 2]);
    // Timus 1054
    let position = Position::new(3, vec![Peg::C, Peg::C, Peg::A]).unwrap();
    assert_eq!(step_of(&position, Route::new(Peg::A, Peg::B).unwrap()), Some(3_u8.into()));
}

#[test]
fn values_past_a_limit_are_errors() {
    let tower = Tower::classic(3).unwrap();
    assert_eq!(move_at(tower, 0), Err(Error::StepZero));
    assert_eq!(move_at(tower, 8), Err(Error::PastTheEnd { disks: 3 }));
    assert!(position_after(3, Route::CLASSIC, &8_u8.into()).is_err());
    assert!(position_after(usize::MAX, Route::CLASSIC, &BigUint::ZERO).is_err());
    assert!(count(1_000_001).is_err());
}

#[test]
fn the_last_step_is_not_past_the_end() {
    let tower = Tower::classic(3).unwrap();
    assert_eq!(move_at(tower, 7).ok(), tower.descend_to(7));
}
