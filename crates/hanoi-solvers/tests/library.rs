//! The library behaves as a Rust programmer expects.

use std::ops::ControlFlow;
use std::path::Path;

use hanoi_solvers::prelude::*;
use hanoi_solvers::{Form, Window, checksum, fill, parallel};
use hanoi_testkit::strategies::{seeded, tower};
use proptest::prelude::*;

fn moves_of(tower: Tower) -> Vec<Move> {
    (1..=tower.steps()).filter_map(|step| tower.descend_to(step)).collect()
}

/// The reference as a solver, so that a bug in a built-in one fails no test of the library.
struct Reference;

impl Solver for Reference {
    fn name(&self) -> &'static str {
        "reference"
    }

    fn solve<B>(&self, tower: Tower, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        (1..=tower.steps()).filter_map(|step| tower.descend_to(step)).try_for_each(visit)
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_iterators_make_the_moves_of_the_reference(tower in tower(0..=12, 16)) {
        let mut moves = moves_of(tower);
        prop_assert_eq!(&tower.moves().collect::<Vec<_>>(), &moves);
        prop_assert_eq!(&tower.par_moves().collect::<Vec<_>>(), &moves);
        moves.reverse();
        prop_assert_eq!(tower.moves().rev().collect::<Vec<_>>(), moves);
    }

    #[test]
    fn jumps_from_both_ends_act_as_on_a_list(
        tower in tower(0..=6, 3),
        jumps in prop::collection::vec((any::<bool>(), 0..20_usize), 0..12),
    ) {
        let (mut ours, mut list) = (tower.moves(), moves_of(tower).into_iter());
        for (is_forwards, n) in jumps {
            if is_forwards {
                prop_assert_eq!(ours.nth(n), list.nth(n));
            } else {
                prop_assert_eq!(ours.nth_back(n), list.nth_back(n));
            }
            prop_assert_eq!(ours.size_hint(), list.size_hint());
        }
        prop_assert_eq!(ours.last(), list.last());
    }
}

/// Walking to any of these would take centuries.
#[test]
#[cfg(target_pointer_width = "64")]
fn sixty_four_disks_are_not_walked() {
    let legend = Tower::classic(64).unwrap();
    assert_eq!(legend.moves().nth((1 << 63) - 1), Some(Move::new(64, Peg::A, Peg::C)));
    assert_eq!(legend.moves().rev().nth(1 << 62), legend.descend_to(u64::MAX - (1 << 62)));
    assert_eq!(legend.moves().last(), legend.descend_to(u64::MAX));
    assert_eq!((legend.moves().count(), legend.par_moves().len()), (usize::MAX, usize::MAX));
}

#[test]
fn a_window_past_the_end_is_empty() {
    let (tower, mut buffer) = (Tower::classic(64).unwrap(), [Move::BLANK; 4]);
    for skip in [u64::MAX.into(), u128::MAX] {
        assert_eq!(fill(&Reference, &tower, skip, &mut buffer), 0);
        assert_eq!(parallel::fill(&Reference, &tower, skip, &mut buffer), 0);
    }
}

#[test]
fn a_name_is_that_of_the_family_and_then_that_of_the_rung() {
    for solver in Algorithm::ALL {
        let name = match solver.form() {
            Form::Untuned => solver.family().to_string(),
            Form::Rung(rung) => format!("{}:{rung}", solver.family()),
        };
        assert_eq!(name.parse(), Ok(solver));
    }
}

/// A crate without this file would have no property tests, and nothing else would say so.
#[test]
fn every_algorithm_has_its_property_tests() {
    let algorithms = Path::new(env!("CARGO_MANIFEST_DIR")).join("../algorithms");
    for solver in Algorithm::untuned() {
        let tests = algorithms.join(solver.name()).join("tests/properties.rs");
        let text = std::fs::read_to_string(&tests).unwrap_or_default();
        assert!(text.contains("test_algorithm!"), "{} needs `test_algorithm!`", tests.display());
    }
}

/// Makes the right moves, but only for a tower that it is given whole.
fn whole_only(n: u8, from: Peg, to: Peg, spare: Peg, move_disk: &mut impl FnMut(Move)) {
    assert_eq!(n, 14, "the tower was split");
    let route = Route::with_spare(from, to, spare).unwrap();
    Reference.for_each(Tower::along(n.into(), route).unwrap(), move_disk);
}

plain_solver!(WholeOnly, "whole only", whole_only);

#[test]
fn a_plain_function_makes_every_move_of_a_whole_tower() {
    let (tower, solver) = (Tower::classic(14).unwrap(), AnySolver::new(WholeOnly));
    let mut buffer = vec![Move::BLANK; tower.steps() as usize];
    fill(&solver, &tower, 0, &mut buffer);
    assert_eq!(solver.to_vec(tower), buffer);
    assert_eq!(checksum(&solver, &tower, Window::ALL), hanoi_solvers::Checksum::expected(tower));
}

hanoi_testkit::test_solver!(any_solver, AnySolver::new(Reference));
