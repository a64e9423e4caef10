//! The cross-checks: every solver makes the same moves. `cargo test -p hanoi-solvers` runs them.
//!
//! If two solvers were compared with each other, a bug in one would fail both. So each is compared
//! with one reference, [`Tower::descend_to`], which finds the move at any step and is no solver.
//! Solvers that all agree with it agree with one another.
//!
//! There is one test for each solver in the list, under the solver's name. `#[test]` cannot make
//! tests from a list, so this file has a `main` that does. Each test runs in a process of its own,
//! so that even a stack overflow fails no other.

use hanoi_solvers::{Algorithm, Checksum, Move, Peg, Plan, Solver, Tower, Window, checksum, fill};
use hanoi_testkit::isolation::isolated;
use hanoi_testkit::record;
use hanoi_testkit::strategies::{every_tower, for_all, tower, tower_and_window};
use libtest_mimic::{Arguments, Trial};

type Verdict = Result<(), String>;

fn main() {
    let tests = Algorithm::ALL.map(|solver| {
        Trial::test(solver.name(), move || {
            isolated(&format!("{}::{solver}", module_path!()), || cross_check(solver))
                .map_err(|message| format!("{solver}: {}", message.0).into())
        })
    });
    libtest_mimic::run(&Arguments::from_args(), tests.into()).exit();
}

/// Small towers come first and in order, so that a failure shows the smallest.
fn cross_check(solver: Algorithm) -> Verdict {
    every_tower(13).try_for_each(|tower| agrees_on_the_whole(solver, tower))?;
    for_all(48, tower(0..=13, Peg::LIMIT), |tower| agrees_on_the_whole(solver, tower))?;
    for_all(48, tower_and_window(), |(tower, window)| agrees_in(solver, tower, window))
}

fn agrees_on_the_whole(solver: Algorithm, tower: Tower) -> Verdict {
    agrees_in(solver, tower, Window::ALL)?;
    agree(tower, Window::ALL, &solver.to_vec(tower))?;
    if checksum(&solver, &tower, Window::ALL) != Checksum::expected(tower) {
        return Err(format!("the tower of {tower} gets the wrong checksum."));
    }
    Ok(())
}

/// The moves of a window are the same, whether they come one by one or fill a buffer.
fn agrees_in(solver: Algorithm, tower: Tower, window: Window) -> Verdict {
    let window = window.within(tower.length());
    // `record` cuts off a solver that would never end, one move too late.
    let run = record(tower, window.take + 1, |mut visit| {
        let _ = tower.carry_out(window, &solver, &mut visit);
    });
    if let Some(panic) = run.panic {
        let step = window.skip + run.moves.len() as u128 + 1;
        return Err(format!("the tower of {tower} fails at step {step}.\n{panic}"));
    }
    agree(tower, window, &run.moves)?;

    let mut buffer = vec![Move::BLANK; window.take as usize];
    let filled = fill(&solver, &tower, window.skip, &mut buffer);
    agree(tower, window, &buffer[..filled])
}

/// Compares moves with those of the reference in a window, and names the first difference.
fn agree(tower: Tower, window: Window, moves: &[Move]) -> Verdict {
    let Window { skip, take } = window.within(tower.length());
    let in_words = |next: Option<Move>| next.map_or("nothing".to_owned(), |next| next.to_string());
    for index in 0..=take {
        let step = skip + index + 1;
        let made = moves.get(index as usize).copied();
        let due = if index < take { tower.descend_to(step as u64) } else { None };
        if made != due {
            return Err(format!(
                "the tower of {tower} differs at step {step}.\nIt moves {}.\nThe reference moves {}.",
                in_words(made),
                in_words(due)
            ));
        }
    }
    Ok(())
}
