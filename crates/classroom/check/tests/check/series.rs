//! One program's outputs for 0 to 7 disks, of which the larger ones show how to read the smallest.

use hanoi_check::{Diagnosis, Series, Verdict, check_series};
use hanoi_core::{Move, Peg};
use hanoi_variants::Puzzle;

use crate::{check, checker, pairs, sentences, solution, tower};

fn series<T: AsRef<[u8]>>(program: impl Fn(usize, &[Move]) -> T) -> Series {
    let puzzles = Vec::from_iter((0..=7).map(|disks| tower(3, disks)));
    let checkers = Vec::from_iter(puzzles.iter().map(checker));
    let texts = Vec::from_iter(puzzles.iter().map(|each| program(each.disks(), &solution(each))));
    let outputs = Vec::from_iter(checkers.iter().zip(texts.iter().map(T::as_ref)));
    check_series(&outputs)
}

fn verdicts<T: AsRef<[u8]>>(program: impl Fn(usize, &[Move]) -> T) -> Vec<Verdict> {
    series(program).reports.iter().map(|report| report.verdict).collect()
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
        1 => "Just take disk 1 from A to C\n".to_owned(),
        _ => lines(moves, |_, from, to| format!("{from} {to}\n")),
    };
    assert_eq!(verdicts(program), [Verdict::Optimal; 8]);
}

#[test]
fn a_bug_is_named_only_if_it_explains_every_output() {
    let to_the_middle = |n| solution(&Puzzle::new(tower(3, n).rules(), n, Peg::A, Peg::B).unwrap());
    let always = series(|n, _| sentences(&to_the_middle(n)));
    assert_eq!(always.bugs, [Diagnosis::OtherGoal(Peg::B)]);
    assert!(always.reports.iter().all(|report| !report.message.contains("swap")));

    let sometimes = |is_wrong: fn(usize) -> bool| {
        series(|n, moves| if is_wrong(n) { pairs(&to_the_middle(n)) } else { pairs(moves) }).bugs
    };
    assert_eq!(sometimes(|n| n % 2 == 0), [Diagnosis::FixedDirection]);
    assert_eq!(sometimes(|n| n == 5), []);
    assert_eq!(
        series(|n, _| sentences(&solution(&tower(3, n + 1)))).bugs,
        [Diagnosis::OneDiskMore]
    );
}

#[test]
fn the_same_moves_for_every_input_are_noticed_and_are_no_known_bug() {
    for print in [pairs, sentences] {
        let fixed = series(|n, _| format!("You chose {n}\n{}", print(&solution(&tower(3, 3)))));
        assert_eq!((fixed.has_same_moves, fixed.bugs), (true, vec![]));
        assert!(!series(|_, moves| print(moves)).has_same_moves);
    }
    assert!(!series(|n, _| format!("{n} is too hard\n")).has_same_moves);
}

#[test]
fn a_second_solution_is_never_a_firm_failure() {
    for print in [pairs, sentences] {
        for disks in [0, 1, 2, 3, 4, 5, 13] {
            let answer = print(&solution(&tower(3, disks)));
            for (other, title) in [(1, "Next\n"), (2, ""), (3, ""), (5, "\n"), (disks, "")] {
                let demo = print(&solution(&tower(3, other)));
                if other == 0 || other == 1 && disks != 1 && !(2..13).contains(&disks) {
                    continue;
                }
                for parts in [&[&demo, &answer][..], &[&answer, &demo], &[&demo, &answer, &demo]] {
                    let text = Vec::from_iter(parts.iter().map(|part| part.as_str())).join(title);
                    let report = check(&tower(3, disks), text);
                    assert_eq!(
                        report.verdict,
                        Verdict::Unreadable,
                        "{disks} and {other}: {report:?}"
                    );
                }
            }
        }
        let with_demo = |_, moves: &[Move]| print(&solution(&tower(3, 3))) + &print(moves);
        assert_eq!(verdicts(with_demo), [Verdict::Unreadable; 8]);
    }
}

#[test]
fn a_taller_tower_or_one_stray_move_is_no_second_solution() {
    let right = pairs(&solution(&tower(3, 3)));
    for text in [pairs(&solution(&tower(3, 5))), format!("{right}1 3\n"), format!("1 2\n{right}")] {
        assert_eq!(check(&tower(3, 3), text).verdict, Verdict::Illegal);
    }
    assert_eq!(check(&tower(3, 0), "1 3\n").verdict, Verdict::Illegal);
}

#[test]
fn an_empty_output_is_a_firm_failure() {
    assert_eq!(verdicts(|_, _| "")[1..], [Verdict::Unfinished; 7]);
    assert_eq!(verdicts(|n, _| if n < 3 { "" } else { "Too many\n" })[1], Verdict::Unfinished);
}

#[test]
fn a_prompt_in_another_code_page_does_not_hide_the_first_move() {
    let program = |prompt: &'static [u8]| {
        move |_, moves: &[Move]| {
            let line = |disk, from, to| format!("{disk}: {} -> {}\n", letter(from), letter(to));
            [prompt, lines(moves, line).as_bytes()].concat()
        }
    };
    // In GBK, and then in Shift JIS, whose last byte here is the letter H.
    assert_eq!(verdicts(program(b"\xbc\xb8\xb8\xf6\xa3\xbf"))[1..], [Verdict::Optimal; 7]);
    for verdict in verdicts(program(b"\x89\xbd\x96\x87\x81H")) {
        assert!(matches!(verdict, Verdict::Optimal | Verdict::Unreadable), "{verdict}");
    }
}
