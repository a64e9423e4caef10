//! Mistakes about the variants that have been published. Search finds each out.

use hanoi_core::{Peg, Position, Route, Rules};
use hanoi_notation::parse_position;
use hanoi_variants::Puzzle;

use crate::*;

/// "Gather the smaller disks on the spare, move the largest differing disk, and scatter them."
pub fn largest_disk_moves_once(start: &Position, goal: &Position) -> u128 {
    fn gather(peg_of: &[Peg], target: Peg) -> u128 {
        let Some((&peg, smaller)) = peg_of.split_last() else { return 0 };
        match Route::new(peg, target) {
            Ok(route) => gather(smaller, route.spare()) + (1 << smaller.len()),
            Err(_) => gather(smaller, target),
        }
    }
    let (start, goal) = (start.peg_of(), goal.peg_of());
    (0..start.len()).rfind(|&i| start[i] != goal[i]).map_or(0, |i| {
        let spare = Route::new(start[i], goal[i]).unwrap().spare();
        gather(&start[..i], spare) + 1 + gather(&goal[..i], spare)
    })
}

/// The smallest tower for which a formula differs from search, with both answers.
fn refute(rules: Rules, to: usize, formula: fn(u32) -> u128) -> Option<(u32, u128, u128)> {
    let searched =
        |n: u32| count(&Puzzle::new(rules, n as usize, Peg::A, peg(to)).unwrap().by_search());
    (1..=6).map(|n| (n, formula(n), searched(n))).find(|(_, claimed, right)| claimed != right)
}

#[test]
fn the_largest_disk_does_not_always_move_once() {
    let fails =
        |&disks: &usize| every_pair(disks).any(|(a, b, d)| largest_disk_moves_once(&a, &b) != d);
    assert_eq!((0..=3).find(fails), Some(3));

    // Luogu P1242
    let [start, goal] = ["3//2,1", "2,1//3"].map(|text| parse_position(text).unwrap());
    assert_eq!(largest_disk_moves_once(&start, &goal), 7);
    assert_eq!(count(&Puzzle::new(classic(3), 3, start, goal).unwrap()), 5);
}

#[test]
fn four_pegs_need_more_than_a_fixed_split() {
    fn park_all_but_one(n: u32) -> u128 {
        if n <= 3 { (2 * n - 1).into() } else { 2 * park_all_but_one(n - 1) + 1 }
    }
    assert_eq!(refute(classic(4), 4, park_all_but_one), Some((4, 11, 9)));
}

#[test]
fn not_every_adjacent_puzzle_takes_three_to_the_n() {
    let (rules, formula) = (Rules::adjacent(3).unwrap(), |n| 3_u128.pow(n) - 1);
    assert_eq!(refute(rules, 3, formula), None);
    assert_eq!(refute(rules, 2, formula), Some((1, 2, 1)));
}
