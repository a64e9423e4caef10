//! Marks lists of moves.

use hanoi_check::{self as check, Checker, Diagnosis, Report};
use hanoi_notation::human::counted;

use super::{Case, Mark, Marks};
use crate::Verdict;

pub fn case(checker: &Checker) -> Case {
    let moves = checker.minimum().unwrap_or(0) as u64;
    Case { input: checker.disks().to_string(), disks: Some(checker.disks()), step: None, moves }
}

pub fn mark(outputs: &[(&Checker, &[u8])]) -> Marks {
    let check::Series { mut reports, bugs, .. } = check::check_series(outputs);
    // Why the moves are unclear shows best where there are enough of them.
    let is_unclear = |report: &&mut Report| report.verdict == check::Verdict::Unreadable;
    let mut unclear = Vec::from_iter(reports.iter_mut().filter(is_unclear));
    if let [first, _, third, ..] = &mut unclear[..] {
        first.message = format!("With more disks: {}", third.message);
    }
    let each =
        outputs.iter().zip(&reports).map(|(&(checker, _), report)| mark_one(checker, report));
    Marks { each: each.collect(), bug: bugs.first().map(Diagnosis::to_string) }
}

fn mark_one(checker: &Checker, report: &Report) -> Mark {
    let finding = &report.message;
    let (verdict, got, caption) = match report.verdict {
        verdict if checker.accepts(verdict) => return Mark::new(Verdict::Passed, ""),
        check::Verdict::Unreadable => {
            return Mark::new(Verdict::Unreadable, format!("the moves are unclear. {finding}"));
        }
        check::Verdict::Illegal => (Verdict::Wrong, "an illegal move", "Before the illegal move"),
        check::Verdict::Longer => (Verdict::Wrong, "more", ""),
        _ if report.moves == 0 => (Verdict::Wrong, "none", "The disks are still here"),
        _ => (Verdict::Wrong, "moves that end elsewhere", "Where the moves end"),
    };
    let moves = report.minimum.map_or("moves".to_owned(), |moves| counted(moves, "move"));
    Mark {
        verdict,
        finding: format!("expected {moves} to the goal and got {got}."),
        detail: Some(finding.to_owned()),
        boards: Vec::from_iter(report.position.clone().map(|board| (caption.to_owned(), board))),
    }
}
