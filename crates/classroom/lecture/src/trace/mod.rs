//! Each move beside the solver's state at that move. This is `hanoi trace`.
//!
//! The solvers do not report their state. Each file here works out one algorithm's state at each
//! step, and from that its move. The tests check that these are the real solver's moves.
//!
//! ```
//! use hanoi_lecture::trace::steps;
//! use hanoi_notation::Names;
//! use hanoi_solvers::{Algorithm, Tower};
//!
//! let steps = steps(Algorithm::Gray, Tower::classic(3)?, &Names::default())?;
//! assert_eq!(steps[3].rows[0].text, "[1]10");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alternating;
mod closed_form;
mod gray;
mod iterative;
mod recursive;
mod row;
mod table;
mod tiled;

use hanoi_notation::Names;
use hanoi_solvers::{Algorithm, Move, Solver, Tower};
pub use row::Row;
use row::arrow;
pub use table::Trace;

/// The most disks in a trace.
pub const LIMIT: usize = 12;

/// The solvers that are shown side by side if none is chosen. More would not fit across a terminal.
pub const SIDE_BY_SIDE: [Algorithm; 4] =
    [Algorithm::Recursive, Algorithm::Iterative, Algorithm::Gray, Algorithm::ClosedForm];

/// Works out every step of one algorithm.
type Tracer = fn(Tower, &Names) -> Vec<Step>;

/// Every algorithm that has a trace.
const TRACERS: [(Algorithm, Tracer); 6] = [
    (Algorithm::Recursive, recursive::steps),
    (Algorithm::Iterative, iterative::steps),
    (Algorithm::Gray, gray::steps),
    (Algorithm::ClosedForm, closed_form::steps),
    (Algorithm::Alternating, alternating::steps),
    (Algorithm::Tiled, tiled::steps),
];

/// A move, and the solver's state at that move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The move.
    pub made: Move,
    /// The solver's state, with the most important row first.
    pub rows: Vec<Row>,
    /// The state in a few characters.
    pub brief: String,
    /// The state for programs.
    pub json: serde_json::Value,
}

/// Why there is no trace.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages are the documentation")]
pub enum Error {
    #[error(transparent)]
    Core(#[from] hanoi_core::Error),

    #[error("{0} has no trace: choose from {names}", names = traceable_names())]
    NoTrace(Algorithm),
}

/// The solvers that have a trace.
pub fn traceable() -> impl Iterator<Item = Algorithm> {
    TRACERS.into_iter().map(|(solver, _)| solver)
}

fn traceable_names() -> String {
    Vec::from_iter(traceable().map(|solver| solver.name())).join(", ")
}

/// Each move of a solver, with its state.
///
/// # Errors
///
/// If the solver has no trace, or the tower has more than [`LIMIT`] disks.
pub fn steps(solver: Algorithm, tower: Tower, names: &Names) -> Result<Vec<Step>, Error> {
    hanoi_core::Error::check_disks(tower.disks().into(), LIMIT)?;
    let found = TRACERS.into_iter().find(|&(traced, _)| traced == solver);
    let (_, tracer) = found.ok_or(Error::NoTrace(solver))?;
    Ok(tracer(tower, names))
}
