//! What the answers of one program amount to.

use hanoi_core::Position;

use super::mistakes;
use super::question::{self, Answer, Question};
use super::reply::Reply;
use crate::Verdict;

/// The most disks on a board that is shown.
const BOARD_LIMIT: usize = 10;

/// The mark for one case.
#[derive(Clone, Debug)]
pub struct Mark {
    /// Whether the answer is right.
    pub verdict: Verdict,
    /// The rest of a sentence that begins "For the input 3, ".
    pub finding: String,
    /// Positions that help to see it, each with its caption.
    pub boards: Vec<(String, Position)>,
}

impl Mark {
    pub(crate) fn new(verdict: Verdict, finding: impl Into<String>) -> Self {
        Self { verdict, finding: finding.into(), boards: Vec::new() }
    }
}

/// The marks for all the cases, and what they show together.
pub struct Marks {
    /// One for each case.
    pub each: Vec<Mark>,
    /// The known mistakes that give exactly these answers, as sentences.
    pub bugs: Vec<String>,
    /// Whether there are several answers, and all are the same.
    pub has_one_answer: bool,
}

impl Marks {
    /// Marks the replies to questions.
    pub fn of(replies: &[(&Question, &Reply)]) -> Self {
        let answers =
            Vec::from_iter(replies.iter().map(|&(asked, reply)| (asked, reply.answer.as_ref())));
        let given = Vec::from_iter(answers.iter().filter_map(|&(_, answer)| answer));
        Self {
            each: replies.iter().map(|&(question, reply)| mark(question, reply)).collect(),
            bugs: Vec::from_iter(mistakes::find(&answers).map(str::to_owned)),
            has_one_answer: given.len() > 1 && given.iter().all(|&answer| answer == given[0]),
        }
    }
}

fn mark(question: &Question, reply: &Reply) -> Mark {
    let expected = question.answer();
    if reply.answer.as_ref() == Some(&expected) {
        return Mark::new(Verdict::Passed, "");
    }
    let names = match question {
        Question::Gray { .. } => " (code, disk)",
        Question::Move { .. } => " (disk, from, to)",
        _ => "",
    };
    let mut finding = format!("expected {expected}{names} and got {}.", reply.shown);
    finding.extend(reply.doubt.map(|doubt| format!(" {doubt}")));

    let mut boards = boards(question, reply);
    boards.retain(|(_, position)| position.disks() <= BOARD_LIMIT);
    let verdict = if reply.doubt.is_some() { Verdict::Unreadable } else { Verdict::Wrong };
    Mark { verdict, finding, boards }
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
