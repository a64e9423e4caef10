//! The cases to try: every small tower, and random pegs, towers, windows and positions.

use std::cell::Cell;
use std::env;
use std::ops::RangeInclusive;

use hanoi_core::{Peg, Plan, Position, Route, Tower, Window};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

/// Runs `cases` cases from a fixed seed. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` name others.
pub fn seeded(cases: u32) -> ProptestConfig {
    let defaults = ProptestConfig::default();
    let cases = if env::var_os("PROPTEST_CASES").is_some() { defaults.cases } else { cases };
    let rng_seed = match defaults.rng_seed {
        RngSeed::Random => RngSeed::Fixed(1883),
        chosen => chosen,
    };
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..defaults }
}

/// Checks random cases, and shrinks the first that fails.
///
/// # Errors
///
/// The last failure that was seen, which is that of the smallest case. It need not happen again.
///
/// # Panics
///
/// If `check` panics, or the strategy cannot make enough cases.
pub fn for_all<S: Strategy, E>(
    cases: u32,
    strategy: S,
    check: impl Fn(S::Value) -> Result<(), E>,
) -> Result<(), E> {
    let last_failure = Cell::new(None);
    let outcome = TestRunner::new(seeded(cases)).run(&strategy, |case| {
        check(case).map_err(|failure| {
            last_failure.set(Some(failure));
            TestCaseError::fail("the check failed")
        })
    });
    match (last_failure.take(), outcome) {
        (Some(failure), _) => Err(failure),
        (None, Ok(())) => Ok(()),
        (None, Err(error)) => panic!("{error}"),
    }
}

/// Every tower of up to `most_disks` disks between two of three pegs, the smallest first.
pub fn every_tower(most_disks: usize) -> impl Iterator<Item = Tower> {
    (0..=most_disks)
        .flat_map(|disks| Route::all().flat_map(move |route| Tower::along(disks, route)))
}

/// One of the first `pegs` pegs.
pub fn peg(pegs: usize) -> impl Strategy<Value = Peg> + Clone {
    prop::sample::select(Vec::from_iter(Peg::all().take(pegs)))
}

/// A route over any three of the first `pegs` pegs.
pub fn route(pegs: usize) -> impl Strategy<Value = Route> + Clone {
    let shuffled = Just(Vec::from_iter(Peg::all().take(pegs))).prop_shuffle();
    shuffled.prop_filter_map("three pegs", |pegs| Route::with_spare(pegs[0], pegs[2], pegs[1]).ok())
}

/// A tower on any three of the first `pegs` pegs.
pub fn tower(disks: RangeInclusive<usize>, pegs: usize) -> impl Strategy<Value = Tower> {
    (disks, route(pegs))
        .prop_filter_map("a tower", |(disks, route)| Tower::along(disks, route).ok())
}

/// A tower of up to 64 disks, and a window at its start, its middle, its end or anywhere.
pub fn tower_and_window() -> impl Strategy<Value = (Tower, Window)> {
    prop_oneof![tower(0..=64, 3), tower(64..=64, 3)].prop_flat_map(|tower| {
        let length = tower.length();
        let anchor = prop_oneof![Just(0), Just(length / 2), Just(length), 0..=length];
        (anchor, 0..1500_u128, 0..3000_u128).prop_map(move |(anchor, before, take)| {
            (tower, Window { skip: anchor.saturating_sub(before), take })
        })
    })
}

/// Any position of `disks` disks.
pub fn position(pegs: usize, disks: usize) -> impl Strategy<Value = Position> + Clone {
    prop::collection::vec(peg(pegs), disks)
        .prop_filter_map("a position", move |peg_of| Position::new(pegs, peg_of).ok())
}
