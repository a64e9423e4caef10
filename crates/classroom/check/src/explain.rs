//! A verdict in words.

use std::fmt::Display;

use hanoi_core::Position;
use hanoi_mistakes::{Diagnosis, SeenMove};
use hanoi_notation::human::{counted, grouped};

use crate::oracle::{Advice, Minimum, Oracle};
use crate::replay::{Fault, ParsedMove, SURPLUS_LIMIT, Wasted};
use crate::report::Verdict;

/// A clause as a sentence.
pub fn sentence(clause: impl Display) -> String {
    let mut text = format!("{clause}.");
    text[..1].make_ascii_uppercase();
    text
}

/// The likely bugs, as sentences that follow others.
pub fn diagnoses(diagnoses: &[Diagnosis]) -> String {
    let each = diagnoses.iter().map(|diagnosis| match diagnosis {
        Diagnosis::OtherGoal(peg) => format!(" {diagnosis} If that peg is meant, use --to {peg}."),
        Diagnosis::OtherRule(rule) => format!(" {diagnosis} If it is meant, use --rule {rule}."),
        _ => format!(" {diagnosis}"),
    });
    Vec::from_iter(each).join(" Another bug gives the same moves.")
}

pub fn endless() -> String {
    let limit = grouped(SURPLUS_LIMIT);
    format!("More than {limit} moves are wasted, which is the limit: the program may never stop.")
}

pub fn second_solution(line: u64) -> String {
    format!("A second solution starts on line {line}: print only one, or check each by itself.")
}

pub fn illegal(
    oracle: &Oracle,
    position: &Position,
    made: u64,
    parsed: ParsedMove,
    fault: Fault,
) -> String {
    let ParsedMove { line, seen: SeenMove { disk, from, to } } = parsed;
    let disk = disk.map_or("a disk".to_owned(), |disk| format!("disk {disk}"));
    let rule = match fault {
        Fault::NoSuchPeg(peg) => format!("there is no peg {peg}"),
        Fault::NoSuchDisk(disk) => format!("there is no disk {disk}"),
        Fault::Jump(disks) => format!("{disks} disks change pegs at once"),
        Fault::Rule(illegal) => illegal.to_string(),
    };
    let advice = match oracle.advice(position, made) {
        Advice::Arrived => "the goal, so the moves should end here".to_owned(),
        Advice::Onward { next, .. } => format!("{position}, and a best move is {next}"),
        Advice::DeadEnd => format!("{position}, from which the goal cannot be reached"),
        Advice::Unknown => format!("{position}; no best move from there could be computed"),
    };
    let step = grouped(made + 1);
    format!(
        "Move {step}, on line {line}, takes {disk} from peg {from} to peg {to}, but {rule}. The position is {advice}."
    )
}

pub fn legal(
    oracle: &Oracle,
    verdict: Verdict,
    position: &Position,
    made: u64,
    wasted: Wasted,
) -> String {
    let moves = counted(made, "legal move");
    let mut text = match (verdict, oracle.minimum) {
        (_, Minimum::Unreachable) => return format!("The moves end at {position}."),
        (Verdict::WrongPeg | Verdict::Unfinished, _) => unfinished(oracle, position, made),
        (_, Minimum::Unknown) => format!(
            "The goal is reached in {moves}. The minimum is too hard to compute, so whether that is \
             the fewest is not known{}.",
            if verdict == Verdict::Unreadable {
                ": --allow-longer accepts any solution"
            } else {
                ""
            }
        ),
        (Verdict::Optimal, Minimum::Proved(_)) => {
            format!("The goal is reached in {moves}, the fewest possible.")
        }
        (Verdict::Optimal, Minimum::Presumed(least)) => {
            format!(
                "The goal is reached in {moves}. The minimum of {} is presumed, not proved.",
                grouped(least)
            )
        }
        (_, Minimum::Proved(least)) => {
            format!(
                "The goal is reached in {moves}, where {} {}: {} wasted.",
                grouped(least),
                if least == 1 { "suffices" } else { "suffice" },
                grouped(u128::from(made) - least)
            )
        }
        (_, Minimum::Presumed(least)) => format!(
            "The goal is reached in {moves}, where {} suffice: at least {} wasted, since that minimum is only presumed.",
            grouped(least),
            grouped(u128::from(made) - least),
        ),
    };
    match wasted {
        Wasted::At { step, line, made, better } => {
            text += &format!(
                " Move {}, on line {line}, is the first to leave every shortest path: {made}.",
                grouped(step)
            );
            text.extend(better.map(|better| format!(" A best move there is {better}.")));
        }
        Wasted::Unknown => {
            text += " Which move first left every shortest path, if any, could not be computed."
        }
        Wasted::NoneSoFar if verdict == Verdict::Unfinished && made > 0 => {
            text += " No move so far is wasted."
        }
        Wasted::NoneSoFar => {}
    }
    text
}

fn unfinished(oracle: &Oracle, position: &Position, made: u64) -> String {
    let place = position
        .tower_peg()
        .map_or(format!("position is {position}"), |peg| format!("tower is on peg {peg}"));
    let rest = match oracle.advice(position, made) {
        Advice::Onward { next, remaining } => {
            format!("The goal is {} away, starting with {next}.", counted(remaining, "move"))
        }
        Advice::DeadEnd => "The goal can no longer be reached.".to_owned(),
        _ => "How many moves remain could not be computed.".to_owned(),
    };
    if made == 0 {
        return format!("No move was printed, so the {place}. {rest}");
    }
    format!("After {}, the {place}. {rest}", counted(made, "legal move"))
}
