//! Programs that print positions, and no moves.

use hanoi_check::Verdict;
use hanoi_core::Position;

use crate::*;

type Spell = fn(&Position) -> String;

fn lists(position: &Position, line: impl Fn(char, String) -> String) -> String {
    let disks = |stack: &Vec<usize>| Vec::from_iter(stack.iter().map(usize::to_string)).join(" ");
    ('A'..).zip(position.stacks().iter().map(disks)).map(|(peg, disks)| line(peg, disks)).collect()
}

const SPELLINGS: [Spell; 9] = [
    |position| lists(position, |_, disks| format!("[{}] ", disks.replace(' ', ", "))) + "\n",
    |position| format!("State: {:?}\n", position.stacks()),
    |position| format!("{position}\n"),
    |position| position.peg_of().iter().map(|peg| peg.letter()).chain(['\n']).collect(),
    |position| lists(position, |peg, disks| format!("{peg}: {disks}  ")) + "\n",
    |position| lists(position, |peg, disks| format!("Rod {peg} => {disks}\r\n")) + "\r\n",
    |position| lists(position, |_, disks| format!("[{disks}]\n")) + "--\n",
    |position| {
        let from_the_top = |stack: &Vec<usize>| Vec::from_iter(stack.iter().copied().rev());
        position.stacks().iter().map(|stack| format!("{:?}\n", from_the_top(stack))).collect()
    },
    |position| {
        let [source, spare, target] = &position.stacks()[..] else { unreachable!() };
        format!("Source: {source:?}\nTarget: {target:?}\nAuxiliary: {spare:?}\n\n")
    },
];

fn positions(disks: usize, moves: &[Move]) -> Vec<Position> {
    let mut positions = vec![Position::tower(3, disks, Peg::A).unwrap()];
    for next in moves {
        let mut position = positions[positions.len() - 1].clone();
        position.put(next.disk().into(), next.to());
        positions.push(position);
    }
    positions
}

#[track_caller]
fn assert_verdict(disks: usize, positions: &[Position], verdict: Verdict) {
    for spell in SPELLINGS {
        let text = String::from_iter(positions.iter().map(spell));
        let report = check(&tower(3, disks), format!("Tower of Hanoi, from A to C\n{text}"));
        assert_eq!(report.verdict, verdict, "{}\n{}", &text[..text.len().min(200)], report.message);
    }
}

#[test]
fn right_positions_are_optimal_with_or_without_the_start() {
    for disks in [1, 2, 3, 4, 12] {
        let all = positions(disks, &solution(&tower(3, disks)));
        assert_verdict(disks, &all, Verdict::Optimal);
        if disks > 2 {
            assert_verdict(disks, &all[1..], Verdict::Optimal);
        }
    }
}

#[test]
fn wrong_positions_get_their_verdict() {
    let mut all = positions(3, &solution(&tower(3, 3)));
    assert_verdict(3, &all[..7], Verdict::Unfinished);
    all.remove(3);
    assert_verdict(3, &all, Verdict::Illegal);

    let to_the_middle = Puzzle::new(Rules::classic(3).unwrap(), 3, Peg::A, Peg::B).unwrap();
    assert_verdict(3, &positions(3, &solution(&to_the_middle)), Verdict::WrongPeg);
    let from_underneath = [Move::new(2, Peg::A, Peg::B), Move::new(1, Peg::A, Peg::B)];
    assert_verdict(3, &positions(3, &from_underneath), Verdict::Illegal);
}

#[test]
fn only_the_start_and_the_end_show_nothing() {
    let all = positions(3, &solution(&tower(3, 3)));
    assert_verdict(3, &[all[0].clone(), all[7].clone()], Verdict::Unreadable);
}

#[test]
fn a_move_in_brackets_does_not_complete_the_position_above_it() {
    let text = "[2, 1] [] []\n(0, 1)\n[2] [1] []\n(0, 2)\n[] [1] [2]\n(1, 2)\n[] [] [2, 1]\n";
    assert_eq!(check(&tower(3, 2), text).verdict, Verdict::Optimal);
}

#[test]
fn positions_that_start_again_are_a_second_solution() {
    let once = positions(3, &solution(&tower(3, 3)));
    assert_verdict(3, &[&once[..], &once].concat(), Verdict::Unreadable);
}
