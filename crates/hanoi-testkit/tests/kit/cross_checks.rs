//! The cross-checks: all the built-in solvers make the same moves, and those that are published.
//!
//! Each solver's own properties are tested in its crate.

use std::path::Path;

use hanoi_solvers::{Algorithm, Checksum, Move, Solver, Tower, Window, checksum, fill};
use hanoi_testkit::strategies::{seeded, tower, tower_and_window};
use proptest::prelude::*;

fn checksum_of(moves: &[Move]) -> Checksum {
    let mut checksum = Checksum::default();
    moves.iter().for_each(|&next| checksum.add(next));
    checksum
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn all_agree_on_whole_towers(tower in tower(0..=13, 3)) {
        let [first, rest @ ..] = Algorithm::ALL.map(|solver| solver.to_vec(tower));
        prop_assert!(rest.iter().all(|moves| *moves == first));
    }

    #[test]
    fn all_agree_on_windows((tower, window) in tower_and_window()) {
        let [first, rest @ ..] = Algorithm::ALL.map(|solver| {
            let mut buffer = vec![Move::BLANK; window.take as usize];
            (fill(&solver, &tower, window.skip, &mut buffer), buffer)
        });
        prop_assert!(rest.iter().all(|filled| *filled == first));
    }

    #[test]
    fn every_way_to_a_checksum_agrees(tower in tower(0..=13, 16)) {
        for solver in Algorithm::ALL {
            prop_assert_eq!(checksum_of(&solver.to_vec(tower)), Checksum::expected(tower));
            prop_assert_eq!(checksum(&solver, &tower, Window::ALL), Checksum::expected(tower));
        }
    }

    #[test]
    fn swapping_two_moves_changes_the_checksum(i in 0..255_usize, j in 0..255_usize) {
        let right = Algorithm::Recursive.to_vec(Tower::classic(8)?);
        let mut swapped = right.clone();
        swapped.swap(i, j);
        prop_assert_eq!(checksum_of(&swapped) == checksum_of(&right), swapped == right);
    }
}

#[test]
fn the_published_moves() {
    for solver in Algorithm::ALL {
        let of = |disks| solver.to_vec(Tower::classic(disks).unwrap());
        // OEIS A001511
        let disks: Vec<_> = of(5).iter().take(16).map(|m| m.disk()).collect();
        assert_eq!(disks, [1, 2, 1, 3, 1, 2, 1, 4, 1, 2, 1, 3, 1, 2, 1, 5]);
        // Baekjoon 11729
        let pairs: Vec<_> = of(3).iter().map(|m| (m.from().number(), m.to().number())).collect();
        assert_eq!(pairs, [(1, 3), (1, 2), (3, 2), (1, 3), (2, 1), (2, 3), (1, 3)]);
        assert_eq!(of(8)[215].to_string(), "disk 4 from peg 3 to peg 2");
    }
}

#[test]
fn a_window_past_the_end_is_empty() {
    let (tower, mut buffer) = (Tower::classic(64).unwrap(), [Move::BLANK; 4]);
    for skip in [u64::MAX.into(), u128::MAX] {
        assert_eq!(fill(&Algorithm::Tiled, &tower, skip, &mut buffer), 0);
        assert_eq!(hanoi_solvers::parallel::fill(&Algorithm::Tiled, &tower, skip, &mut buffer), 0);
    }
}

/// A crate without this file would have no property tests, and nothing else would say so.
#[test]
fn every_algorithm_has_its_property_tests() {
    let algorithms = Path::new(env!("CARGO_MANIFEST_DIR")).join("../algorithms");
    for solver in Algorithm::untuned() {
        let tests = algorithms.join(solver.name()).join("tests/properties.rs");
        let text = std::fs::read_to_string(&tests).unwrap_or_default();
        assert!(text.contains("test_algorithm!"), "{} needs `test_algorithm!()`", tests.display());
    }
}
