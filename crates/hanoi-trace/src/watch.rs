use std::convert::Infallible;
use std::ops::ControlFlow::{self, Continue};

use hanoi_solvers::closed_form::{self, Terms};
use hanoi_solvers::recursive::{Hand, move_tower};
use hanoi_solvers::{Algorithm, Error, Move, Peg, Sink, Solver, Tower, gray, iterative};

/// The most disks in a trace.
pub const LIMIT: usize = 12;

/// A move, and the solver as it makes it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Step {
    pub made: Move,
    pub state: State,
}

/// A call of the recursion: so many disks from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Call {
    pub disks: u8,
    pub from: Peg,
    pub to: Peg,
}

/// What a solver holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum State {
    /// The calls that have not returned, the outermost first.
    Recursive { calls: Vec<Call> },
    /// The stack after the move, how many calls the move pushed (−1 is a pop), and the next call.
    Iterative { waiting: Vec<Call>, pushed: isize, next: Option<Call> },
    /// The code after the move, the bit that flipped, and the peg of each disk.
    Gray { code: u64, flipped: u64, peg_of: Vec<Peg> },
    /// The step, and the formula's working.
    ClosedForm { k: u64, terms: Terms },
    /// The tile being copied and the move's place in it, unless the move lies between tiles.
    Tiled { tile: Option<(Call, usize)> },
}

/// Runs a solver, and notes its state at every move.
pub fn trace(solver: Algorithm, tower: Tower) -> Result<Vec<Step>, Error> {
    Error::check_disks(tower.disks().into(), LIMIT)?;
    Ok(match solver {
        Algorithm::Recursive => recursive(tower),
        Algorithm::Iterative => iterative(tower),
        Algorithm::Gray => gray(tower),
        Algorithm::ClosedForm => closed_form(tower)?,
        Algorithm::Tiled => {
            let mut tiles = TileWatcher(Vec::new());
            let Continue(()) = solver.solve_in_bulk(tower, &mut tiles);
            tiles.0
        }
    })
}

fn recursive(tower: Tower) -> Vec<Step> {
    let (route, mut watcher) = (tower.route(), CallWatcher::default());
    let Continue(()) =
        move_tower(tower.disks(), route.from(), route.to(), route.spare(), &mut watcher);
    watcher.steps
}

fn iterative(tower: Tower) -> Vec<Step> {
    let call = |call: iterative::Call| Call { disks: call.n, from: call.from, to: call.to };
    let mut moves = iterative::Moves::new(tower);
    let step = || {
        let (before, made) = (moves.waiting().len() as isize, moves.next()?);
        let waiting: Vec<_> = moves.waiting().iter().copied().map(call).collect();
        let (pushed, next) = (waiting.len() as isize - before, moves.next_call().map(call));
        Some(Step { made, state: State::Iterative { waiting, pushed, next } })
    };
    std::iter::from_fn(step).collect()
}

fn gray(tower: Tower) -> Vec<Step> {
    let mut moves = gray::Moves::new(tower);
    let step = || {
        let (before, made) = (moves.code(), moves.next()?);
        let (code, peg_of) = (moves.code(), moves.peg_of().to_vec());
        Some(Step { made, state: State::Gray { code, flipped: code ^ before, peg_of } })
    };
    std::iter::from_fn(step).collect()
}

fn closed_form(tower: Tower) -> Result<Vec<Step>, Error> {
    let step = |k| {
        let state = State::ClosedForm { k, terms: closed_form::terms_at(tower, k)? };
        Ok(Step { made: closed_form::move_at(tower, k)?, state })
    };
    (1..=tower.steps()).map(step).collect()
}

/// Each call has one disk fewer than its caller, so any call or move shows which have returned.
#[derive(Default)]
struct CallWatcher {
    calls: Vec<Call>,
    steps: Vec<Step>,
}

impl Hand for CallWatcher {
    type Stop = Infallible;

    fn note_call(&mut self, disks: u8, from: Peg, to: Peg) {
        self.calls.retain(|call| call.disks > disks);
        self.calls.push(Call { disks, from, to });
    }

    fn move_disk(&mut self, disk: u8, from: Peg, to: Peg) -> ControlFlow<Infallible> {
        self.calls.retain(|call| call.disks >= disk);
        let state = State::Recursive { calls: self.calls.clone() };
        self.steps.push(Step { made: Move::new(disk, from, to), state });
        Continue(())
    }
}

struct TileWatcher(Vec<Step>);

impl Sink for TileWatcher {
    type Stop = Infallible;

    fn push(&mut self, made: Move) -> ControlFlow<Infallible> {
        self.0.push(Step { made, state: State::Tiled { tile: None } });
        Continue(())
    }

    fn push_tile(&mut self, tower: Tower, moves: &[Move]) -> ControlFlow<Infallible> {
        let tile =
            Call { disks: tower.disks(), from: tower.route().from(), to: tower.route().to() };
        let step =
            |(place, &made)| Step { made, state: State::Tiled { tile: Some((tile, place)) } };
        self.0.extend((1..).zip(moves).map(step));
        Continue(())
    }
}
