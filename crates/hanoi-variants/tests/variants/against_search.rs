use hanoi_core::{Peg, Position, Route, Window};
use hanoi_solvers::Algorithm;
use hanoi_variants::{Error, Method, Puzzle};

use crate::*;

#[test]
fn every_pair_of_positions_up_to_five_disks() {
    for disks in 0..=5 {
        let solvers = Algorithm::ALL.into_iter().cycle();
        for ((start, goal, distance), solver) in every_pair(disks).zip(solvers) {
            let puzzle = Puzzle::new(classic(3), disks, start, goal).unwrap();
            assert_ne!(puzzle.method(), Method::Search);
            assert_eq!(count(&puzzle), distance, "{puzzle:?}");
            assert_sound(&puzzle, Window::ALL, solver);
        }
    }
}

#[test]
fn every_set_of_moves_on_three_pegs() {
    assert_eq!(connected_rules().len(), 18);
    for rules in every_rule() {
        for (disks, route) in (0..=6).flat_map(|disks| Route::all().map(move |r| (disks, r))) {
            let puzzle = Puzzle::new(rules, disks, route.from(), route.to()).unwrap();
            assert!(puzzle.method() != Method::Search || !restricted::applies(rules));
            match distances(&puzzle.start().unwrap(), rules).get(&puzzle.goal().unwrap()) {
                Some(&distance) => {
                    assert_eq!(count(&puzzle), distance, "{puzzle:?}");
                    assert_sound(&puzzle, Window::ALL, Algorithm::Tiled);
                }
                None => assert_eq!(puzzle.count(), Err(Error::Unreachable)),
            }
        }
    }
}

#[test]
fn towers_on_more_pegs() {
    for (pegs, most_disks) in [(4, 10), (5, 8), (6, 7), (16, 4)] {
        for disks in 1..=most_disks {
            let puzzle = Puzzle::new(classic(pegs), disks, peg(2), peg(pegs)).unwrap();
            assert_eq!(puzzle.method(), Method::FrameStewart(peg(2), peg(pegs)));
            assert_eq!(puzzle.is_presumed(), pegs >= 5);
            assert_eq!(puzzle.count(), puzzle.clone().by_search().count());
            assert_sound(&puzzle, Window::ALL, Algorithm::Gray);
        }
    }
}

#[test]
fn large_disks_on_their_goal_cost_a_search_nothing() {
    let mut start = Position::tower(4, 60, peg(4)).unwrap();
    start.put(2, Peg::A);
    let puzzle = Puzzle::new(classic(4), 60, start, peg(4)).unwrap();
    assert_eq!((puzzle.method(), count(&puzzle)), (Method::Search, 3));
    assert_sound(&puzzle, Window::ALL, Algorithm::Tiled);
}

#[test]
fn a_goal_that_a_few_disks_cannot_reach_is_unreachable_for_many() {
    let no_way_back = classic(3).forbid(Peg::B, Peg::A).unwrap().forbid(Peg::C, Peg::A).unwrap();
    let puzzle = Puzzle::new(no_way_back, 5000, Peg::A, Peg::C).unwrap();
    assert_eq!(puzzle.count(), Err(Error::Unreachable));
}

#[test]
fn a_method_refuses_what_it_does_not_serve() {
    assert!(hanoi_variants::frame_stewart::plan(4, 3, Peg::B, Peg::B).is_err());
    assert_eq!(restricted::count(classic(4), 3, Route::CLASSIC), Err(Error::WrongRules));
    let on_four_pegs = Position::tower(4, 3, Peg::A).unwrap();
    assert!(hanoi_variants::between::distance(&on_four_pegs, &on_four_pegs).is_err());
}
