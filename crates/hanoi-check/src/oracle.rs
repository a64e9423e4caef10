//! What is known about a puzzle's shortest solutions, and no more.

use hanoi_core::{Move, Plan, Position};
use hanoi_search::Progress;
use hanoi_solvers::{Algorithm, fill};
use hanoi_variants::{Error, Method, Puzzle, Solution};

/// The most positions searched for a piece of advice. The minimum itself is worth any search.
pub const ADVICE_LIMIT: u64 = 1 << 24;

/// The fewest moves that solve the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Minimum {
    Proved(u128),
    Presumed(u128),
    Unknown,
}

impl Minimum {
    pub fn moves(self) -> Option<u128> {
        match self {
            Self::Proved(moves) | Self::Presumed(moves) => Some(moves),
            Self::Unknown => None,
        }
    }
}

pub struct Oracle {
    pub puzzle: Puzzle,
    pub start: Position,
    pub goal: Position,
    pub minimum: Minimum,
    /// A solution that is proved shortest and costs no search. It is a short cut to advice.
    solution: Option<Solution>,
}

impl Oracle {
    pub fn new(puzzle: Puzzle, progress: Progress) -> Result<Self, Error> {
        let asked = proving(&puzzle).unwrap_or_else(|| puzzle.clone());
        let minimum = match asked.count_watched(progress).map(u128::try_from) {
            Ok(Ok(moves)) if asked.is_presumed() => Minimum::Presumed(moves),
            Ok(Ok(moves)) => Minimum::Proved(moves),
            Ok(Err(_)) | Err(Error::Search(_)) => Minimum::Unknown,
            Err(error) => return Err(error),
        };
        let is_direct = puzzle.method() != Method::Search && matches!(minimum, Minimum::Proved(_));
        let solution = is_direct.then(|| puzzle.solve()).transpose()?;
        Ok(Self { start: puzzle.start()?, goal: puzzle.goal()?, puzzle, minimum, solution })
    }

    /// The fewest moves from a position that was reached in so many, if that can be known.
    pub fn remaining(&self, position: &Position, made: u64) -> Option<u128> {
        match self.following(position, made) {
            Some(solution) => Some(solution.length() - u128::from(made)),
            None => self.from(position)?.count().ok()?.try_into().ok(),
        }
    }

    /// Whether a position that was reached in so many moves lies on a shortest path.
    pub fn is_on_course(&self, position: &Position, made: u64) -> Option<bool> {
        let Minimum::Proved(minimum) = self.minimum else { return None };
        if u128::from(made) > minimum {
            return Some(false);
        }
        match self.remaining(position, made) {
            Some(remaining) => Some(remaining + u128::from(made) == minimum),
            None => self.is_dead_end(position).then_some(false),
        }
    }

    /// Whether it is known that no moves lead from a position to the goal.
    pub fn is_dead_end(&self, position: &Position) -> bool {
        self.from(position).is_some_and(|puzzle| puzzle.count() == Err(Error::Unreachable))
    }

    /// A move that begins a shortest way from a position that was reached in so many moves.
    pub fn best_move(&self, position: &Position, made: u64) -> Option<Move> {
        let mut next = [Move::BLANK];
        let filled = match self.following(position, made) {
            Some(solution) => fill(&Algorithm::Recursive, solution, made.into(), &mut next),
            None => fill(&Algorithm::Recursive, &self.from(position)?.solve().ok()?, 0, &mut next),
        };
        (filled == 1).then_some(next[0])
    }

    fn following(&self, position: &Position, made: u64) -> Option<&Solution> {
        let is_followed = |solution: &&Solution| {
            u128::from(made) <= solution.length()
                && self.start.after(*solution, made.into()) == *position
        };
        self.solution.as_ref().filter(is_followed)
    }

    fn from(&self, position: &Position) -> Option<Puzzle> {
        proving(&self.puzzle.starting_at(position.clone()).ok()?)
    }
}

/// The puzzle in a form whose answer is proved and cheap, if it has one.
pub fn proving(puzzle: &Puzzle) -> Option<Puzzle> {
    let puzzle = if puzzle.is_presumed() { puzzle.clone().by_search() } else { puzzle.clone() };
    (puzzle.search_size() <= ADVICE_LIMIT).then_some(puzzle)
}
