//! Judges the moves that a function made for some towers.

use hanoi_core::{Board, Move, Peg, Position, Rules, Tower};
use hanoi_grade::Feedback;
use hanoi_grade::program::Excerpt;
use hanoi_mistakes::{Method, Observation, SeenMove, diagnose};
use hanoi_notation::human::counted;

use crate::channel::{Call, numbers};
use crate::exercise::Case;

/// How many moves are shown, and how many of those may follow the first wrong one.
const SHOWN: usize = 12;
const SHOWN_AFTER: usize = 3;

/// What is wrong with the moves of a call, if anything. A call that has not returned may lack some.
pub fn fault(case: &Case, call: &Call) -> Option<Feedback> {
    let tower = tower(case);
    let disks = tower.disks().into();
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

/// The first moves of a call, or those around the first wrong one if that comes later.
pub fn excerpt(case: &Case, call: &Call) -> Option<Excerpt> {
    let made = call.moves.len();
    let is_right = |(step, values): &(u64, &String)| {
        as_move(values).is_some_and(|it| Some(it) == tower(case).descend_to(*step))
    };
    let right = (1..).zip(&call.moves).take_while(is_right).count();
    let skipped = made.min(right + 1 + SHOWN_AFTER).saturating_sub(SHOWN);
    let in_words = |(step, values): (usize, &String)| {
        format!("{step}. {}", as_move(values).map_or(values.clone(), |next| next.to_string()))
    };
    let lines = Vec::from_iter((1..).zip(&call.moves).skip(skipped).take(SHOWN).map(in_words));
    let caption = match skipped {
        0 if made <= SHOWN => "Its moves",
        0 => "Its first moves",
        _ if right == made => "Its last moves",
        _ => "Its moves around that step",
    };
    (!lines.is_empty()).then_some(Excerpt { caption, lines })
}

/// The known bugs that make exactly these moves.
pub fn bugs(cases: &[Case], calls: &[Call], method: Method) -> Vec<String> {
    let seen = |call: &Call| call.moves.iter().map(|values| as_seen(values)).collect();
    let Some(seen) = calls.iter().map(seen).collect::<Option<Vec<Vec<_>>>>() else {
        return Vec::new();
    };
    let observations = cases.iter().zip(&seen).map(|(case, moves)| Observation {
        tower: tower(case),
        moves,
        is_complete: true,
    });
    diagnose(&Vec::from_iter(observations), Some(method)).iter().map(ToString::to_string).collect()
}

/// Says so if the calls go deeper in the last case than in the middle one, as a recursion's do.
pub fn sign_of_recursion(cases: &[Case], calls: &[Call]) -> Option<String> {
    let (middle, last) = (cases.len() / 2, cases.len() - 1);
    let growth = calls.get(last)?.depth.saturating_sub(calls[middle].depth);
    let (fewer, more) = (&cases[middle].input, &cases[last].input);
    (growth > 1).then(|| {
        format!(
            "This exercise asks for a loop, but this is a recursion: with {more} disks, {growth} more \
             calls are open at once than with {fewer}."
        )
    })
}

/// The tower that a case is about.
pub fn tower(case: &Case) -> Tower {
    Tower::classic(case.numbers[0] as usize).expect("the tower is small")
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
