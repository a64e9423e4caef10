//! What every solver must do.
//!
//! # Errors
//!
//! The error of each property is its smallest counter-example.

use std::ops::ControlFlow::{Break, Continue};

use hanoi_core::{Move, Peg, Plan, Solver, Tower, Window};
use hanoi_solvers::{Checksum, WrongStep, parallel};
use proptest::prelude::*;

use crate::Failure;
use crate::diagnose::diagnose;
use crate::judge::{judge, judge_all, judge_first, wrong_move};
use crate::run::{cut_off, guarded, record};
use crate::strategies::{every_tower, for_all, route, tower, tower_and_window};

type Verdict = Result<(), Failure>;

/// Tries each property in turn, and stops at the first that fails: one bug gives one message.
///
/// The solver is given at most 18 disks, so it may build the list of its moves before it hands over
/// the first. One that does not should have [`starts_tall_towers`] too.
pub fn all(solver: &(impl Solver + Sync)) -> Verdict {
    if let Err(failure) = solves_small_towers(solver) {
        let diagnoses = diagnose(solver);
        // Whatever this run does, it makes what the solver printed last be about the failing tower.
        let _ = solves(solver, failure.tower);
        return Err(Failure { diagnoses, ..failure });
    }
    stops_when_told(solver)?;
    ignores_the_names_of_pegs(solver)?;
    runs_backwards(solver)?;
    solves_towers_on_any_pegs(solver)?;
    is_the_same_in_bulk(solver)?;
    starts_towers(solver, parallel::SHARE_BITS.into())?;
    enters_at_any_step(solver)?;
    is_the_same_in_parallel(solver)
}

/// [`all`], and then the two properties of tall towers. Every built-in solver is held to this.
pub fn all_and_tall_towers(solver: &(impl Solver + Sync)) -> Verdict {
    all(solver)?;
    starts_tall_towers(solver)?;
    streams_tall_towers(solver)
}

/// Every tower of up to 8 disks, between any two pegs, smallest first: the moves obey the rules,
/// end on the goal and number 2ⁿ − 1.
pub fn solves_small_towers(solver: &impl Solver) -> Verdict {
    every_tower(8).try_for_each(|tower| solves(solver, tower))
}

/// The same for towers of up to 13 disks, on any three of sixteen pegs.
pub fn solves_towers_on_any_pegs(solver: &impl Solver) -> Verdict {
    for_all(32, tower(0..=13, Peg::LIMIT), |tower| solves(solver, tower))
}

/// After a break there are no more moves, and the break's value comes back.
pub fn stops_when_told(solver: &impl Solver) -> Verdict {
    for_all(64, (tower(1..=14, 3), any::<u64>()), |(tower, random)| {
        let (last, mut step) = (random % tower.steps() + 1, 0);
        let visit = |_| {
            step += 1;
            if step > last {
                cut_off();
            }
            if step == last { Break(step) } else { Continue(()) }
        };
        let ignored =
            "It was told to stop here, and did not: pass the result of `visit` on with `?`.";
        match guarded(tower, || solver.solve(tower, visit)) {
            Ok(Break(value)) if value == last => Ok(()),
            Err(Some(panic)) => Err(Failure::new(tower, (step + 1).into(), panic)),
            _ => Err(Failure::new(tower, last.into(), ignored)),
        }
    })
}

/// Relabelling the pegs relabels the moves. No judge has a say: the solver is compared with itself.
pub fn ignores_the_names_of_pegs(solver: &impl Solver) -> Verdict {
    for_all(32, (tower(0..=9, 3), route(Peg::LIMIT)), |(tower, new)| {
        let old = tower.route();
        let relabel = |peg| match peg {
            _ if peg == old.from() => new.from(),
            _ if peg == old.to() => new.to(),
            _ => new.spare(),
        };
        let moves = unjudged(solver, tower)?.into_iter();
        let relabelled = moves.map(|m| Move::new(m.disk(), relabel(m.from()), relabel(m.to())));
        let source = format!("Its own moves for {tower}, with the pegs relabelled,");
        makes(solver, tower.rerouted(new), relabelled.collect(), &source)
    })
}

/// The way home is the way there, played backwards. Here too, the solver is compared with itself.
pub fn runs_backwards(solver: &impl Solver) -> Verdict {
    for_all(32, tower(0..=9, 3), |tower| {
        let backwards = unjudged(solver, tower)?.into_iter().rev().map(Move::reversed);
        let source = format!("Its own moves for {tower}, played backwards,");
        makes(solver, tower.rerouted(tower.route().reversed()), backwards.collect(), &source)
    })
}

/// The bulk path makes the right moves too, for every tower of up to 12 disks.
pub fn is_the_same_in_bulk(solver: &impl Solver) -> Verdict {
    every_tower(12).try_for_each(|tower| {
        judge_all(tower, Window::ALL, |mut visit| _ = solver.solve_in_bulk(tower, &mut visit))
    })
}

/// The first 40 moves of every tower of up to 64 disks are right. This is not in [`all`], since a
/// solver that first builds a list of its moves would run out of memory. A plain function sees only
/// the small towers that its adapter gives it.
pub fn starts_tall_towers(solver: &impl Solver) -> Verdict {
    starts_towers(solver, Tower::LIMIT)
}

fn starts_towers(solver: &impl Solver, most_disks: usize) -> Verdict {
    every_tower(most_disks).try_for_each(|tower| {
        judge_first(tower, 40, |visit| _ = solver.solve(tower, visit))?;
        judge_first(tower, 40, |mut visit| _ = solver.solve_in_bulk(tower, &mut visit))
    })
}

/// The same, where a plain function too is given the whole tower.
pub fn streams_tall_towers(solver: &impl Solver) -> Verdict {
    every_tower(Tower::LIMIT).try_for_each(|tower| {
        judge_first(tower, 40, |visit| solver.for_each(tower, |next| _ = visit(next)))
    })
}

/// Any window of up to 64 disks is right. The window is cut into towers of at most 11 disks, so
/// this tests the cutting, and not the solver's arithmetic at large steps.
pub fn enters_at_any_step(solver: &impl Solver) -> Verdict {
    for_all(96, tower_and_window(), |(tower, window)| {
        judge_all(tower, window, |mut visit| _ = tower.carry_out(window, solver, &mut visit))
    })
}

/// Several threads make the right moves, in towers of up to 18 disks each. Only a solver that ends
/// may be given to this property.
pub fn is_the_same_in_parallel(solver: &(impl Solver + Sync)) -> Verdict {
    let length = (1 << parallel::SHARE_BITS) + 1000;
    for_all(2, (tower(20..=64, 3), 0..2_u128), |(tower, half)| {
        let window = Window { skip: half * (tower.length() / 2 + 1), take: length as u128 };
        let fail = |cause: &str| Failure::new(tower, window.skip + 1, cause);
        let mut moves = vec![Move::BLANK; length];
        let (filled, checksum) = guarded(tower, || {
            let filled = parallel::fill(solver, &tower, window.skip, &mut moves);
            (filled, parallel::checksum(solver, &tower, window))
        })
        .map_err(|panic| fail(&format!("Some way on from here: {}", panic.unwrap_or_default())))?;

        judge(tower, window, &moves[..filled])?;
        if checksum != Checksum::of(&moves[..filled]) {
            return Err(fail("From here on, the threads' checksum differs."));
        }
        Ok(())
    })
}

/// A function `move_at(k, n, from, to, spare)` is right for up to 64 disks: around every power of
/// two, at the last step, and at random steps. This is the property that finds an overflow.
pub fn finds_the_move_at_any_step(move_at: impl Fn(u64, u8, Peg, Peg, Peg) -> Move) -> Verdict {
    let is_right_at = |tower: Tower, k: u64| {
        let (route, step, due) = (tower.route(), k.into(), tower.descend_to(k));
        match guarded(tower, || move_at(k, tower.disks(), route.from(), route.to(), route.spare()))
        {
            Ok(made) if Some(made) == due => Ok(()),
            Ok(made) => Err(wrong_move(tower, WrongStep { step, made: Some(made), due })),
            Err(panic) => Err(Failure::new(tower, step, panic.unwrap_or_default())),
        }
    };
    for tower in every_tower(Tower::LIMIT) {
        let powers = (0..tower.disks()).map(|bit| 1_u64 << bit);
        let edges = powers.flat_map(|power| [power - 1, power, power + 1]).chain([tower.steps()]);
        edges
            .filter(|k| (1..=tower.steps()).contains(k))
            .try_for_each(|k| is_right_at(tower, k))?;
    }
    for_all(1000, (tower(1..=64, Peg::LIMIT), any::<u64>()), |(tower, random)| {
        is_right_at(tower, random % tower.steps() + 1)
    })
}

/// A solver may have code of its own for each of these two methods.
fn solves(solver: &impl Solver, tower: Tower) -> Verdict {
    judge_all(tower, Window::ALL, |visit| solver.for_each(tower, |next| _ = visit(next)))?;
    judge_all(tower, Window::ALL, |visit| _ = solver.solve(tower, visit))
}

/// The moves that a solver makes, right or wrong, up to a few times as many as it should.
fn unjudged(solver: &impl Solver, tower: Tower) -> Result<Vec<Move>, Failure> {
    let run = record(tower, 4 * (tower.length() + 1), |visit| _ = solver.solve(tower, visit));
    match run.panic {
        Some(panic) => Err(Failure::new(tower, run.moves.len() as u128 + 1, panic)),
        None => Ok(run.moves),
    }
}

/// The solver makes the `expected` moves, which `source` describes.
fn makes(solver: &impl Solver, tower: Tower, expected: Vec<Move>, source: &str) -> Verdict {
    let made = unjudged(solver, tower)?;
    let differs = |&index: &usize| made.get(index) != expected.get(index);
    let Some(index) = (0..made.len().max(expected.len())).find(differs) else { return Ok(()) };
    let [made, expected] =
        [&made, &expected].map(|moves| moves.get(index).map_or("nothing".into(), Move::to_string));
    let cause = format!("It moves {made}.\n{source} give {expected}.");
    Err(Failure::new(tower, index as u128 + 1, cause))
}
