use hanoi_check::Verdict;
use hanoi_core::Board;

use crate::*;

/// A grader that compares with one reference solution would fail 21 of these.
#[test]
fn all_22_shortest_solutions_on_four_pegs_are_optimal() {
    let puzzle = tower(4, 4);
    let mut paths =
        vec![(Board::new(&puzzle.start().unwrap(), puzzle.rules()).unwrap(), Vec::new())];
    for remaining in (0..9_u8).rev() {
        let longer = paths.iter().flat_map(|(board, path)| {
            board
                .neighbours()
                .zip(board.legal_moves())
                .map(|(board, next)| (board, [&path[..], &[next]].concat()))
        });
        let is_near = |board: &Board| {
            puzzle.starting_at(board.position()).unwrap().count() == Ok(remaining.into())
        };
        paths = longer.filter(|(board, _)| is_near(board)).collect();
    }
    assert_eq!(paths.len(), 22);
    for (_, path) in paths {
        assert_eq!(check(&puzzle, sentences(&path)).verdict, Verdict::Optimal);
    }
}

#[test]
fn the_first_wasted_move_is_found_however_late() {
    for (puzzle, step) in [(tower(3, 3), 1), (tower(3, 17), 100_001), (tower(4, 6), 9)] {
        let mut moves = solution(&puzzle);
        let again = moves[step - 1];
        moves.splice(step..step, [again.reversed(), again]);
        let report = check(&puzzle, sentences(&moves));
        assert_eq!((report.verdict, report.first_wasted), (Verdict::Longer, Some(step as u64 + 1)));
        assert!(report.message.contains("2 wasted"), "{}", report.message);
    }
}

#[test]
fn an_illegal_move_gets_its_line_its_rule_the_board_and_a_best_move() {
    let expected = "\
illegal
Move 2, on line 3, takes a disk from peg 1 to peg 3, but disk 2 may not lie on
the smaller disk 1. The position is 2//1, and a best move is disk 1 from peg 3
to peg 2.

  |      |      |
==2==    |     =1=
-----  -----  -----
  1      2      3

Read as: from, to; pegs 1 2 3; 1 line ignored
";
    assert_eq!(check(&tower(3, 2), "2\n1 3\n1 3\n").text(), expected);
}

#[test]
fn the_rule_in_force_is_kept() {
    let puzzle = Puzzle::new(Rules::cyclic(3).unwrap(), 3, Peg::A, Peg::C).unwrap();
    let report = check(&puzzle, pairs(&solution(&tower(3, 3))));
    assert_eq!(report.bad_move, Some(1));
    assert!(report.message.contains("no disk may move from peg 1 to peg 3"));
}

#[test]
fn no_more_is_claimed_than_is_known() {
    let report = |puzzle: &Puzzle| check(puzzle, pairs(&solution(puzzle)));
    assert!(report(&tower(5, 6)).message.contains("the fewest possible"));
    assert!(report(&tower(5, 20)).message.contains("presumed"));

    // Four pegs with one move forbidden have no formula, and 17 disks are too many to search.
    let rules = Rules::classic(4).unwrap().forbid(Peg::A, Peg::new(4).unwrap()).unwrap();
    let puzzle = Puzzle::new(rules, 17, Peg::A, Peg::C).unwrap();
    let moves = pairs(&solution(&tower(3, 17)));
    let report = check(&puzzle, &moves);
    assert_eq!((report.verdict, report.minimum), (Verdict::Unreadable, None));
    let report = checker(&puzzle).allowing_longer(true).check("test", Input::new(moves.as_bytes()));
    assert!(report.verdict == Verdict::Longer && report.message.contains("not known"));
}

/// Late lines are read by their likeness to early ones.
#[test]
fn a_late_fault_is_found_on_its_own_line() {
    let mut moves = solution(&tower(3, 16));
    moves[60_000] = moves[60_000].reversed();
    for (ending, lines_a_move) in [("\n", 1), ("\r\n", 1), ("\n\n", 2)] {
        let report = check(&tower(3, 16), sentences(&moves).replace('\n', ending));
        assert_eq!((report.bad_move, report.line), (Some(60_001), Some(60_000 * lines_a_move + 1)));
    }
}

#[test]
fn triples_whose_last_column_looks_like_disks_are_still_triples() {
    let cyclic = Rules::cyclic(3).unwrap();
    let scattered = hanoi_notation::parse_position("3/1/2").unwrap();
    let from_a_position = Puzzle::new(cyclic, 3, scattered, Peg::A).unwrap();
    assert_eq!(check(&from_a_position, "2 3 1\n1 2 3\n1 3 1\n").verdict, Verdict::Optimal);
    let from_a_tower = Puzzle::new(cyclic, 2, Peg::C, Peg::A).unwrap();
    assert_eq!(
        check(&from_a_tower, "1 3 1\n1 1 2\n2 3 1\n1 2 3\n1 3 1\n").verdict,
        Verdict::Optimal
    );
}

#[test]
fn late_nonsense_does_not_hide_an_early_illegal_move() {
    let report = check(&tower(3, 3), format!("1 3\n1 3\n{}", "2 2\n".repeat(50)));
    assert_eq!((report.verdict, report.bad_move), (Verdict::Illegal, Some(2)));
}

#[test]
fn a_program_that_calls_every_disk_the_largest_does_not_pass() {
    for wording in
        ["Move disk 3 from {f} to {t}", "Move 3 from {f} to {t}", "3: {f} -> {t}", "3 {f} {t}"]
    {
        let text = wordings::print(&format!("A,B,C¦¦{wording}\n¦"), 3, &solution(&tower(3, 3)));
        assert!(check(&tower(3, 3), text).verdict >= Verdict::Illegal, "{wording}");
    }
}

#[test]
fn the_last_list_is_the_answer_whatever_it_is_called() {
    let (right, wrong) = ("[[1,0,1],[2,0,2],[1,1,2]]", "[[1,0,2],[2,0,2]]");
    for name in ["answer = ", "My final plan:\n", "\"steps\": "] {
        let verdict =
            |draft, last| check(&tower(3, 2), format!("moves = {draft}\nNo. {name}{last}")).verdict;
        assert_eq!(
            [verdict(wrong, right), verdict(right, wrong)],
            [Verdict::Optimal, Verdict::Illegal]
        );
    }
}

#[test]
fn the_report_is_the_same_however_the_bytes_arrive() {
    struct Trickle<'a>(&'a [u8]);
    impl std::io::Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            let room = buffer.len().min(1);
            self.0.read(&mut buffer[..room])
        }
    }
    let wording = "A,B,C¦¦From {f} via {v} to {t}\r\n¦";
    let text = wordings::print(wording, 12, &solution(&tower(3, 12)));
    let slowly = checker(&tower(3, 12)).check("test", Input::new(Trickle(text.as_bytes())));
    assert_eq!((slowly.verdict, slowly), (Verdict::Optimal, check(&tower(3, 12), &text)));
}

#[test]
fn a_move_too_many_is_not_lost_in_a_closing_remark() {
    let text =
        format!("{}Move disk 1 from peg 3 to peg 1 Done!", sentences(&solution(&tower(3, 3))));
    assert!(matches!(check(&tower(3, 3), text).verdict, Verdict::Unfinished | Verdict::Unreadable));
}

#[test]
fn a_dead_end_is_said_to_be_one() {
    let no_way_out =
        Rules::classic(3).unwrap().forbid(Peg::B, Peg::A).unwrap().forbid(Peg::B, Peg::C);
    let report = check(&Puzzle::new(no_way_out.unwrap(), 1, Peg::A, Peg::C).unwrap(), "A -> B");
    assert_eq!(report.first_wasted, Some(1));
    assert!(report.message.contains("can no longer be reached"), "{}", report.message);
}
