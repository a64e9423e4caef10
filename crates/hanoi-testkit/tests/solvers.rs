//! Every built-in solver has every property, and all make the same moves.

use hanoi_solvers::{Algorithm, Checksum, Move, Solver, Tower, Window, checksum, fill};
use hanoi_testkit::strategies::{seeded, tower, tower_and_window};
use hanoi_testkit::test_solver;
use proptest::prelude::*;

test_solver!(recursive, Algorithm::Recursive);
test_solver!(iterative, Algorithm::Iterative);
test_solver!(gray, Algorithm::Gray);
test_solver!(closed_form, Algorithm::ClosedForm);
test_solver!(tiled, Algorithm::Tiled);

fn moves(solver: Algorithm, tower: Tower) -> Vec<Move> {
    let mut moves = Vec::new();
    solver.for_each(tower, |next| moves.push(next));
    moves
}

fn checksum_of(moves: &[Move]) -> Checksum {
    let mut checksum = Checksum::default();
    moves.iter().for_each(|&next| checksum.add(next));
    checksum
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn all_agree_on_whole_towers(tower in tower(0..=13, 3)) {
        let [first, rest @ ..] = Algorithm::ALL.map(|solver| moves(solver, tower));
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
            prop_assert_eq!(checksum_of(&moves(solver, tower)), Checksum::expected(tower));
            prop_assert_eq!(checksum(&solver, &tower, Window::ALL), Checksum::expected(tower));
        }
    }

    #[test]
    fn swapping_two_moves_changes_the_checksum(i in 0..255_usize, j in 0..255_usize) {
        let right = moves(Algorithm::Recursive, Tower::classic(8)?);
        let mut swapped = right.clone();
        swapped.swap(i, j);
        prop_assert_eq!(checksum_of(&swapped) == checksum_of(&right), swapped == right);
    }
}

#[test]
fn the_published_moves() {
    for solver in Algorithm::ALL {
        let of = |disks| moves(solver, Tower::classic(disks).unwrap());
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
