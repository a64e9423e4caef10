use std::fmt;

use crate::Algorithm;

/// An algorithm, with all the solvers that are versions of it. Each is one crate.
///
/// ```
/// use hanoi_solvers::{Algorithm, Family, Form};
///
/// assert_eq!(Algorithm::GrayTables.family(), Family::Gray);
/// assert_eq!(Algorithm::GrayTables.form(), Form::Rung("tables"));
/// assert_eq!(Family::Gray.untuned(), Algorithm::Gray);
/// assert_eq!(Family::Gray.rungs().last(), Some(Algorithm::GrayBulk));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "each crate explains its algorithm")]
pub enum Family {
    Recursive,
    Iterative,
    Gray,
    ClosedForm,
    Alternating,
    Tiled,
}

/// Which version of its algorithm a solver is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    /// The first version: a plain form, as a textbook gives it, or `tiled`.
    Untuned,
    /// The version before it, with one more change for speed. It holds the rung's own name.
    Rung(&'static str),
}

impl Family {
    /// The untuned solver, and then the rungs.
    pub fn solvers(self) -> impl Iterator<Item = Algorithm> + Clone {
        Algorithm::ALL.into_iter().filter(move |solver| solver.family() == self)
    }

    /// The solver that has the algorithm's own name.
    pub fn untuned(self) -> Algorithm {
        self.solvers().next().expect("every family is in the list")
    }

    /// The rungs, from the first change to the last.
    pub fn rungs(self) -> impl Iterator<Item = Algorithm> + Clone {
        self.solvers().filter(|solver| solver.form() != Form::Untuned)
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.untuned().fmt(f)
    }
}
