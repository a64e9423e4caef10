//! What a program is asked, and how its answers are marked.

mod mistakes;
mod moves;
mod question;
mod questions;
mod reply;
#[cfg(test)]
mod tests;

use std::fmt;

use hanoi_check::{Checker, Pattern};
use hanoi_core::{Peg, Position, Rules};
use hanoi_variants::Puzzle;

use crate::{Error, Verdict};
pub use question::Question;

/// The most moves that one case may take. Its output is held in memory.
const MOVE_LIMIT: u128 = 1 << 20;

/// How the lab's exercises print a move.
const LAB_WORDING: &str = "Move disk {disk} from peg {from} to peg {to}";

/// What a program reads and prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "`description` explains each")]
pub enum Task {
    Count,
    Moves,
    Gray,
    Move,
    Position,
    Step,
}

impl Task {
    /// Every task.
    pub const ALL: [Self; 6] =
        [Self::Count, Self::Moves, Self::Gray, Self::Move, Self::Position, Self::Step];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Count => "count",
            Self::Moves => "moves",
            Self::Gray => "gray",
            Self::Move => "move",
            Self::Position => "position",
            Self::Step => "step",
        }
    }

    /// Words to follow an input that has several values, and nothing otherwise.
    pub(crate) fn input_names(self) -> &'static str {
        if matches!(self, Self::Move | Self::Position) { " (n, k)" } else { "" }
    }

    /// What it reads and prints.
    pub fn description(self) -> &'static str {
        match self {
            Self::Count => "Reads n. Prints the fewest moves for n disks",
            Self::Moves => "Reads n. Prints the moves",
            Self::Gray => "Reads k. Prints the Gray code of k, and the disk that moves at step k",
            Self::Move => "Reads n and k. Prints the disk and the two pegs of step k",
            Self::Position => "Reads n and k. Prints the position after k moves",
            Self::Step => "Reads a peg letter for each disk. Prints the position's step, or -1",
        }
    }
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A task with its cases, from the smallest to the largest.
pub struct Assignment {
    task: Task,
    cases: Cases,
    /// Whether we wrote the code that prints the answer, so that other lines are the student's notes.
    is_exact: bool,
}

enum Cases {
    /// Each has one right answer.
    Questions(Vec<Question>),
    /// Each may have many solutions.
    Puzzles(Vec<Checker>),
}

/// One run of a program.
pub(crate) struct Case {
    pub input: String,
    pub disks: Option<usize>,
    pub step: Option<u64>,
    /// How many moves a right program prints.
    pub moves: u64,
}

/// What the output for one case amounts to.
#[derive(Clone, Debug)]
pub(crate) struct Mark {
    pub verdict: Verdict,
    /// The rest of a sentence that begins "For the input 3, ".
    pub finding: String,
    /// More sentences, which come after the likely bug.
    pub detail: Option<String>,
    /// Positions that help to see it, each with its caption.
    pub boards: Vec<(String, Position)>,
}

impl Mark {
    pub fn new(verdict: Verdict, finding: impl Into<String>) -> Self {
        Self { verdict, finding: finding.into(), detail: None, boards: Vec::new() }
    }
}

/// The marks for all the outputs of a program, and the bug that they point to together.
pub(crate) struct Marks {
    pub each: Vec<Mark>,
    pub bug: Option<String>,
}

impl Assignment {
    /// The numbers of disks with which `moves` is usually graded.
    pub const USUAL_DISKS: std::ops::RangeInclusive<usize> = 1..=10;

    /// A task with its usual cases.
    pub fn new(task: Task) -> Self {
        let cases = match task {
            Task::Moves => Cases::Puzzles(Self::USUAL_DISKS.map(classic_checker).collect()),
            _ => Cases::Questions(Question::all(task)),
        };
        Self { task, cases, is_exact: false }
    }

    /// The task `moves`, with a case for each of these checkers.
    ///
    /// # Errors
    /// If a puzzle has no solution, or only very long ones.
    pub fn moves(mut checkers: Vec<Checker>) -> Result<Self, Error> {
        checkers.sort_by_key(Checker::disks);
        for checker in &checkers {
            let refuse = |cause| Err(Error::BadCase { disks: checker.disks(), cause });
            if !checker.can_be_solved() {
                return refuse("no moves lead to the goal");
            } else if checker.minimum().is_some_and(|moves| moves > MOVE_LIMIT) {
                return refuse("the moves are past the limit of 2^20 for a case: use fewer disks");
            }
        }
        Ok(Self { task: Task::Moves, cases: Cases::Puzzles(checkers), is_exact: false })
    }

    /// A task with its usual cases, for programs that print just as the lab's exercises do.
    pub fn exact(task: Task) -> Self {
        let wording = Pattern::new(&LAB_WORDING.parse().expect("it is a template"));
        let wording = wording.expect("it has both pegs");
        let cases = match Self::new(task).cases {
            Cases::Puzzles(checkers) => Cases::Puzzles(
                checkers.into_iter().map(|each| each.reading_exactly(wording.clone())).collect(),
            ),
            questions => questions,
        };
        Self { task, cases, is_exact: true }
    }

    pub(crate) fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// Its task.
    pub fn task(&self) -> Task {
        self.task
    }

    pub(crate) fn cases(&self) -> Vec<Case> {
        match &self.cases {
            Cases::Questions(questions) => questions.iter().map(Question::case).collect(),
            Cases::Puzzles(checkers) => checkers.iter().map(moves::case).collect(),
        }
    }

    /// Marks outputs, each of which comes with the index of its case.
    pub(crate) fn mark(&self, outputs: &[(usize, &[u8])]) -> Marks {
        match &self.cases {
            Cases::Questions(questions) => {
                let mut outputs = pair_with(questions, outputs);
                if self.is_exact {
                    outputs.iter_mut().for_each(|(_, output)| *output = last_line(output));
                }
                questions::mark(&outputs)
            }
            Cases::Puzzles(checkers) => moves::mark(&pair_with(checkers, outputs)),
        }
    }
}

fn last_line(output: &[u8]) -> &[u8] {
    output.trim_ascii_end().rsplit(|&byte| byte == b'\n').next().unwrap_or_default()
}

fn pair_with<'a, T>(cases: &'a [T], outputs: &[(usize, &'a [u8])]) -> Vec<(&'a T, &'a [u8])> {
    outputs.iter().map(|&(index, output)| (&cases[index], output)).collect()
}

/// The checker for a tower that goes from peg 1 to peg 3.
fn classic_checker(disks: usize) -> Checker {
    let rules = Rules::classic(3).expect("three pegs are allowed");
    let puzzle = Puzzle::new(rules, disks, Peg::A, Peg::C).expect("the pegs exist");
    Checker::new(puzzle, &|_, _| {}).expect("the tower is small")
}
