//! The likely bug. It is named only if the moves are exactly those that it would cause.

use std::fmt;
use std::ops::ControlFlow::{Break, Continue};

use hanoi_core::{Board, NamedRule, Peg, Position, Route, Rules};
use hanoi_variants::{Method, Puzzle};

use crate::oracle::{Minimum, Oracle, proving};
use crate::reader::ParsedMove;
use crate::recursion::Recursion;
use crate::replay::play;

/// A bug that explains a list of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is explained where it is displayed")]
pub enum Diagnosis {
    OtherGoal(Peg),
    OneDiskMore,
    OneDiskFewer,
    OtherRule(&'static str),
    SwappedArguments,
    PrintsBeforeBothCalls,
    PrintsAfterBothCalls,
    NoBaseCaseMove,
    MoveAtZero,
    MoveNamesTheSpare,
    FixedSpare,
    LastToFirst,
    DisksFromTheLargest,
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OtherGoal(peg) => {
                return write!(f, "This is the right solution for peg {peg}: swap the goal and the spare, or check with --to {peg}.");
            }
            Self::OtherRule(rule) => return write!(f, "This is the right solution for another rule: --rule {rule}."),
            Self::OneDiskMore => "This is the right solution for one disk more: look for an off-by-one in the base case or the first call.",
            Self::OneDiskFewer => "This is the right solution for one disk fewer: look for an off-by-one in the base case or the first call.",
            Self::SwappedArguments => "A smaller tower gets its pegs in the wrong order: the first goes from the start to the spare, the second from the spare to the goal.",
            Self::PrintsBeforeBothCalls => "The move is printed before both recursive calls: it belongs between them.",
            Self::PrintsAfterBothCalls => "The move is printed after both recursive calls: it belongs between them.",
            Self::NoBaseCaseMove => "Every move of disk 1 is missing: the base case returns without its move.",
            Self::MoveAtZero => "The base case at 0 disks makes a move: with no disks there is nothing to do.",
            Self::MoveNamesTheSpare => "The move between the two calls names the spare: the largest disk goes to the goal.",
            Self::FixedSpare => "The spare is always peg 2: each call has its own, the peg that is neither its start nor its goal.",
            Self::LastToFirst => "The moves come last to first: the two recursive calls are swapped, or tasks are pushed on a stack in forward order, so that the last is popped first.",
            Self::DisksFromTheLargest => "The pegs are right, but the disks are numbered from the largest: disk 1 is the smallest.",
        })
    }
}

/// The first moves of a list that is not optimal.
pub struct Evidence<'a> {
    pub moves: &'a [ParsedMove],
    /// How many moves were read.
    pub count: u64,
    /// Whether those were all.
    pub is_complete: bool,
}

impl Evidence<'_> {
    /// Every bug that explains the moves.
    pub fn diagnose(&self, oracle: &Oracle) -> Vec<Diagnosis> {
        // Right moves that merely stop early point to no bug, and neither do one or two moves.
        let is_slight =
            self.count < 3 && !(self.count == 1 && oracle.minimum == Minimum::Proved(1));
        if is_slight || self.is_on_course(oracle, self.moves.iter().copied()) {
            return Vec::new();
        }
        let other_puzzles = other_puzzles(oracle).into_iter().filter(|(_, puzzle)| {
            let affordable = proving(puzzle).filter(|_| self.could_solve(puzzle));
            let other = affordable.and_then(|_| Oracle::new(puzzle.clone(), &|_, _| {}).ok());
            other.is_some_and(|other| self.solves(&other, self.moves.iter().copied()))
        });
        let mut found: Vec<_> = other_puzzles.map(|(diagnosis, _)| diagnosis).collect();

        let disks = oracle.puzzle.disks() as u32;
        let renumbered = |parsed: &ParsedMove| ParsedMove {
            disk: parsed.disk.map(|disk| (disks + 1).wrapping_sub(disk)),
            ..*parsed
        };
        if self.solves(oracle, self.moves.iter().map(renumbered)) {
            found.push(Diagnosis::DisksFromTheLargest);
        }
        if let (Method::Tower(route), true) = (oracle.puzzle.method(), self.moves.len() >= 3) {
            let explains = |recursion: &Recursion| self.is_output_of(recursion, disks as u8, route);
            found.extend(
                Recursion::broken()
                    .filter(|(_, recursion)| explains(recursion))
                    .map(|(bug, _)| bug),
            );
            found.dedup();
        }
        found
    }

    /// Whether the moves are legal in a puzzle, and end on its goal if they are all here. That is
    /// worth knowing before a search for its minimum.
    fn could_solve(&self, puzzle: &Puzzle) -> bool {
        let are_all_here = self.is_complete && self.count == self.moves.len() as u64;
        end_of(puzzle, self.moves.iter().copied())
            .is_some_and(|end| !are_all_here || puzzle.goal() == Ok(end))
    }

    /// Whether moves are legal in a puzzle and waste nothing.
    fn is_on_course(&self, oracle: &Oracle, moves: impl Iterator<Item = ParsedMove>) -> bool {
        end_of(&oracle.puzzle, moves)
            .is_some_and(|end| oracle.is_on_course(&end, self.moves.len() as u64) == Some(true))
    }

    fn solves(&self, oracle: &Oracle, moves: impl Iterator<Item = ParsedMove>) -> bool {
        let Minimum::Proved(minimum) = oracle.minimum else { return false };
        self.fits_length(minimum) && self.is_on_course(oracle, moves)
    }

    fn fits_length(&self, length: u128) -> bool {
        length == self.count.into() || !self.is_complete && length > self.count.into()
    }

    fn is_output_of(&self, recursion: &Recursion, disks: u8, route: Route) -> bool {
        let mut moves = self.moves.iter();
        let ended = recursion.run(disks, route, &mut |made| match moves.next() {
            Some(parsed) if parsed.is(made) => Continue(()),
            differing => Break(differing.is_none()),
        });
        ended != Break(false) && moves.len() == 0 && self.fits_length(recursion.length(disks))
    }
}

/// Where moves lead in a puzzle, if they are all legal.
fn end_of(puzzle: &Puzzle, mut moves: impl Iterator<Item = ParsedMove>) -> Option<Position> {
    let mut board = Board::new(&puzzle.start().ok()?, puzzle.rules()).ok()?;
    moves.all(|parsed| play(&mut board, parsed).is_ok()).then(|| board.position())
}

/// The puzzles that a program might have solved by mistake.
fn other_puzzles(oracle: &Oracle) -> Vec<(Diagnosis, Puzzle)> {
    let (rules, disks) = (oracle.puzzle.rules(), oracle.puzzle.disks());
    let (start, goal, pegs) = (&oracle.start, &oracle.goal, rules.pegs());
    let mut others = Vec::new();
    for NamedRule { name, on_pegs } in Rules::NAMED {
        let rule = on_pegs(pegs).ok().filter(|&rule| rule != rules);
        others.extend(rule.map(|rule| {
            (Diagnosis::OtherRule(name), Puzzle::new(rule, disks, start.clone(), goal.clone()))
        }));
    }
    if let Some(to) = goal.tower_peg() {
        let other_pegs = Peg::all().take(pegs).filter(|&peg| peg != to);
        others.extend(
            other_pegs.map(|peg| {
                (Diagnosis::OtherGoal(peg), Puzzle::new(rules, disks, start.clone(), peg))
            }),
        );
        if let Some(from) = start.tower_peg() {
            others.push((Diagnosis::OneDiskMore, Puzzle::new(rules, disks + 1, from, to)));
            others.push((Diagnosis::OneDiskFewer, Puzzle::new(rules, disks - 1, from, to)));
        }
    }
    others.into_iter().filter_map(|(diagnosis, puzzle)| Some((diagnosis, puzzle.ok()?))).collect()
}
