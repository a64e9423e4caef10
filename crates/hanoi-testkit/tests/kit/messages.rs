//! Whatever is wrong with a student's solver, `test_solver!` gives one short message.

use hanoi_solvers::prelude::*;
use hanoi_testkit::isolation::isolated;
use hanoi_testkit::properties;

/// What `test_solver!` would say in the test of this name.
fn message(test: &str, solver: impl Solver + Sync) -> String {
    let verdict = isolated(&format!("{}::{test}", module_path!()), || properties::all(&solver));
    let message = verdict.expect_err("a wrong solver passed").0;
    assert!(message.lines().count() < 40, "{message}");
    message
}

fn unwritten(_: u8, _: Peg, _: Peg, _: Peg, _: &mut impl FnMut(Move)) {
    todo!()
}

fn endless(n: u8, from: Peg, to: Peg, spare: Peg, move_disk: &mut impl FnMut(Move)) {
    if n > 0 {
        println!("n is {n}");
        endless(n, from, spare, to, move_disk);
        move_disk(Move::new(n, from, to));
    }
}

fn swapped(n: u8, from: Peg, to: Peg, spare: Peg, move_disk: &mut impl FnMut(Move)) {
    if n > 0 {
        println!("n is {n}");
        swapped(n - 1, from, spare, to, move_disk);
        move_disk(Move::new(n, from, to));
        swapped(n - 1, spare, from, to, move_disk);
    }
}

fn quitting(_: u8, _: Peg, _: Peg, _: Peg, _: &mut impl FnMut(Move)) {
    std::process::exit(0)
}

fn doubting(n: u8, from: Peg, to: Peg, spare: Peg, move_disk: &mut impl FnMut(Move)) {
    debug_assert!(n < 3, "too tall");
    hanoi_solvers::recursive::plain::move_tower(n, from, to, spare, move_disk);
}

plain_solver!(Doubting, "doubting", doubting);
plain_solver!(Unwritten, "unwritten", unwritten);
plain_solver!(Endless, "endless", endless);
plain_solver!(Swapped, "swapped", swapped);
plain_solver!(Quitting, "quitting", quitting);

#[test]
fn a_panic_is_shown_once_with_its_place() {
    let message = message("a_panic_is_shown_once_with_its_place", Unwritten);
    assert_eq!(message.matches("not yet implemented").count(), 1, "{message}");
    assert!(message.contains("messages.rs:"), "{message}");
}

/// This fails if the workspace's profile turns the assertions off. Only `--release` is meant to.
#[test]
fn a_debug_assertion_in_a_solver_is_checked() {
    if !std::env::current_exe().unwrap().iter().any(|folder| folder == "release") {
        assert!(message("a_debug_assertion_in_a_solver_is_checked", Doubting).contains("too tall"));
    }
}

#[test]
fn an_endless_recursion_is_named() {
    let message = message("an_endless_recursion_is_named", Endless);
    assert!(message.starts_with("the tower of 1 disk from peg 1 to peg 3 overflows"), "{message}");
}

#[test]
fn a_known_bug_is_named_with_what_was_printed() {
    let message = message("a_known_bug_is_named_with_what_was_printed", Swapped);
    assert_eq!(message.matches("pegs in the wrong order").count(), 1, "{message}");
    assert!(message.ends_with("printing:\nn is 2\nn is 1\nn is 1\n"), "{message}");
}

#[test]
fn leaving_early_is_not_a_pass() {
    assert!(message("leaving_early_is_not_a_pass", Quitting).contains("ends the whole program"));
}
