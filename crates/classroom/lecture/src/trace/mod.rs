//! Each move beside the solver's state at that move. This is `hanoi trace`.
//!
//! The solvers have no probes. Each file here works out what one algorithm holds at each step, and
//! from that which move it makes. The tests check that these are the real solver's moves.
//!
//! ```
//! use hanoi_lecture::trace::steps;
//! use hanoi_notation::Names;
//! use hanoi_solvers::{Algorithm, Tower};
//!
//! let steps = steps(Algorithm::Gray, Tower::classic(3)?, &Names::default())?;
//! assert_eq!(steps[3].rows[0].text(), "[1]10");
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
pub use row::{Cell, Row, arrow};
pub use table::Trace;

/// The most disks in a trace.
pub const LIMIT: usize = 12;

/// The solvers that stand side by side if none is chosen. More would not fit across a terminal.
pub const SIDE_BY_SIDE: [Algorithm; 4] =
    [Algorithm::Recursive, Algorithm::Iterative, Algorithm::Gray, Algorithm::ClosedForm];

/// Every algorithm that has a trace.
pub(crate) const TRACERS: &[Tracer] = &[
    recursive::TRACER,
    iterative::TRACER,
    gray::TRACER,
    closed_form::TRACER,
    alternating::TRACER,
    tiled::TRACER,
];

/// How to trace one algorithm.
pub(crate) struct Tracer {
    pub solver: Algorithm,
    pub steps: fn(Tower, &Names) -> Vec<Step>,
}

/// A move, and the solver as it makes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The move.
    pub made: Move,
    /// The solver's state, the most telling row first.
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
    TRACERS.iter().map(|tracer| tracer.solver)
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
    let tracer = TRACERS.iter().find(|tracer| tracer.solver == solver);
    Ok((tracer.ok_or(Error::NoTrace(solver))?.steps)(tower, names))
}
