//! Judges the moves that a function made for towers of 0 to 10 disks.

use hanoi_core::{Board, Move, Peg, Position, Rules, Tower};
use hanoi_grade::Feedback;
use hanoi_grade::program::Excerpt;
use hanoi_mistakes::{Method, Observation, SeenMove, diagnose};
use hanoi_notation::human::counted;

use crate::channel::{Call, numbers};

/// The most disks in a case.
pub const MOST_DISKS: usize = 10;

/// How many of the first moves are shown.
const SHOWN: usize = 12;

/// What is wrong with the moves of a call, if anything. A call that has not returned may lack some.
pub fn fault(disks: usize, call: &Call) -> Option<Feedback> {
    let tower = tower(disks);
    let start = Position::tower(3, disks, Peg::A).expect("the tower is small");
    let rules = Rules::classic(3).expect("three pegs are allowed");
    let mut board = Board::new(&start, rules).expect("the tower is small");

    // The shortest solution is unique, so the first move that differs from it is the first mistake.
    let mut made = call.moves.iter();
    for step in 1.. {
        let (due, values) = (tower.descend_to(step), made.next());
        let before = board.position();
        let finding = match values.map(|values| (values, as_move(values))) {
            None if due.is_none() || call.result.is_none() => break,
            None if step == 1 => {
                "it returns without a call of the function that moves a disk".into()
            }
            None => {
                format!("it returns after {}, with the tower unfinished", counted(step - 1, "move"))
            }
            Some((values, None)) => {
                format!("step {step} is ({values}), which is no disk and two pegs")
            }
            Some((_, Some(next))) => match board.play(next) {
                Ok(()) if Some(next) == due => continue,
                Ok(()) => format!("step {step} moves {next}, which is legal but wasted"),
                Err(illegal) => format!("step {step} moves {next}, but {illegal}"),
            },
        };
        let advice =
            due.map_or("It should have stopped".into(), |due| format!("The right move is {due}"));
        let boards = Vec::from_iter((disks > 0).then(|| (format!("Before step {step}"), before)));
        return Some(Feedback { boards, ..format!("{finding}. {advice}.").into() });
    }
    None
}

/// The first moves of a call.
pub fn excerpt(call: &Call) -> Option<Excerpt> {
    let in_words =
        |values: &String| as_move(values).map_or(values.clone(), |next| next.to_string());
    let lines = Vec::from_iter(call.moves.iter().take(SHOWN).map(in_words));
    let caption = if call.moves.len() > SHOWN { "Its first moves" } else { "Its moves" };
    (!lines.is_empty()).then_some(Excerpt { caption, lines })
}

/// The known bugs that make exactly these moves, for 0 disks and upwards.
pub fn bugs(calls: &[Call], method: Method) -> Vec<String> {
    let seen = |call: &Call| call.moves.iter().map(|values| as_seen(values)).collect();
    let Some(seen) = calls.iter().map(seen).collect::<Option<Vec<Vec<_>>>>() else {
        return Vec::new();
    };
    let observations = seen.iter().enumerate().map(|(disks, moves)| Observation {
        tower: tower(disks),
        moves,
        is_complete: true,
    });
    diagnose(&Vec::from_iter(observations), Some(method)).iter().map(ToString::to_string).collect()
}

/// How much deeper the calls go with 10 disks than with 5, if that shows a recursion.
pub fn growth_in_depth(calls: &[Call]) -> Option<u64> {
    let growth = calls.get(MOST_DISKS)?.depth.saturating_sub(calls[MOST_DISKS / 2].depth);
    (growth > 1).then_some(growth)
}

fn tower(disks: usize) -> Tower {
    Tower::classic(disks).expect("the tower is small")
}

fn as_seen(values: &str) -> Option<SeenMove> {
    let [disk, from, to] = numbers(values)?[..] else { return None };
    let [disk, from, to] = [disk, from, to].map(|value| u32::try_from(value).ok());
    Some(SeenMove { disk: Some(disk?), from: from?, to: to? })
}

fn as_move(values: &str) -> Option<Move> {
    let SeenMove { disk, from, to } = as_seen(values)?;
    let peg = |number: u32| Peg::new(number as usize).ok();
    Some(Move::new(disk?.try_into().ok()?, peg(from)?, peg(to)?))
}
