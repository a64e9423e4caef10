//! Sizes that no search can reach.

use hanoi_core::Window;
use hanoi_solvers::Algorithm;
use hanoi_testkit::strategies::{position, route, seeded};
use hanoi_variants::Puzzle;
use hanoi_variants::between::distance;
use proptest::prelude::*;
use proptest::sample::select;

use crate::*;

fn puzzle() -> impl Strategy<Value = Puzzle> {
    let between = (0..=64_usize).prop_flat_map(|n| (position(3, n), position(3, n)));
    let between = between.prop_map(|(a, b)| Puzzle::new(classic(3), a.disks(), a, b));
    let restricted = (select(connected_rules()), route(3));
    let more_pegs = (4..=16_usize).prop_flat_map(|pegs| (Just(classic(pegs)), route(pegs)));
    let tower = (prop_oneof![restricted, more_pegs], prop_oneof![0..=64_usize, Just(64)]);
    let tower = tower.prop_map(|((rules, r), n)| Puzzle::new(rules, n, r.from(), r.to()));
    prop_oneof![1 => between, 2 => tower].prop_map(Result::unwrap)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn paths_are_legal_and_as_long_as_the_count(
        puzzle in puzzle(),
        anywhere: u128,
        solver in select(&Algorithm::ALL[..]),
    ) {
        let length = count(&puzzle);
        for skip in [0, length / 2, anywhere % (length + 1), length] {
            assert_sound(&puzzle, Window { skip: skip.saturating_sub(300), take: 600 }, solver);
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn distance_is_a_metric(
        [a, b, c] in (0..=1000_usize).prop_flat_map(|n| prop::array::uniform3(position(3, n))),
    ) {
        prop_assert_eq!(distance(&a, &b)?, distance(&b, &a)?);
        prop_assert_eq!(distance(&a, &b)?.bits() == 0, a == b);
        prop_assert!(distance(&a, &c)? <= distance(&a, &b)? + distance(&b, &c)?);
    }
}
