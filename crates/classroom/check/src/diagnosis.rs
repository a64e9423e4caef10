//! The likely bug. It is named only if the moves are exactly those that it would cause.

use hanoi_core::{Board, NamedRule, Peg, Position, Rules, Tower};
use hanoi_mistakes::{Diagnosis, Observation, SeenMove};
use hanoi_variants::{Method, Puzzle};

use crate::oracle::{Minimum, Oracle, proving};
use crate::reader::ParsedMove;
use crate::replay::play;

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
        // Moves that are legal as far as they were kept look alike for many bugs.
        let is_complete = self.is_complete && self.count == self.moves.len() as u64;
        if let Method::Tower(route) = oracle.puzzle.method()
            && let Ok(tower) = Tower::along(disks as usize, route)
            && (is_complete || end_of(&oracle.puzzle, self.moves.iter().copied()).is_none())
        {
            let seen =
                |&ParsedMove { disk, from, to, .. }: &ParsedMove| SeenMove { disk, from, to };
            let moves = &Vec::from_iter(self.moves.iter().map(seen));
            for bug in hanoi_mistakes::diagnose(&[Observation { tower, moves, is_complete }], None)
            {
                if !found.contains(&bug) {
                    found.push(bug);
                }
            }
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
