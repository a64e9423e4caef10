//! The suite catches each published mistake, on the smallest tower that shows it.

use std::ops::ControlFlow;

use hanoi_solvers::{Algorithm, Move, Solver, Tower, closed_form};
use hanoi_testkit::mistakes::{Mistake, WrongCount};
use hanoi_testkit::properties::*;

#[test]
fn each_wrong_solver_fails_on_its_smallest_case() {
    for (mistake, disks, step) in [
        (Mistake::NoCaseForZero, 0, 1),
        (Mistake::SwappedArguments, 2, 3),
        (Mistake::MovesBeforeBothCalls, 2, 1),
        (Mistake::MovesAfterBothCalls, 2, 2),
        (Mistake::NoMoveInTheBaseCase, 1, 1),
        (Mistake::DisksFromTheLargest, 2, 1),
        (Mistake::NoSwapForEvenTowers, 2, 1),
        (Mistake::DirectionFromOwnParity, 1, 1),
        (Mistake::AnyMoveButTheUndo, 2, 2),
        (Mistake::Count(WrongCount::Signed32), 32, 1),
        (Mistake::Count(WrongCount::Shift), 64, 1),
    ] {
        let verdict = solves_small_towers(&mistake).and_then(|()| starts_tall_towers(&mistake));
        let failure = verdict.expect_err("a wrong solver passed");
        assert_eq!((failure.tower.disks(), failure.step), (disks, step), "{mistake:?}");
    }
}

/// No test can reach the last move of 54 disks, so counts are also checked by themselves.
#[test]
fn each_wrong_count_fails_on_its_smallest_case() {
    for (count, disks) in
        [(WrongCount::Signed32, 32), (WrongCount::Float, 54), (WrongCount::Shift, 64)]
    {
        let wrong =
            |&n: &u8| count.of(n).to_string() != closed_form::count(n.into()).unwrap().to_string();
        assert_eq!((0..=64).find(wrong), Some(disks), "{count:?}");
    }
}

#[test]
fn the_random_properties_fail_too_and_shrink() {
    let wrong = &Mistake::SwappedArguments;
    for verdict in [
        solves_towers_on_any_pegs(wrong),
        is_the_same_in_bulk(wrong),
        is_the_same_in_parallel(wrong),
        ignores_the_names_of_pegs(wrong),
        runs_backwards(wrong),
    ] {
        assert_eq!(verdict.unwrap_err().tower.disks(), 2);
    }
    assert!(enters_at_any_step(wrong).is_err());
}

#[test]
fn a_failure_shows_the_step_and_the_board() {
    let failure = solves_small_towers(&Mistake::NoSwapForEvenTowers).unwrap_err();
    let expected = "\
the tower of 2 disks from peg 1 to peg 3 goes wrong at step 1.
It moves disk 1 from peg 1 to peg 3, which is legal but wasted.
The right move is disk 1 from peg 1 to peg 2.
The board before that step:

 =1=     |      |
==2==    |      |
-----  -----  -----
  1      2      3
";
    assert_eq!(failure.to_string(), expected);
}

/// Makes the right moves, but ignores a break, and panics on five disks.
struct Careless;

impl Solver for Careless {
    fn name(&self) -> &'static str {
        "careless"
    }

    fn solve<B>(
        &self,
        tower: Tower,
        mut visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        assert_ne!(tower.disks(), 5);
        Algorithm::Gray.for_each(tower, |next| _ = visit(next));
        ControlFlow::Continue(())
    }
}

#[test]
fn a_panic_and_a_dropped_break_are_caught() {
    let failure = solves_small_towers(&Careless).unwrap_err();
    assert_eq!((failure.tower.disks(), failure.cause.as_str()), (5, "The solver panics."));
    assert_eq!(stops_when_told(&Careless).unwrap_err().tower.disks(), 1);
}
