//! What cannot be read with confidence is refused, with its cause.

use std::io::{BufRead, Cursor, Read, Seek};

use hanoi_check::{Pattern, Verdict};

use crate::*;

#[track_caller]
fn assert_refused(report: Report, line: Option<u64>, cause: &str) {
    assert_eq!((report.verdict, report.line), (Verdict::Unreadable, line), "{}", report.message);
    assert!(report.message.contains(cause), "{}", report.message);
}

#[test]
fn a_broken_move_is_named() {
    let moves = solution(&tower(3, 3));
    for (list, broken) in [
        (sentences(&moves), "Move disk 3 from peg 1 to peg"),
        (sentences(&moves), "Move disk from peg 1 to peg 3"),
        (sentences(&moves), "Move disk 3 from peg 1 to peg -1"),
        (sentences(&moves), "Move disk 3"),
        (sentences(&moves), "Move disk -1 from peg 1 to peg 3"),
        (pairs(&moves), "1"),
        (pairs(&moves), "3 -1"),
        (pairs(&moves), "None None"),
        (pairs(&moves).replace(' ', " -> "), "None -> None"),
        (pairs(&moves), "1 x"),
        (pairs(&moves), "3 ?"),
        (pairs(&moves).replace(' ', " -> "), "3 ->"),
        (pairs(&moves).replace(' ', " -> "), "3 -> nowhere"),
        (pairs(&moves).replace(' ', ","), "-1,2"),
        (sentences(&moves), "Move disk 3 from peg 1 to peg four"),
        (pairs(&moves), "1 2 3"),
    ] {
        // After the last move, these may be a total or the contents of a peg.
        for line in if ["1", "1 2 3"].contains(&broken) { 4..5 } else { 4..9 } {
            let mut lines: Vec<_> = list.lines().collect();
            lines.insert(line - 1, broken);
            assert_refused(check(&tower(3, 3), lines.join("\n")), Some(line as u64), broken);
        }
    }
}

#[test]
fn a_missing_value_is_named_even_in_the_first_row() {
    for broken in ["NaN;3;1", "#DIV/0!;3;1", "1;None;1"] {
        let text = format!("From;To;Disk\n{broken}\n1;2;2\n3;2;1\n1;3;3\n");
        assert_refused(check(&tower(3, 3), text), Some(2), broken);
    }
}

#[test]
fn an_ambiguous_form_names_its_flag() {
    for (text, line, cause) in [
        ("1|3|1\n1|2|2\n3|2|1\n1|3|3\n2|1|1\n2|3|2\n1|3|1", Some(1), "--pattern"),
        ("1: 1 ev el\n2: 2 ev su\n3: 1 el su\n4: 3 ev el\n5: 1 su ev\n", None, "el, ev, su"),
        ("from 65 to 67\nfrom 65 to 66\nfrom 67 to 66\n", None, "65, 66, 67"),
        ("left right\nsource spare\nright spare\n", None, "--names"),
        ("moves = [[1,0,2]] + [[2,0,1]]", Some(1), "joined"),
        ("moves = [[1,0,2]]\nmoves += [[2,0,1]]", Some(2), "joined"),
        ("step,disk,from,to\n1,1,1,\n2,2,1,\n3,1,3,\n", None, "two pegs"),
        ("K > T\nK > Q\nT > Q\n", None, "--names"),
        ("Move disk 1 to peg 3\nMove disk 2 to peg 2\nMove disk 1 to peg 2\n", None, "two pegs"),
        ("Move 1 from A to C\nA -> C\nMove 2 from A to B\nA -> B\n", Some(1), "two ways"),
        ("Part 1: [[1,0,2],[2,0,1]]\nPart 2: [[1,2,1],[3,0,2]]\n", Some(2), "only an example"),
        ("moves = [[1,0,2],[2,0,2]]\nIn code:\nmoves = []\n", Some(3), "only an example"),
        ("moves = [[1,0,2],\n[2,0,1],\n[1,2", Some(1), "never closed"),
        ("moves = [[1,0,2],\n[2,0,1],\n...,\n[1,2,1]]", Some(3), "broken"),
    ] {
        assert_refused(check(&tower(3, 3), text), line, cause);
    }
}

#[test]
fn calls_that_look_like_moves_are_not_replayed() {
    fn print(n: u8, [from, to, spare]: [u8; 3], call: &str) -> String {
        if n == 0 {
            return String::new();
        }
        let line = |wording: &str| {
            let fields = [("{n}", n), ("{f}", from), ("{t}", to)];
            fields.iter().fold(format!("{wording}\n"), |line, (field, value)| {
                line.replace(field, &value.to_string())
            })
        };
        let (aside, back) =
            (print(n - 1, [from, spare, to], call), print(n - 1, [spare, to, from], call));
        [line(call), aside, line("Move disk {n} from {f} to {t}"), back].concat()
    }
    for call in [
        "Moving {n} disks from {f} to {t}",
        "Moving a tower of height {n} from {f} to {t}",
        "moveTower({n},{f},{t})",
        "n={n} from={f} to={t}",
    ] {
        let report = check(&tower(3, 3), print(3, [1, 3, 2], call));
        let is_fair = matches!(report.verdict, Verdict::Optimal | Verdict::Unreadable);
        assert!(is_fair, "{call}: {}", report.message);
    }
}

#[test]
fn a_heading_that_holds_a_whole_move_is_named() {
    let text = sentences(&solution(&tower(3, 3)));
    let heading = "## Next, move disk 3 from peg 1 to peg 3\nMove disk 3";
    assert_refused(check(&tower(3, 3), text.replace("Move disk 3", heading)), Some(4), "two ways");
}

#[test]
fn pictures_of_the_board_are_refused_with_what_to_print() {
    for text in [
        "3 0 0\n2 0 1\n1 1 1\n1 2 0\n",
        "1 1 1\n3 1 1\n3 2 1\n2 2 1\n",
        "1 0 0\n2 0 0\n3 0 0\n\n0 0 0\n2 0 0\n3 0 1\n\n0 0 0\n0 0 0\n3 2 1\n",
        "1 | |\n2 | |\n3 | |\n\n| | |\n2 | |\n3 | 1\n\n| | |\n| | |\n3 2 1\n",
    ] {
        assert_refused(check(&tower(3, 3), text), None, "[3, 2] [] [1]");
    }
}

#[test]
fn the_steps_of_a_planner_are_refused() {
    let plan = "(move d1 d2 peg2)\n(move d2 peg1 peg3)\n(move d1 peg2 d2)\n";
    assert_refused(check(&tower(3, 2), plan), Some(1), "(move d1 d2 peg2)");
}

#[test]
fn a_second_solution_is_pointed_out() {
    let once = pairs(&solution(&tower(3, 3)));
    assert_refused(check(&tower(3, 3), once.repeat(2)), Some(8), "second solution");
}

#[test]
fn the_flags_that_a_refusal_offers_give_the_verdicts_that_it_names() {
    let from_two = Puzzle::new(Rules::classic(4).unwrap(), 2, Peg::B, Peg::new(4).unwrap());
    for (puzzle, text) in [
        (tower(3, 2), "1 2 1\n1 3 2\n2 3 1\n"),
        (tower(3, 2), "B ontvangt A\nC ontvangt A\nC ontvangt B\n"),
        (tower(3, 1), "Disk 1's gone S to T\n"),
        (from_two.unwrap(), "1 2\n1 3\n2 3\n"),
    ] {
        let message = check(&puzzle, text).message;
        let offers = Vec::from_iter(message.split(". Read as").skip(1));
        assert_eq!(offers.len(), 2, "{message}");
        for offer in offers {
            let (verdict, flags) = offer.split_once(": to have that, add ").expect(&message);
            let flags = shlex::split(flags.trim_end_matches('.')).unwrap();
            let value = |flag| flags.iter().skip_while(|word| *word != flag).nth(1);
            let names = value("--names").map(|names| names.parse().unwrap()).unwrap_or_default();
            let pattern =
                value("--pattern").map(|text| Pattern::new(&text.parse().unwrap()).unwrap());
            let report =
                checker(&puzzle).reading(names, pattern).check("", Input::new(text.as_bytes()));
            assert!(verdict.ends_with(&format!("it is {}", report.verdict)), "{offer}: {report:?}");
        }
    }
}

#[test]
fn input_past_a_limit_is_refused_though_it_never_ends() {
    let endless = |start: &'static str, again: &'static [u8]| {
        checker(&tower(3, 3)).check("test", Input::new(start.as_bytes().chain(Endless::of(again))))
    };
    assert_refused(endless("", b"\x00\x01\xff"), None, "binary");
    assert_refused(endless("", b"7"), None, "first 64 KiB");
    assert_refused(endless("", b"["), None, "first 64 KiB");
    assert_refused(endless("moves = [[1,0,2],", b"["), Some(1), "never closed");
    assert_refused(endless("1 3\n1 2\n3 2\n", b"again "), Some(4), "32 KiB");
    assert_refused(endless("", b"once again\n"), None, "first 64 KiB");
    assert_refused(endless("", b"\n"), None, "No move");
    assert_refused(endless("1 3\n1 2\n", b"                              \n"), None, "16 MiB");
    assert_refused(endless("", b"1 2\n2 1\n"), None, "16,777,216");
    assert_eq!(endless("", b"1 3\n").bad_move, Some(2));
}

#[test]
fn a_loop_is_not_followed_to_the_minimum_of_a_tall_tower() {
    let input = Input::new(Endless::of(b"1 2\n2 1\n"));
    assert_refused(checker(&tower(3, 64)).check("test", input), None, "16,777,216");
}

/// The same bytes, again and again.
struct Endless(Cursor<Vec<u8>>);

impl Endless {
    fn of(bytes: &[u8]) -> Self {
        Self(Cursor::new(bytes.repeat(1000)))
    }
}

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        if self.0.fill_buf()?.is_empty() {
            self.0.rewind()?;
        }
        self.0.read(buffer)
    }
}

#[test]
fn no_moves_are_optimal_only_where_none_are_needed() {
    for text in ["", "\n", "0\n", "step,disk,from,to\n", "moves = []"] {
        assert_eq!(check(&tower(3, 0), text).verdict, Verdict::Optimal, "{text}");
        assert_eq!(check(&tower(3, 1), text).verdict, Verdict::Unfinished, "{text}");
    }
    assert_refused(check(&tower(3, 0), "Segmentation fault\n"), None, "Segmentation fault");
}

#[test]
fn a_summary_does_not_hide_a_broken_line_after_it() {
    let text = sentences(&solution(&tower(3, 3)))
        + "Move disk 3 from peg 1 to peg 3, that was the key\nMove disk 1 from peg 3 to peg\n";
    assert_eq!(check(&tower(3, 3), text).verdict, Verdict::Unreadable);
}

#[test]
fn with_one_disk_a_title_is_not_the_move() {
    for title in [
        "From A to C",
        "How many? Source: A, Target: C\nMoves: 0",
        "Start 1, end 3",
        "Goal: A -> C",
        "Move the tower from A to C",
        "Move 1 disk(s) from A to C",
        "Source Peg,Target Peg",
        "Lab 1-3",
        "Pegs\n1 2 3",
    ] {
        assert_eq!(check(&tower(3, 1), title).verdict, Verdict::Unreadable, "{title}");
    }
    for line in ["1 3", "n? A -> C", "A to C", "Move from A to C", "Disk 1 goes from A to C"] {
        assert_eq!(check(&tower(3, 1), line).verdict, Verdict::Optimal, "{line}");
    }
}

#[test]
fn a_right_program_that_only_draws_is_never_failed() {
    for disks in 1..=3 {
        for (disk, empty, between, foot) in [
            ("|#|", "|", "__", ""),
            ("<#>", ".", " ", "1 2 3"),
            ("[#]", "[ ]", " ", "A B C"),
            ("#", "-", " | ", "Peg 1  Peg 2  Peg 3"),
            ("(#)", "0", "\t", "-----"),
        ] {
            let puzzle = tower(3, disks);
            let draw = |moves: &[Move]| {
                let stacks = puzzle.start().unwrap().after(moves, moves.len() as u128).stacks();
                let row = |level| {
                    let cell = |stack: &Vec<usize>| match stack.get(level) {
                        Some(number) => disk.replace('#', &format!("{number}")),
                        None => empty.to_owned(),
                    };
                    Vec::from_iter(stacks.iter().map(cell)).join(between) + "\n"
                };
                String::from_iter((0..disks).rev().map(row)) + foot + "\n"
            };
            let moves = solution(&puzzle);
            let text = String::from_iter((0..=moves.len()).map(|made| draw(&moves[..made])));
            let verdict = check(&puzzle, &text).verdict;
            assert!(matches!(verdict, Verdict::Optimal | Verdict::Unreadable), "{verdict}\n{text}");
        }
    }
}

#[test]
fn a_one_on_every_line_may_be_a_quantity() {
    let verdict = |wording: &str| {
        let text = wordings::print(&format!("A,B,C¦¦{wording}\n¦"), 3, &solution(&tower(3, 3)));
        check(&tower(3, 3), text).verdict
    };
    for wording in ["move 1 from {f} to {t}", "Mueve 1 de {f} a {t}", "1: {f} -> {t}"] {
        assert_eq!(verdict(wording), Verdict::Unreadable, "{wording}");
    }
    assert_eq!(verdict("move disk 1 from {f} to {t}"), Verdict::Illegal);
}

#[test]
fn a_verb_that_may_turn_the_move_round_is_refused() {
    for wording in ["{t}.push({f}.pop())", "{f} gets {t}", "Disk {d} is on {t} (was on {f})"] {
        let text = wordings::print(&format!("A,B,C¦¦{wording}\n¦"), 3, &solution(&tower(3, 3)));
        assert_refused(check(&tower(3, 3), text), Some(1), "--pattern");
    }
}

#[test]
fn a_first_move_that_hides_behind_a_prompt_is_never_a_firm_failure() {
    for wording in [
        "A,B,C¦n: ¦{f}{t}\n¦",
        "X,Y,Z¦Step by step: ¦{d} {f} {t}\n¦",
        "1,2,3¦How many disks? ¦Move {f} to {t}: {1} {2} {3}\n¦",
    ] {
        let report = check(&tower(3, 3), wordings::print(wording, 3, &solution(&tower(3, 3))));
        assert!(matches!(report.verdict, Verdict::Optimal | Verdict::Unreadable), "{report:?}");
    }
}

#[test]
fn two_pegs_that_are_only_named_together_have_no_direction() {
    for wording in
        ["Between {} and {}", "swap {} with {}", "pegs {} and {}", "{} <-> {}", "{} ↔ {}"]
    {
        let line = |(a, b)| wording.replacen("{}", a, 1).replacen("{}", b, 1) + "\n";
        let text = [("1", "2"), ("1", "3"), ("2", "3")].map(line).concat();
        assert_refused(check(&tower(3, 2), text), Some(1), "--pattern");
    }
}

#[test]
fn no_failure_rests_on_leaving_out_lines_that_are_worded_like_the_moves() {
    let moves = pairs(&solution(&tower(3, 3))).replace(' ', " -> ");
    for (before, after) in [("Phase 1: ", ""), ("", " (3 left)"), ("solve(2): ", ", then")] {
        for steps in [[1, 2, 3], [2, 4, 6], [5, 6, 7]] {
            let line = |(step, line)| match steps.contains(&step) {
                true => format!("{before}{line}{after}\n"),
                false => format!("{line}\n"),
            };
            let report = check(&tower(3, 3), String::from_iter((1..).zip(moves.lines()).map(line)));
            assert!(
                [Verdict::Optimal, Verdict::Unreadable].contains(&report.verdict),
                "{report:?}"
            );
        }
    }
}

#[test]
fn a_board_of_one_disk_is_not_taken_for_moves() {
    for (label, gap) in [("", " "), ("Peg ", " "), ("Peg ", " |"), ("", " -> ")] {
        let rows = [(1, "1"), (2, "-"), (3, "-"), (1, "-"), (2, "-"), (3, "1")];
        let text = rows.map(|(peg, disks)| format!("{label}{peg}{gap}{disks}\n")).concat();
        let report = check(&tower(3, 1), text);
        assert!([Verdict::Optimal, Verdict::Unreadable].contains(&report.verdict), "{report:?}");
    }
}
