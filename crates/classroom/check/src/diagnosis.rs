//! The likely bug. It is named only if it gives exactly the moves that were seen, in every case.

use hanoi_core::{Board, NamedRule, Peg, Position, Rules, Tower};
use hanoi_mistakes::{Diagnosis, Observation, SeenMove};
use hanoi_variants::{Method, Puzzle};

use crate::oracle::{Minimum, Oracle, proving};
use crate::replay::play;

/// The first moves that a program printed for one puzzle.
pub struct Evidence<'a> {
    pub oracle: &'a Oracle,
    pub moves: Vec<SeenMove>,
    /// How many moves were read.
    pub count: u64,
    /// Whether the output was read to its end.
    pub is_complete: bool,
}

/// Every bug that explains all of one program's outputs.
pub fn diagnose(cases: &[Evidence]) -> Vec<Diagnosis> {
    let Some(wrong) = cases.iter().rfind(|case| case.shows_a_bug()) else { return Vec::new() };
    let mut found = Vec::from_iter(other_puzzles(wrong.oracle).into_iter().map(|(bug, _)| bug));
    found.retain(|&bug| cases.iter().all(|case| case.solves_the_puzzle_of(bug)));

    // Where only legal moves were kept of a long output, too many bugs would fit them.
    if let Method::Tower(route) = wrong.oracle.puzzle.method()
        && cases.iter().any(|case| case.is_whole() || case.end_in(&case.oracle.puzzle).is_none())
    {
        let observations = cases.iter().map(|case| Observation {
            tower: Tower::along(case.oracle.puzzle.disks(), route).expect("it fits on a board"),
            moves: &case.moves,
            is_complete: case.is_whole(),
        });
        let mut known = hanoi_mistakes::diagnose(&Vec::from_iter(observations), None);
        known.retain(|bug| !found.contains(bug));
        found.extend(known);
    }
    found
}

impl Evidence<'_> {
    /// Whether another output has the same moves. Only pegs are compared, since whether a number
    /// is read as a disk depends on the size of the puzzle.
    pub fn has_the_moves_of(&self, other: &Self) -> bool {
        let pegs = |seen: &SeenMove| (seen.from, seen.to);
        self.moves.iter().map(pegs).eq(other.moves.iter().map(pegs))
            && (self.count == other.count || !self.is_complete || !other.is_complete)
    }

    /// Whether every move of the output was kept.
    fn is_whole(&self) -> bool {
        self.is_complete && self.count == self.moves.len() as u64
    }

    /// Right moves that merely stop early point to no bug, and neither do one or two moves.
    fn shows_a_bug(&self) -> bool {
        let is_enough = self.count > 2 || self.oracle.minimum == Minimum::Proved(self.count.into());
        is_enough && !self.is_on_course(self.oracle)
    }

    /// Whether these are the moves of a shortest solution to the puzzle that a bug would solve.
    fn solves_the_puzzle_of(&self, bug: Diagnosis) -> bool {
        if self.oracle.puzzle.disks() == 0 {
            return self.count == 0 && bug != Diagnosis::OneDiskMore;
        }
        let puzzle = other_puzzles(self.oracle).into_iter().find(|&(other, _)| other == bug);
        puzzle.and_then(|(_, puzzle)| self.solves(puzzle)) == Some(true)
    }

    /// Returns nothing if the moves are illegal, or the minimum is too hard to prove.
    fn solves(&self, puzzle: Puzzle) -> Option<bool> {
        // The minimum may take a search, so look first at where the moves end.
        if self.end_in(&puzzle)? != puzzle.goal().ok()? && self.is_whole() {
            return Some(false);
        }
        let oracle = Oracle::new(proving(&puzzle)?, &|_, _| {}).ok()?;
        let moves_left = oracle.minimum.moves()?.checked_sub(self.count.into())?;
        Some((moves_left == 0 || !self.is_complete) && self.is_on_course(&oracle))
    }

    /// Whether the moves are legal in a puzzle and waste nothing.
    fn is_on_course(&self, oracle: &Oracle) -> bool {
        let end = self.end_in(&oracle.puzzle);
        end.and_then(|end| oracle.is_on_course(&end, self.moves.len() as u64)) == Some(true)
    }

    /// Where the moves lead in a puzzle, if they are all legal.
    fn end_in(&self, puzzle: &Puzzle) -> Option<Position> {
        let mut board = Board::new(&puzzle.start().ok()?, puzzle.rules()).ok()?;
        self.moves.iter().all(|&seen| play(&mut board, seen).is_ok()).then(|| board.position())
    }
}

/// The puzzles that a program might have solved by mistake.
fn other_puzzles(oracle: &Oracle) -> Vec<(Diagnosis, Puzzle)> {
    let (rules, disks) = (oracle.puzzle.rules(), oracle.puzzle.disks());
    let (start, goal, pegs) = (&oracle.start, &oracle.goal, rules.pegs());
    let mut others = Vec::new();
    for NamedRule { name, on_pegs } in Rules::NAMED {
        if let Some(rule) = on_pegs(pegs).ok().filter(|&rule| rule != rules) {
            let puzzle = Puzzle::new(rule, disks, start.clone(), goal.clone());
            others.push((Diagnosis::OtherRule(name), puzzle));
        }
    }
    if let Some(to) = goal.tower_peg() {
        for peg in Peg::all().take(pegs).filter(|&peg| peg != to) {
            others.push((Diagnosis::OtherGoal(peg), Puzzle::new(rules, disks, start.clone(), peg)));
        }
        if let Some(from) = start.tower_peg() {
            others.push((Diagnosis::OneDiskMore, Puzzle::new(rules, disks + 1, from, to)));
            others.push((Diagnosis::OneDiskFewer, Puzzle::new(rules, disks - 1, from, to)));
        }
    }
    others.into_iter().filter_map(|(diagnosis, puzzle)| Some((diagnosis, puzzle.ok()?))).collect()
}
