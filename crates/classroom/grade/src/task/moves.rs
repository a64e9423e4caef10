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
    let mut reports = check::check_series(outputs);
    // Why the moves are unclear shows best where there are enough of them.
    let is_unclear = |report: &&mut Report| report.verdict == check::Verdict::Unreadable;
    let mut unclear = Vec::from_iter(reports.iter_mut().filter(is_unclear));
    if let [first, _, third, ..] = &mut unclear[..] {
        first.message = format!("With more disks: {}", third.message);
    }
    let each =
        outputs.iter().zip(&reports).map(|(&(checker, _), report)| mark_one(checker, report));
    Marks { each: each.collect(), bug: bug(outputs, &reports) }
}

fn mark_one(checker: &Checker, report: &Report) -> Mark {
    let (finding, _) = report.finding_and_bug();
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

/// The bug that the largest wrong output points to. Short outputs fit too many bugs.
fn bug(outputs: &[(&Checker, &[u8])], reports: &[Report]) -> Option<String> {
    let is_right = |report: &&Report| report.verdict == check::Verdict::Optimal;
    let report = reports.iter().rfind(|report| !report.diagnoses.is_empty())?;
    let towers = outputs.iter().zip(reports).filter(|((checker, _), _)| checker.disks() > 0);
    let is_sometimes_right = towers.map(|(_, report)| report).filter(is_right).count() > 1;
    Some(match report.diagnoses[..] {
        [Diagnosis::OtherGoal(_), ..] if is_sometimes_right => {
            "The tower ends on the wrong peg: which way disk 1 goes round must depend on n.".into()
        }
        [Diagnosis::OtherGoal(peg), ..] => {
            format!("The tower ends on peg {peg}: swap the goal and the spare.")
        }
        _ => report.finding_and_bug().1.to_owned(),
    })
}
