//! Each diagnosis, on the output of a program that has its bug.

use hanoi_check::Diagnosis;
use hanoi_core::{Solver, Tower};
use hanoi_testkit::mistakes::Mistake;

use crate::*;

fn output(mistake: Mistake, disks: usize) -> Vec<Move> {
    let mut moves = Vec::new();
    mistake.for_each(Tower::classic(disks).unwrap(), |next| moves.push(next));
    moves
}

#[test]
fn each_bug_is_named() {
    for disks in [4, 6, 14] {
        let under = |rules: Rules| solution(&Puzzle::new(rules, disks, Peg::A, Peg::C).unwrap());
        for (moves, bug) in [
            (output(Mistake::NoSwapForEvenTowers, disks), Diagnosis::OtherGoal(Peg::B)),
            (output(Mistake::SwappedArguments, disks), Diagnosis::SwappedArguments),
            (output(Mistake::MovesBeforeBothCalls, disks), Diagnosis::PrintsBeforeBothCalls),
            (output(Mistake::MovesAfterBothCalls, disks), Diagnosis::PrintsAfterBothCalls),
            (solution(&tower(3, disks + 1)), Diagnosis::OneDiskMore),
            (solution(&tower(3, disks - 1)), Diagnosis::OneDiskFewer),
        ] {
            for text in [sentences(&moves), pairs(&moves)] {
                assert_eq!(check(&tower(3, disks), text).diagnoses[0], bug, "{disks} disks");
            }
        }
        for (moves, bug) in [
            (output(Mistake::NoMoveInTheBaseCase, disks), Diagnosis::NoBaseCaseMove),
            (output(Mistake::DisksFromTheLargest, disks), Diagnosis::DisksFromTheLargest),
        ] {
            assert_eq!(
                check(&tower(3, disks), sentences(&moves)).diagnoses,
                [bug],
                "{disks} disks"
            );
        }
        for (rules, name) in [(Rules::adjacent(3), "adjacent"), (Rules::cyclic(3), "cyclic")] {
            let report =
                (disks < 14).then(|| check(&tower(3, disks), pairs(&under(rules.unwrap()))));
            assert!(report.is_none_or(|report| report.diagnoses == [Diagnosis::OtherRule(name)]));
        }
    }
}

#[test]
fn bugs_that_students_print_are_named() {
    let at_zero = "1 1 2\n1 1 3\n1 2 3\n2 1 2\n1 3 1\n1 3 2\n1 1 2\n3 1 3\n\
                   1 2 3\n1 2 1\n1 3 1\n2 2 3\n1 1 2\n1 1 3\n1 2 3\n";
    for (text, bug) in [
        ("1 2\n1 2\n2 2\n1 3\n2 2\n2 3\n2 3\n", Diagnosis::FixedSpare),
        ("1 3\n1 3\n3 2\n1 2\n2 1\n2 1\n1 3\n", Diagnosis::MoveNamesTheSpare),
        ("1 3\n2 3\n2 1\n1 3\n3 2\n1 2\n1 3\n", Diagnosis::LastToFirst),
        (at_zero, Diagnosis::MoveAtZero),
    ] {
        assert_eq!(check(&tower(3, 3), text).diagnoses, [bug]);
    }
}

#[test]
fn two_bugs_that_give_the_same_moves_are_both_named() {
    let diagnoses = |disks| check(&tower(3, 4), pairs(&solution(&tower(3, disks)))).diagnoses;
    assert_eq!(diagnoses(5), [Diagnosis::OneDiskMore, Diagnosis::MoveAtZero]);
    assert_eq!(diagnoses(3), [Diagnosis::OneDiskFewer, Diagnosis::NoBaseCaseMove]);
}

#[test]
fn a_list_that_is_cut_short_gets_no_diagnosis() {
    let moves = solution(&tower(3, 5));
    for length in 0..moves.len() {
        assert_eq!(check(&tower(3, 5), pairs(&moves[..length])).diagnoses, [], "{length} moves");
    }
}
