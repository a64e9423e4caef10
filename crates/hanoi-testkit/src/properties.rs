//! What every solver must do. Each property returns its smallest counter-example.

use std::ops::ControlFlow::{self, Break, Continue};

use hanoi_core::{Move, Peg, Plan, Route, Solver, Tower, Window};
use hanoi_solvers::{Checksum, parallel};
use proptest::prelude::*;
use proptest::test_runner::{TestError, TestRunner};

use crate::Failure;
use crate::judge::{Visit, judge, judge_run, solution};
use crate::strategies::{route, seeded, tower, tower_and_window};

type Verdict = Result<(), Failure>;

/// Every tower of up to 8 disks, between any two pegs, smallest first: the moves obey the rules,
/// end on the goal and number 2ⁿ − 1.
pub fn solves_small_towers(solver: &impl Solver) -> Verdict {
    every_tower(8).try_for_each(|tower| solution(solver, tower).map(drop))
}

/// The same for taller towers, on any three of sixteen pegs.
pub fn solves_towers_on_any_pegs(solver: &impl Solver) -> Verdict {
    for_all(32, tower(0..=13, Peg::LIMIT), |tower| solution(solver, tower).map(drop))
}

/// The first moves of every tower of up to 64 disks are right.
pub fn starts_tall_towers(solver: &impl Solver) -> Verdict {
    every_tower(Tower::LIMIT).try_for_each(|tower| {
        judge_first(tower, 40, |visit| solver.solve(tower, visit))?;
        judge_first(tower, 40, |mut visit| solver.solve_in_bulk(tower, &mut visit))
    })
}

/// Any window of up to 64 disks is right: at the start, around 2⁶³, at the end, or anywhere.
pub fn enters_at_any_step(solver: &impl Solver) -> Verdict {
    for_all(96, tower_and_window(), |(tower, window)| {
        judge_run(tower, window, |mut visit| tower.carry_out(window, solver, &mut visit)).map(drop)
    })
}

/// After a break there are no more moves, and the break's value comes back.
pub fn stops_when_told(solver: &impl Solver) -> Verdict {
    for_all(64, (tower(1..=11, 3), any::<u64>()), |(tower, random)| {
        let (last, mut step) = (random % tower.steps() + 1, 0);
        let outcome = solver.solve(tower, |_| {
            step += 1;
            if step >= last { Break(step) } else { Continue(()) }
        });
        let cause = "It was told to stop here, and did not pass that on with `?`.";
        require(outcome == Break(last) && step == last, tower, last.into(), cause)
    })
}

/// The bulk path makes the same moves as the plain one.
pub fn is_the_same_in_bulk(solver: &impl Solver) -> Verdict {
    every_tower(12).try_for_each(|tower| {
        judge_run(tower, Window::ALL, |mut visit| solver.solve_in_bulk(tower, &mut visit)).map(drop)
    })
}

/// Several threads make the same moves as one.
pub fn is_the_same_in_parallel(solver: &(impl Solver + Sync)) -> Verdict {
    solves_small_towers(solver)?; // A solver that never ends could not be stopped below.
    let length = (1 << parallel::SHARE_BITS) + 1000;
    for_all(2, tower_and_window(), |(tower, window)| {
        let tower =
            Tower::along(usize::from(tower.disks()).max(20), tower.route()).unwrap_or(tower);
        let window = Window { take: length as u128, ..window };
        let mut moves = vec![Move::BLANK; length];
        let filled = parallel::fill(solver, &tower, window.skip, &mut moves);
        judge(tower, window, &moves[..filled])?;

        let same = parallel::checksum(solver, &tower, window) == Checksum::of(&moves[..filled]);
        require(same, tower, window.skip + 1, "From here on, the threads' checksum differs.")
    })
}

/// Relabelling the pegs relabels the moves.
pub fn ignores_the_names_of_pegs(solver: &impl Solver) -> Verdict {
    for_all(32, (tower(0..=9, 3), route(Peg::LIMIT)), |(tower, new)| {
        let old = tower.route();
        let relabel = |peg| match peg {
            _ if peg == old.from() => new.from(),
            _ if peg == old.to() => new.to(),
            _ => new.spare(),
        };
        let moves = solution(solver, tower)?.into_iter();
        let relabelled = moves.map(|m| Move::new(m.disk(), relabel(m.from()), relabel(m.to())));
        makes(solver, tower.rerouted(new), relabelled)
    })
}

/// The way home is the way there, played backwards.
pub fn runs_backwards(solver: &impl Solver) -> Verdict {
    for_all(32, tower(0..=9, 3), |tower| {
        let backwards = solution(solver, tower)?.into_iter().rev().map(Move::reversed);
        makes(solver, tower.rerouted(tower.route().reversed()), backwards)
    })
}

fn every_tower(most_disks: usize) -> impl Iterator<Item = Tower> {
    (0..=most_disks)
        .flat_map(|disks| Route::all().flat_map(move |route| Tower::along(disks, route)))
}

/// Judges the first moves of a run that may be far too long to finish.
fn judge_first(tower: Tower, moves: u128, run: impl FnOnce(Visit) -> ControlFlow<()>) -> Verdict {
    let mut made = 0;
    let first = |visit: Visit| {
        run(&mut |next| {
            made += 1;
            if made > moves { Break(()) } else { visit(next) }
        })
    };
    judge_run(tower, Window::first(moves), first).map(drop)
}

fn makes(solver: &impl Solver, tower: Tower, expected: impl Iterator<Item = Move>) -> Verdict {
    let pairs = solution(solver, tower)?.into_iter().zip(expected);
    (1..).zip(pairs).try_for_each(|(step, (made, mirrored))| {
        require(made == mirrored, tower, step, "The move is not that of the symmetric tower.")
    })
}

fn require(holds: bool, tower: Tower, step: u128, cause: &str) -> Verdict {
    if holds { Ok(()) } else { Err(Failure { tower, step, cause: cause.into() }) }
}

/// Tries random cases, and shrinks the first that fails.
fn for_all<S: Strategy>(cases: u32, strategy: S, check: impl Fn(S::Value) -> Verdict) -> Verdict {
    let Err(error) = TestRunner::new(seeded(cases)).run(&strategy, |case| Ok(check(case)?)) else {
        return Ok(());
    };
    let summary = error.to_string();
    if let TestError::Fail(_, smallest) = error {
        check(smallest)?;
    }
    panic!("the failure does not repeat: {summary}")
}
