//! Exercise sheets, small enough to do by hand. This is `hanoi quiz`.
//!
//! The working is that of the course, and the tests find every answer again in another way.
//!
//! ```
//! use hanoi_homework::quiz::{Outline, Quiz};
//!
//! let outline = Outline::new(&["stack".parse()?, "gray".parse()?], Some(4))?;
//! let quiz = Quiz::practice(1883, &outline);
//! assert_eq!(quiz.questions.len(), 4);
//! assert_eq!(quiz, Quiz::practice(1883, &outline));
//! assert_ne!(quiz.questions, Quiz::practice(1884, &outline).questions);
//! # Ok::<(), hanoi_homework::quiz::Error>(())
//! ```
//!
//! People hand out a sheet and print its key weeks later. So a change to what a question draws
//! from the dice, or to the order in which it draws, breaks their keys.

mod alternating;
mod bug;
mod classic;
mod dice;
mod gray;
mod outline;
mod recurrence;
mod stack;
mod standard;
mod topic;
mod variants;

pub(crate) use dice::Dice;
use hanoi_notation::Names;
use hanoi_solvers::{Move, Peg, Tower};
pub use outline::{Error, Outline};
pub(crate) use topic::Form;
pub use topic::Topic;

/// One sheet of questions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz {
    /// The heading, in Markdown.
    pub title: String,
    /// The questions, in order.
    pub questions: Vec<Question>,
}

/// A question, with its answer and the way to it. All three are Markdown.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Question {
    pub text: String,
    pub answer: String,
    pub working: String,
}

type Result<T> = std::result::Result<T, hanoi_variants::Error>;

const WITHIN_LIMITS: &str = "every question is within the limits";

const NOTATION: &str = "\
The pegs are A, B and C, and disk 1 is the smallest. Steps count from 1. A position lists the pegs
from left to right, each from the bottom up: in `3,1/2/`, disk 1 lies on disk 3 on A, disk 2 is on B,
and C is empty.";

impl Quiz {
    /// The standard quiz of a seed, with six questions. It is the same on every platform.
    pub fn new(seed: u64) -> Self {
        Self::numbered(seed, standard::questions(&mut Dice::new(seed)).expect(WITHIN_LIMITS))
    }

    /// The quiz of a seed on chosen topics. It too is the same on every platform.
    pub fn practice(seed: u64, outline: &Outline) -> Self {
        Self::numbered(seed, outline.ask(&mut Dice::new(seed)))
    }

    fn numbered(seed: u64, questions: Vec<Question>) -> Self {
        Self { title: format!("Tower of Hanoi quiz {seed}"), questions }
    }

    /// The questions, in Markdown.
    pub fn sheet(&self) -> String {
        self.markdown("", |_| String::new())
    }

    /// The questions with their answers and working, in Markdown.
    pub fn key(&self) -> String {
        self.markdown(": answers", |q| {
            format!("\n**Answer: {}.**\n\n{}\n", q.answer, q.working.trim_end())
        })
    }

    fn markdown(&self, subtitle: &str, after: impl Fn(&Question) -> String) -> String {
        let question = |(number, q): (usize, &Question)| {
            format!("\n## Question {number}\n\n{}\n{}", q.text.trim_end(), after(q))
        };
        let questions: String = (1..).zip(&self.questions).map(question).collect();
        format!("# {}{subtitle}\n\n{NOTATION}\n{questions}", self.title)
    }
}

/// `disk 2 from A to C`.
fn words(made: Move) -> String {
    Names::default().or_letters().describe(made)
}

/// `2:A→C`, as a trace writes a disk or a tower.
fn short(disks: u8, from: Peg, to: Peg) -> String {
    format!("{disks}:{}→{}", from.letter(), to.letter())
}

/// `1:A→B 2:A→C`.
fn short_moves(moves: &[Move]) -> String {
    Vec::from_iter(moves.iter().map(|made| short(made.disk(), made.from(), made.to()))).join(" ")
}

fn solution_of(tower: Tower) -> String {
    let (from, to) = (tower.route().from().letter(), tower.route().to().letter());
    format!("the shortest solution for {} disks from {from} to {to}", tower.disks())
}
