//! Each move beside the solver's own state at that move. This is `hanoi trace`.
//!
//! No algorithm is written a second time here. The real solvers run, and are watched through what
//! they offer anyway: the recursion's [`Hand`](hanoi_solvers::recursive::Hand), the iterators'
//! fields, the formula's terms, and the tiles that a [`Sink`](hanoi_solvers::Sink) is given.
//!
//! ```
//! use hanoi_solvers::{Algorithm, Tower};
//! use hanoi_trace::{State, trace};
//!
//! let steps = trace(Algorithm::Gray, Tower::classic(3)?)?;
//! assert!(matches!(steps[3].state, State::Gray { code: 0b110, .. }));
//! # Ok::<(), hanoi_solvers::Error>(())
//! ```

mod table;
mod view;
mod watch;

pub use table::Trace;
pub use view::{Cell, Row, arrow};
pub use watch::{Call, LIMIT, State, Step, trace};

use hanoi_solvers::Algorithm;

/// The solvers that are written to be read, not to be fast.
pub const TEACHING: [Algorithm; 4] =
    [Algorithm::Recursive, Algorithm::Iterative, Algorithm::Gray, Algorithm::ClosedForm];
