//! No time is reported for wrong moves.

use std::ops::ControlFlow;

use hanoi_compare::{Comparison, Consumer};
use hanoi_solvers::{Algorithm, Move, Solver, Tower};
use hanoi_testkit::mistakes::Mistake;

/// What every consumer says about a solver.
fn disagreement(solver: impl Solver + Sync + Copy + 'static) -> String {
    let [first, others @ ..] = Consumer::ALL.map(|consumer| {
        let comparison = Comparison::new(Tower::classic(4).unwrap()).unwrap().consumer(consumer);
        comparison.with(Algorithm::Gray).with(solver).run(|_, _| {}).unwrap_err().to_string()
    });
    assert!(others.iter().all(|other| *other == first), "{first}: {others:?}");
    first
}

#[test]
fn the_first_different_step_is_named() {
    assert_eq!(
        disagreement(Mistake::SwappedArguments),
        "mistake disagrees at step 3: it moves disk 1 from peg 2 to peg 1, \
         where the shortest solution moves disk 1 from peg 2 to peg 3"
    );
}

#[derive(Clone, Copy)]
struct OneMoveShort;

impl Solver for OneMoveShort {
    fn name(&self) -> &'static str {
        "short"
    }

    fn solve<B>(&self, tower: Tower, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        (1..tower.steps()).filter_map(|step| tower.descend_to(step)).try_for_each(visit)
    }
}

#[test]
fn a_missing_last_move_is_named() {
    assert!(disagreement(OneMoveShort).starts_with("short disagrees at step 15: it moves nothing"));
}

#[derive(Clone, Copy)]
struct OneMoveOver;

impl Solver for OneMoveOver {
    fn name(&self) -> &'static str {
        "over"
    }

    fn solve<B>(&self, tower: Tower, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        let steps = (1..=tower.steps()).chain([1]);
        steps.filter_map(|step| tower.descend_to(step)).try_for_each(visit)
    }
}

#[test]
fn a_move_too_many_is_named() {
    assert!(disagreement(OneMoveOver).starts_with("over disagrees at step 16"));
}
