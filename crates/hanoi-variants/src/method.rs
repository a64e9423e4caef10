//! Which method answers which puzzle.

use hanoi_closed_form::BigUint;
use hanoi_core::{Peg, Piece, Route, Tower};
use hanoi_search::{Packing, Progress, Search};

use crate::restricted::{self, Restricted};
use crate::{Error, Place, Puzzle, Solution, between, frame_stewart};

/// A way to find the shortest solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// The start is the goal.
    Solved,
    /// A whole tower on three pegs, with every move allowed.
    Tower(Route),
    /// See [`between`].
    Between,
    /// See [`restricted`].
    Restricted(Route),
    /// See [`frame_stewart`]. It holds the start and the goal.
    FrameStewart(Peg, Peg),
    /// See [`hanoi_search`].
    Search,
}

/// The most positions searched to show that a puzzle past the limit has no solution.
const QUICK_SEARCH_POSITIONS: usize = 1 << 16;

impl Puzzle {
    /// The method that will be used.
    pub fn method(&self) -> Method {
        let (puzzle, rules) = (self.trimmed(), self.rules);
        let towers = match (puzzle.start, puzzle.goal) {
            (Place::Peg(from), Place::Peg(to)) => Some((from, to)),
            _ => None,
        };
        let route = towers.and_then(|(from, to)| Route::new(from, to).ok());
        match (rules.pegs(), rules.is_classic(), towers, route) {
            _ if self.must_search => Method::Search,
            _ if puzzle.disks == 0 => Method::Solved,
            (3, true, _, Some(route)) => Method::Tower(route),
            (3, true, ..) => Method::Between,
            (3, false, _, Some(route)) if restricted::applies(rules) => Method::Restricted(route),
            (_, true, Some((from, to)), _) => Method::FrameStewart(from, to),
            _ => Method::Search,
        }
    }

    /// Whether the answer is only presumed to be the shortest: a tower on five pegs or more.
    pub fn is_presumed(&self) -> bool {
        matches!(self.method(), Method::FrameStewart(..)) && self.rules.pegs() >= 5
    }

    /// How many positions the answer may have to visit: none, if there is a direct method.
    pub fn search_size(&self) -> u64 {
        let size =
            Packing::positions(self.rules.pegs(), self.left_to_solve().disks).unwrap_or(u64::MAX);
        if self.method() == Method::Search { size } else { 0 }
    }

    /// The fewest moves.
    ///
    /// # Errors
    ///
    /// If the goal cannot be reached, or the puzzle is too large for its method.
    pub fn count(&self) -> Result<BigUint, Error> {
        self.count_watched(&|_, _| {})
    }

    /// A shortest solution.
    ///
    /// # Errors
    ///
    /// As [`count`](Self::count), or if more than 64 disks have to move.
    pub fn solve(&self) -> Result<Solution, Error> {
        self.solve_watched(&|_, _| {})
    }

    /// As [`count`](Self::count), and reports the progress of a search.
    ///
    /// # Errors
    ///
    /// As [`count`](Self::count).
    pub fn count_watched(&self, progress: Progress) -> Result<BigUint, Error> {
        let puzzle @ Self { rules, disks, .. } = &self.left_to_solve();
        Ok(match self.method() {
            Method::Solved => BigUint::ZERO,
            Method::Tower(_) => hanoi_closed_form::count(*disks)?,
            Method::Between => between::distance(&puzzle.start()?, &puzzle.goal()?)?,
            Method::Restricted(route) => restricted::count(*rules, *disks, route)?,
            Method::FrameStewart(..) => frame_stewart::count(rules.pegs(), *disks)?,
            Method::Search => puzzle.search(progress, |search| search.distance())?.into(),
        })
    }

    /// As [`solve`](Self::solve), and reports the progress of a search.
    ///
    /// # Errors
    ///
    /// As [`solve`](Self::solve).
    pub fn solve_watched(&self, progress: Progress) -> Result<Solution, Error> {
        let puzzle @ Self { rules, disks, .. } = &self.left_to_solve();
        let tower = |route| Tower::along(*disks, route);
        Ok(match self.method() {
            Method::Solved => Solution::Pieces(Vec::new()),
            Method::Tower(route) => Solution::Pieces(vec![Piece::Tower(tower(route)?)]),
            Method::Between => Solution::Pieces(between::path(&puzzle.start()?, &puzzle.goal()?)?),
            Method::Restricted(route) => {
                Solution::Restricted(Restricted::new(*rules, tower(route)?)?)
            }
            Method::FrameStewart(from, to) => {
                Solution::Slabs(frame_stewart::plan(rules.pegs(), *disks, from, to)?)
            }
            Method::Search => Solution::Moves(puzzle.search(progress, |search| search.path())?),
        })
    }

    /// What is left to solve. If the caller asked for a search, that is the whole puzzle.
    fn left_to_solve(&self) -> Self {
        if self.must_search { self.clone() } else { self.trimmed() }
    }

    fn search<T>(
        &self,
        progress: Progress,
        ask: impl FnOnce(Search) -> Result<Option<T>, hanoi_search::Error>,
    ) -> Result<T, Error> {
        let few_disks = QUICK_SEARCH_POSITIONS.ilog(self.rules.pegs()) as usize;
        if self.disks > few_disks && !self.must_search {
            self.smallest(few_disks).by_search().count()?;
        }
        Packing::new(self.rules, self.disks)?;
        let (start, goal) = (self.start()?, self.goal()?);
        ask(Search::new(self.rules, &start, &goal)?.watched(progress))?.ok_or(Error::Unreachable)
    }
}
