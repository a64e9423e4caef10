//! The checksum tells right moves from wrong ones, however it is worked out.

use hanoi_solvers::{Checksum, Move, Peg, Tower};
use hanoi_testkit::strategies::{seeded, tower};
use proptest::prelude::*;

fn moves_of(tower: Tower) -> Vec<Move> {
    (1..=tower.steps()).filter_map(|step| tower.descend_to(step)).collect()
}

fn one_by_one(moves: &[Move]) -> Checksum {
    let mut checksum = Checksum::default();
    moves.iter().for_each(|&next| checksum.add(next));
    checksum
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn every_way_to_a_checksum_agrees(tower in tower(0..=13, Peg::LIMIT)) {
        let moves = moves_of(tower);
        prop_assert_eq!(one_by_one(&moves), Checksum::expected(tower));
        prop_assert_eq!(Checksum::of(&moves), Checksum::expected(tower));
    }

    #[test]
    fn swapping_two_moves_changes_the_checksum(i in 0..255_usize, j in 0..255_usize) {
        let right = moves_of(Tower::classic(8)?);
        let mut swapped = right.clone();
        swapped.swap(i, j);
        prop_assert_eq!(one_by_one(&swapped) == one_by_one(&right), swapped == right);
    }
}
