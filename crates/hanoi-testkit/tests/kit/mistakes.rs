//! The suite catches each published mistake, on the smallest tower that shows it.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicI64, Ordering};

use hanoi_mistakes::{Recursion, broken_recursions};
use hanoi_solvers::closed_form::plain::move_at;
use hanoi_solvers::recursive::plain::move_tower;
use hanoi_solvers::{Algorithm, Move, Peg, Sink, Solver, Tower, closed_form, plain_solver};
use hanoi_testkit::Failure;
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
        (Mistake::FixedSpare, 2, 1),
        (Mistake::DisksFromTheLargest, 2, 1),
        (Mistake::NoSwapForEvenTowers, 2, 1),
        (Mistake::DirectionFromOwnParity, 1, 1),
        (Mistake::AnyMoveButTheUndo, 2, 2),
        (Mistake::Count(WrongCount::Signed32), 32, 1),
        (Mistake::Count(WrongCount::Shift), 64, 1),
    ] {
        let verdict = all(&mistake).and_then(|()| starts_tall_towers(&mistake));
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

struct Broken(Recursion);

impl Solver for Broken {
    fn name(&self) -> &'static str {
        "broken"
    }

    fn solve<B>(
        &self,
        tower: Tower,
        mut visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.0.moves(tower).try_for_each(&mut visit)
    }
}

#[test]
fn every_broken_recursion_is_caught_and_named() {
    for (bug, recursion) in broken_recursions() {
        let failure = all(&Broken(recursion)).expect_err("a wrong solver passed");
        assert!(failure.diagnoses.contains(&bug), "{recursion:?} is not named in {failure}");
    }
}

#[test]
fn a_failure_shows_the_step_and_the_board() {
    let failure = all(&Mistake::NoSwapForEvenTowers).unwrap_err();
    let expected = "\
the tower of 2 disks from peg 1 to peg 3 goes wrong at step 1.
It moves disk 1 from peg 1 to peg 3, which is legal but wasted.
The right move is disk 1 from peg 1 to peg 2.
The likely bug: The tower ends on the wrong peg for every second n: which way disk 1 goes round must depend on whether n is odd or even.
The board before that step:

 =1=     |      |
==2==    |      |
-----  -----  -----
  1      2      3
";
    assert_eq!(failure.to_string(), expected);
}

fn disks(verdict: Result<(), Failure>) -> u8 {
    verdict.expect_err("a wrong solver passed").tower.disks()
}

/// A wrong solver can have a symmetry, so neither property is leaning on the judge.
#[test]
fn each_symmetry_fails_on_its_own_comparison() {
    let failure = ignores_the_names_of_pegs(&Mistake::FixedSpare).unwrap_err();
    assert!(failure.cause.contains("relabelled"), "{failure}");
    assert_eq!(ignores_the_names_of_pegs(&Mistake::MovesBeforeBothCalls), Ok(()));

    let failure = runs_backwards(&Mistake::MovesBeforeBothCalls).unwrap_err();
    assert!(failure.cause.contains("backwards") && failure.tower.disks() == 2, "{failure}");
    assert_eq!(runs_backwards(&Mistake::DisksFromTheLargest), Ok(()));
}

fn spare_by_subtraction(n: u8, from: Peg, to: Peg, _: Peg, move_disk: &mut impl FnMut(Move)) {
    move_tower(
        n,
        from,
        to,
        Peg::wrapping(3_usize.wrapping_sub(from.index() + to.index())),
        move_disk,
    );
}

fn count_in_16_bits(n: u8, from: Peg, to: Peg, spare: Peg, move_disk: &mut impl FnMut(Move)) {
    for k in 1..=hanoi_solvers::steps(n) as u16 {
        move_disk(move_at(k.into(), n, from, to, spare));
    }
}

fn count_by_shift(n: u8, from: Peg, to: Peg, spare: Peg, move_disk: &mut impl FnMut(Move)) {
    for k in 1..=WrongCount::Shift.of(n) as u64 {
        move_disk(move_at(k, n, from, to, spare));
    }
}

plain_solver!(SpareBySubtraction, "spare", spare_by_subtraction);
plain_solver!(CountIn16Bits, "16 bits", count_in_16_bits);
plain_solver!(CountByShift, "shift", count_by_shift);

/// Makes the right moves one at a time, but ignores a break. In bulk, it drops the last move.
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
        Algorithm::Gray.for_each(tower, |next| _ = visit(next));
        ControlFlow::Continue(())
    }

    fn solve_in_bulk<S: Sink>(&self, tower: Tower, sink: &mut S) -> ControlFlow<S::Stop> {
        let mut moves = Algorithm::Gray.to_vec(tower);
        moves.pop();
        sink.push_all(&moves)
    }
}

#[test]
fn each_other_property_catches_a_solver_that_solves_small_towers() {
    assert_eq!(solves_small_towers(&SpareBySubtraction), Ok(()));
    assert_eq!(disks(solves_towers_on_any_pegs(&SpareBySubtraction)), 2);

    assert_eq!(solves_small_towers(&Careless), Ok(()));
    assert_eq!(disks(stops_when_told(&Careless)), 1);
    assert_eq!(disks(is_the_same_in_bulk(&Careless)), 1);
    assert!(enters_at_any_step(&Careless).is_err());

    assert_eq!(disks(starts_tall_towers(&Mistake::Count(WrongCount::Signed32))), 32);

    assert_eq!(all(&CountByShift), Ok(()));
    assert_eq!(disks(streams_tall_towers(&CountByShift)), 64);

    assert_eq!(starts_tall_towers(&CountIn16Bits), Ok(()));
    assert_eq!(is_the_same_in_parallel(&CountIn16Bits).unwrap_err().step % (1 << 18), 1 << 16);
}

/// Leaves out its moves on one call, and is right on all the others.
struct WrongOnce {
    calls_before: AtomicI64,
}

impl Solver for WrongOnce {
    fn name(&self) -> &'static str {
        "wrong once"
    }

    fn solve<B>(&self, tower: Tower, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        if tower.disks() > 0 && self.calls_before.fetch_sub(1, Ordering::Relaxed) == 0 {
            return ControlFlow::Continue(());
        }
        Algorithm::Gray.solve(tower, visit)
    }
}

#[test]
fn a_failure_that_does_not_happen_again_is_still_a_failure() {
    let wrong_after = |calls: i64| WrongOnce { calls_before: calls.into() };
    assert_eq!(disks(all(&wrong_after(0))), 1);
    assert_eq!(solves_towers_on_any_pegs(&wrong_after(5)).unwrap_err().step, 1);
}

fn whole_list<S: Sink>(tower: Tower, sink: &mut S) -> ControlFlow<S::Stop> {
    assert!(tower.disks() <= 18, "the list would fill the memory");
    sink.push_all(&Algorithm::Tiled.to_vec(tower))
}

hanoi_solvers::bulk_solver!(WholeList, "whole list", whole_list);

hanoi_testkit::test_solver!(a_solver_that_builds_its_whole_list, WholeList);
hanoi_testkit::test_tall_towers!(a_solver_that_builds_no_list, Algorithm::Tiled);

#[test]
fn a_formula_that_overflows_is_caught() {
    let sum_wraps = |k: u64, n: u8, from, to, spare| {
        let pegs = if n % 2 == 1 { [from, spare, to] } else { [from, to, spare] };
        let (right, b) = (move_at(k, n, from, to, spare), 1 << k.trailing_zeros());
        Move::new(right.disk(), right.from(), pegs[(k.wrapping_add(b) % 3) as usize])
    };
    let failure = finds_the_move_at_any_step(sum_wraps).unwrap_err();
    assert_eq!((failure.tower.disks(), failure.step), (64, 1 << 63));

    let step_in_32_bits = |k, n, from, to, spare| move_at((k as u32).into(), n, from, to, spare);
    let failure = finds_the_move_at_any_step(step_in_32_bits).unwrap_err();
    assert_eq!((failure.tower.disks(), failure.step), (33, 1 << 32));
}
