//! Programs with bugs, written as students write them, and what is said about each.

use std::collections::VecDeque;

use hanoi_core::Tower;
use hanoi_mistakes::Diagnosis::{self, *};
use hanoi_mistakes::{Method, Observation, SeenMove, broken_recursions, diagnose};

type Moves = Vec<SeenMove>;

fn one(disk: u32, from: u32, to: u32) -> Moves {
    vec![SeenMove { disk: Some(disk), from, to }]
}

fn right(n: u32, from: u32, to: u32) -> Moves {
    let spare = 6 - from - to;
    match n {
        0 => Vec::new(),
        _ => [right(n - 1, from, spare), one(n, from, to), right(n - 1, spare, to)].concat(),
    }
}

/// What is said about a program that was run for 0 to `most` disks.
fn bugs(most: u32, method: Option<Method>, program: impl Fn(u32) -> Moves) -> Vec<Diagnosis> {
    let outputs = Vec::from_iter((0..=most).map(program));
    let observations = outputs.iter().enumerate().map(|(disks, moves)| Observation {
        tower: Tower::classic(disks).unwrap(),
        moves,
        is_complete: true,
    });
    diagnose(&Vec::from_iter(observations), method)
}

#[test]
fn each_broken_recursion_is_named_in_words_that_fit_the_method() {
    for (bug, recursion) in broken_recursions() {
        let tower = |n| Tower::classic(n as usize).unwrap();
        let program = |n| recursion.moves(tower(n)).map(SeenMove::from).collect();
        assert_eq!(bugs(5, None, program), [bug], "{recursion:?}");
        assert_eq!(bugs(5, Some(Method::Loop), program), []);

        let words = |method| {
            Vec::from_iter(bugs(5, Some(method), program).iter().map(Diagnosis::to_string)).concat()
        };
        let (stack, calls) = (words(Method::Stack), words(Method::Recursion));
        assert!(!stack.is_empty() && !stack.contains("call"), "{stack}");
        assert!(calls.is_empty() == (bug == Queue) && !calls.contains("push"), "{calls}");
    }
}

#[test]
fn a_queue_is_named_whichever_task_is_added_first() {
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let program = |n| {
            let (mut tasks, mut moves) = (VecDeque::from([(true, n, 1, 3)]), Vec::new());
            while let Some((is_tower, n, from, to)) = tasks.pop_front() {
                let spare = 6 - from - to;
                if !is_tower {
                    moves.extend(one(n, from, to));
                } else if n > 0 {
                    let parts = [
                        (true, n - 1, from, spare),
                        (false, n, from, to),
                        (true, n - 1, spare, to),
                    ];
                    tasks.extend(order.map(|index| parts[index]));
                }
            }
            moves
        };
        assert_eq!(bugs(4, Some(Method::Stack), program), [Queue], "{order:?}");
    }
}

#[test]
fn facts_are_stated_for_every_method() {
    for method in [None, Some(Method::Recursion), Some(Method::Stack), Some(Method::Loop)] {
        let changed = |n, change: &dyn Fn(SeenMove) -> SeenMove| {
            right(n, 1, 3).into_iter().map(change).collect()
        };
        let same_pegs = |n| changed(n, &|seen| SeenMove { from: 1, to: 3, ..seen });
        let renumbered =
            |n| changed(n, &|seen| SeenMove { disk: seen.disk.map(|disk| n + 1 - disk), ..seen });
        assert_eq!(bugs(4, method, same_pegs), [SamePegs { from: 1, to: 3 }]);
        assert_eq!(bugs(4, method, renumbered), [DisksFromTheLargest]);
        assert_eq!(bugs(4, method, |n| right(n, 1, 2)), [OtherGoal(hanoi_core::Peg::B)]);
        assert_eq!(bugs(4, method, |n| right(n + 1, 1, 3)), [OneDiskMore]);
        assert_eq!(bugs(4, method, |n| right(n.saturating_sub(1), 1, 3)), [OneDiskFewer]);
    }
}

#[test]
fn a_fixed_direction_is_right_for_one_parity() {
    for parity in [0, 1] {
        let program = |n| right(n, 1, if n % 2 == parity { 3 } else { 2 });
        assert_eq!(bugs(4, Some(Method::Loop), program), [FixedDirection]);
        assert_eq!(bugs(4, Some(Method::Stack), program), []);
    }
}

#[test]
fn one_observation_that_differs_rules_a_bug_out() {
    assert_eq!(bugs(4, None, |_| right(3, 1, 3)), []);
    assert_eq!(bugs(4, None, |n| if n == 0 { Vec::new() } else { right(n + 1, 1, 3) }), []);
    assert_eq!(bugs(4, None, |n| right(n, 1, 3)), []);
    assert_eq!(bugs(4, None, |_| Vec::new()), []);
}

/// For two disks, these are also the moves of a program that numbers its disks from the largest.
#[test]
fn taking_the_bottom_disk_is_not_mistaken_for_a_known_bug() {
    let program = |n| {
        let mut pegs = [Vec::from_iter((1..=n).rev()), Vec::new(), Vec::new()];
        let take_the_bottom = |seen: SeenMove| {
            let disk = pegs[seen.from as usize - 1].remove(0);
            pegs[seen.to as usize - 1].push(disk);
            SeenMove { disk: Some(disk), ..seen }
        };
        right(n, 1, 3).into_iter().map(take_the_bottom).collect()
    };
    for most in 0..=5 {
        assert_eq!(bugs(most, Some(Method::Loop), program), []);
    }
}

#[test]
fn a_program_that_was_stopped_is_judged_by_its_first_moves() {
    let (tower, moves) = (Tower::classic(64).unwrap(), one(64, 1, 3));
    let stopped = |moves| diagnose(&[Observation { tower, moves, is_complete: false }], None);
    assert_eq!(stopped(&moves), []);
    for (bug, recursion) in broken_recursions() {
        let moves = Vec::from_iter(recursion.moves(tower).take(200).map(SeenMove::from));
        let seen = Observation { tower, moves: &moves, is_complete: false };
        assert!(diagnose(&[seen], None).contains(&bug), "{recursion:?}");
    }
}
