//! Marks the answers to questions.

use hanoi_core::Position;
use lazy_regex::regex_is_match;

use super::question::{self, Answer, Question};
use super::reply::{self, Reply};
use super::{Mark, Marks, mistakes};
use crate::Verdict;

/// The most disks on a board that is shown.
const BOARD_LIMIT: usize = 10;

pub fn mark(outputs: &[(&Question, &[u8])]) -> Marks {
    let replies = reply::read(outputs);
    let pairs = || outputs.iter().map(|&(question, _)| question).zip(&replies);
    let answers = pairs().map(|(question, reply)| (question, reply.answer.as_ref()));
    let bug = mistakes::find(&Vec::from_iter(answers)).map(str::to_owned);
    Marks { each: pairs().map(|(question, reply)| mark_one(question, reply)).collect(), bug }
}

fn mark_one(question: &Question, reply: &Reply) -> Mark {
    let expected = question.answer();
    if reply.answer.as_ref() == Some(&expected) {
        return Mark::new(Verdict::Passed, "");
    }
    let is_floating = regex_is_match!(r"^[0-9]+(\.[0-9]+|[.0-9]*[eE][-+]?[0-9]+)$", &reply.shown);
    let remark =
        reply.doubt.or(is_floating.then_some("That is a floating-point number, which is rounded."));
    let names = match question {
        Question::Gray { .. } => " (code, disk)",
        Question::Move { .. } => " (disk, from, to)",
        _ => "",
    };
    let mut finding = format!("expected {expected}{names} and got {}.", reply.shown);
    finding.extend(remark.map(|remark| format!(" {remark}")));

    let mut boards = boards(question, reply);
    boards.retain(|(_, position)| position.disks() <= BOARD_LIMIT);
    let verdict = if reply.doubt.is_some() { Verdict::Unreadable } else { Verdict::Wrong };
    Mark { boards, ..Mark::new(verdict, finding) }
}

fn boards(question: &Question, reply: &Reply) -> Vec<(String, Position)> {
    match *question {
        Question::Count { .. } | Question::Gray { .. } => Vec::new(),
        Question::Move { n, k } => vec![(format!("Before step {k}"), question::position(n, k - 1))],
        Question::Step(ref position) => vec![("The input".to_owned(), position.clone())],
        Question::Position { n, k } => {
            let mut boards = vec![("Expected".to_owned(), question::position(n, k))];
            if let Some(Answer::Position(got)) = &reply.answer {
                boards.push(("Got".to_owned(), got.clone()));
            }
            boards
        }
    }
}
