//! One program's outputs for 0 to 7 disks, of which the larger ones show how to read the smallest.

use hanoi_check::{Input, Pattern, Verdict, check_series};
use hanoi_core::Move;

use crate::{checker, solution, tower};

fn verdicts(program: impl Fn(usize, &[Move]) -> String) -> Vec<Verdict> {
    let puzzles = Vec::from_iter((0..=7).map(|disks| tower(3, disks)));
    let checkers = Vec::from_iter(puzzles.iter().map(checker));
    let texts = Vec::from_iter(puzzles.iter().map(|each| program(each.disks(), &solution(each))));
    let outputs = Vec::from_iter(checkers.iter().zip(texts.iter().map(String::as_bytes)));
    check_series(&outputs).iter().map(|report| report.verdict).collect()
}

fn lines(moves: &[Move], line: impl Fn(u8, usize, usize) -> String) -> String {
    moves.iter().map(|next| line(next.disk(), next.from().number(), next.to().number())).collect()
}

fn letter(peg: usize) -> char {
    ['A', 'B', 'C'][peg - 1]
}

#[test]
fn a_right_program_passes_at_every_size() {
    let programs: [fn(usize, &[Move]) -> String; 12] = [
        |_, moves| {
            "Disks: ".to_owned() + &lines(moves, |disk, from, to| format!("{disk}: {from}->{to}\n"))
        },
        |_, moves| {
            "How many? ".to_owned()
                + &lines(moves, |disk, from, to| format!("Disk {disk}: {from} to {to}\n"))
        },
        |_, moves| {
            "n? ".to_owned()
                + &lines(moves, |_, from, to| format!("{} -> {}\n", letter(from), letter(to)))
        },
        |_, moves| lines(moves, |disk, from, to| format!("Disk {disk}: {from} to {to}\n")),
        |_, moves| lines(moves, |disk, from, to| format!("{from} {to} disk {disk}\n")),
        |_, moves| lines(moves, |disk, from, to| format!("{} {} {}\n", disk - 1, from - 1, to - 1)),
        |_, moves| "Enter n: ".to_owned() + &lines(moves, |_, from, to| format!("{from} {to}\n")),
        |n, moves| {
            format!("Moving {n} disks from 1 to 3: ")
                + &lines(moves, |_, from, to| format!("{from} -> {to}\n"))
        },
        |n, moves| {
            format!("{n} 1 3\n")
                + &lines(moves, |disk, from, to| format!("disk {disk}: {from} {to}\n"))
        },
        |_, moves| {
            let items =
                lines(moves, |disk, from, to| format!("({disk}, {}, {}), ", from - 1, to - 1));
            format!("[{}]\n", items.trim_end_matches([',', ' ']))
        },
        |_, moves| {
            format!("{}\n", moves.len()) + &lines(moves, |_, from, to| format!("{from} {to}\n"))
        },
        |n, moves| {
            let mut stacks = [Vec::from_iter((1..=n).rev()), vec![], vec![]];
            let mut text = format!("How many? {stacks:?}\n");
            for next in moves {
                let disk = stacks[next.from().index()].pop();
                stacks[next.to().index()].extend(disk);
                text += &format!("{stacks:?}\n");
            }
            text
        },
    ];
    for (index, program) in programs.into_iter().enumerate() {
        assert_eq!(verdicts(program), [Verdict::Optimal; 8], "program {index}");
    }
}

#[test]
fn a_wrong_small_case_is_not_excused_by_another_reading() {
    // Alone, `0 2` is a right move between pegs that count from 0.
    let program = |n, moves: &[Move]| match n {
        1 => "0 2\n".to_owned(),
        _ => lines(moves, |_, from, to| format!("{from} {to}\n")),
    };
    assert_eq!(verdicts(program)[1], Verdict::Illegal);
}

#[test]
fn a_wrong_large_case_is_not_excused_by_right_smaller_ones() {
    let program = |_, moves: &[Move]| {
        lines(moves, |disk, from, to| format!("disk {}: {from} {to}\n", disk.min(6)))
    };
    assert_eq!(verdicts(program)[6..], [Verdict::Optimal, Verdict::Illegal]);
}

#[test]
fn a_small_case_may_have_a_wording_of_its_own() {
    let program = |n, moves: &[Move]| match n {
        1 => "Just take it from A to C\n".to_owned(),
        _ => lines(moves, |_, from, to| format!("{from} {to}\n")),
    };
    assert_eq!(verdicts(program), [Verdict::Optimal; 8]);
}

#[test]
fn an_exact_wording_counts_from_one_and_passes_over_other_lines() {
    let pattern = Pattern::new(&"Move {from} to {to}".parse().unwrap()).unwrap();
    let checker = checker(&tower(3, 1)).reading_exactly(pattern);
    let verdict = |text: &str| checker.check("", Input::new(text.as_bytes())).verdict;
    assert_eq!(verdict("1 2 3\n[1] [] []\nMove 1 to 3\n"), Verdict::Optimal);
    assert_eq!(verdict("Move 0 to 2\n"), Verdict::Illegal);
}
