//! The likely bug. It is named only if the moves are exactly those that it would cause.

use std::fmt;
use std::ops::ControlFlow::{self, Break, Continue};

use hanoi_core::{Board, Peg, Position, Route, Rules};
use hanoi_reader::Claim;
use hanoi_variants::{Method, Puzzle};

use crate::oracle::{Minimum, Oracle, proving};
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
            Self::OneDiskFewer => "This is the right solution for one disk fewer: look for an off-by-one, or a base case that returns without its move.",
            Self::SwappedArguments => "A recursive call has its pegs in the wrong order: the first goes from the start to the spare, the second from the spare to the goal.",
            Self::PrintsBeforeBothCalls => "The move is printed before both recursive calls: it belongs between them.",
            Self::PrintsAfterBothCalls => "The move is printed after both recursive calls: it belongs between them.",
            Self::NoBaseCaseMove => "Every move of disk 1 is missing: the base case returns without its move.",
            Self::DisksFromTheLargest => "The pegs are right, but the disks are numbered from the largest: disk 1 is the smallest.",
        })
    }
}

/// The first moves of a list that is not optimal.
pub struct Evidence<'a> {
    pub claims: &'a [Claim],
    /// How many moves were read.
    pub heard: u64,
    /// Whether those were all.
    pub is_complete: bool,
}

impl Evidence<'_> {
    /// The bug, if exactly one explains the moves.
    pub fn diagnose(&self, oracle: &Oracle) -> Option<Diagnosis> {
        // Right moves that merely stop early point to no bug, and neither do one or two moves.
        let is_slight =
            self.heard < 3 && !(self.heard == 1 && oracle.minimum == Minimum::Proved(1));
        if is_slight || self.is_on_course(oracle, self.claims.iter().copied()) {
            return None;
        }
        let other_puzzles = other_puzzles(oracle).into_iter().filter(|(_, puzzle)| {
            let affordable = proving(puzzle).filter(|_| self.could_solve(puzzle));
            let other = affordable.and_then(|_| Oracle::new(puzzle.clone(), &|_, _| {}).ok());
            other.is_some_and(|other| self.solves(&other, self.claims.iter().copied()))
        });
        let mut found: Vec<_> = other_puzzles.map(|(diagnosis, _)| diagnosis).collect();

        let disks = oracle.puzzle.disks() as u32;
        let renumbered = |claim: &Claim| Claim {
            disk: claim.disk.map(|disk| (disks + 1).wrapping_sub(disk)),
            ..*claim
        };
        if self.solves(oracle, self.claims.iter().map(renumbered)) {
            found.push(Diagnosis::DisksFromTheLargest);
        }
        if let (Method::Tower(route), true) =
            (oracle.puzzle.method(), found.is_empty() && self.claims.len() >= 3)
        {
            let explains = |recursion: &Recursion| self.is_output_of(recursion, disks, route);
            found.extend(
                Recursion::broken()
                    .filter(|(_, recursion)| explains(recursion))
                    .map(|(bug, _)| bug),
            );
            found.dedup();
        }
        (found.len() == 1).then(|| found[0])
    }

    /// Whether the moves are legal in a puzzle, and end on its goal if they are all here. That is
    /// worth knowing before a search for its minimum.
    fn could_solve(&self, puzzle: &Puzzle) -> bool {
        let are_all_here = self.is_complete && self.heard == self.claims.len() as u64;
        end_of(puzzle, self.claims.iter().copied())
            .is_some_and(|end| !are_all_here || puzzle.goal() == Ok(end))
    }

    /// Whether moves are legal in a puzzle and waste nothing.
    fn is_on_course(&self, oracle: &Oracle, claims: impl Iterator<Item = Claim>) -> bool {
        end_of(&oracle.puzzle, claims)
            .is_some_and(|end| oracle.is_on_course(&end, self.claims.len() as u64) == Some(true))
    }

    fn solves(&self, oracle: &Oracle, claims: impl Iterator<Item = Claim>) -> bool {
        let Minimum::Proved(minimum) = oracle.minimum else { return false };
        self.fits_length(minimum) && self.is_on_course(oracle, claims)
    }

    fn fits_length(&self, length: u128) -> bool {
        length == self.heard.into() || !self.is_complete && length > self.heard.into()
    }

    fn is_output_of(&self, recursion: &Recursion, disks: u32, route: Route) -> bool {
        let mut claims = self.claims.iter();
        let pegs = [route.from(), route.to(), route.spare()].map(|peg| peg.number() as u32);
        let ended = recursion.run(disks, pegs, &mut |disk, from, to| match claims.next() {
            Some(claim)
                if claim.disk.unwrap_or(disk) == disk && (claim.from, claim.to) == (from, to) =>
            {
                Continue(())
            }
            differing => Break(differing.is_none()),
        });
        let length = (1_u128 << (disks + 1 - recursion.smallest)) - 1;
        ended != Break(false) && claims.len() == 0 && self.fits_length(length)
    }
}

/// Where moves lead in a puzzle, if they are all legal.
fn end_of(puzzle: &Puzzle, mut claims: impl Iterator<Item = Claim>) -> Option<Position> {
    let mut board = Board::new(&puzzle.start().ok()?, puzzle.rules()).ok()?;
    claims.all(|claim| play(&mut board, claim).is_ok()).then(|| board.position())
}

/// The puzzles that a program might have solved by mistake.
fn other_puzzles(oracle: &Oracle) -> Vec<(Diagnosis, Puzzle)> {
    let (rules, disks) = (oracle.puzzle.rules(), oracle.puzzle.disks());
    let (start, goal, pegs) = (&oracle.start, &oracle.goal, rules.pegs());
    let mut others = Vec::new();
    for (name, rule) in [
        ("classic", Rules::classic(pegs)),
        ("adjacent", Rules::adjacent(pegs)),
        ("cyclic", Rules::cyclic(pegs)),
    ] {
        let rule = rule.ok().filter(|&rule| rule != rules);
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

/// The textbook's recursion, with a dial for each thing that students get wrong.
#[derive(Clone, Copy)]
struct Recursion {
    /// For each call, which of its caller's start, goal and spare it gets as its own.
    calls: [[usize; 3]; 2],
    /// How many of the calls come before the move is printed.
    prints_after: usize,
    /// The smallest disk whose move is printed.
    smallest: u32,
}

impl Recursion {
    const RIGHT: Self = Self { calls: [[0, 2, 1], [2, 1, 0]], prints_after: 1, smallest: 1 };

    fn broken() -> impl Iterator<Item = (Diagnosis, Self)> {
        let orders = || Route::all().map(|r| [r.from(), r.to(), r.spare()].map(Peg::index));
        let calls = orders().flat_map(move |first| orders().map(move |second| [first, second]));
        let swapped = calls.filter(|&calls| calls != Self::RIGHT.calls);
        swapped.map(|calls| (Diagnosis::SwappedArguments, Self { calls, ..Self::RIGHT })).chain([
            (Diagnosis::PrintsBeforeBothCalls, Self { prints_after: 0, ..Self::RIGHT }),
            (Diagnosis::PrintsAfterBothCalls, Self { prints_after: 2, ..Self::RIGHT }),
            (Diagnosis::NoBaseCaseMove, Self { smallest: 2, ..Self::RIGHT }),
        ])
    }

    fn run(
        &self,
        n: u32,
        pegs: [u32; 3],
        print: &mut impl FnMut(u32, u32, u32) -> ControlFlow<bool>,
    ) -> ControlFlow<bool> {
        if n >= self.smallest {
            let (before, after) = self.calls.split_at(self.prints_after);
            before.iter().try_for_each(|order| self.run(n - 1, order.map(|i| pegs[i]), print))?;
            print(n, pegs[0], pegs[1])?;
            after.iter().try_for_each(|order| self.run(n - 1, order.map(|i| pegs[i]), print))?;
        }
        Continue(())
    }
}
