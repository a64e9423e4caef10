use std::fmt;
use std::ops::ControlFlow;
use std::str::FromStr;

use hanoi_core::{Move, Sink, Solver, Tower};

/// One of the built-in solvers, chosen at run time. The choice is made once a tower, not once a
/// move, so it costs nothing that can be measured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Algorithm {
    /// See [`hanoi_recursive`].
    Recursive,
    /// See [`hanoi_iterative`].
    Iterative,
    /// See [`hanoi_gray`].
    Gray,
    /// See [`hanoi_closed_form`].
    ClosedForm,
    /// See [`hanoi_tiled`].
    #[default]
    Tiled,
}

impl Algorithm {
    /// Every built-in solver, in the order in which they are taught.
    pub const ALL: [Self; 5] =
        [Self::Recursive, Self::Iterative, Self::Gray, Self::ClosedForm, Self::Tiled];
}

/// Calls a function on the solver that an [`Algorithm`] stands for.
macro_rules! with_solver {
    ($algorithm:expr, $function:path $(, $argument:expr)*) => {
        match $algorithm {
            Self::Recursive => $function(&hanoi_recursive::Recursive $(, $argument)*),
            Self::Iterative => $function(&hanoi_iterative::Iterative $(, $argument)*),
            Self::Gray => $function(&hanoi_gray::Gray $(, $argument)*),
            Self::ClosedForm => $function(&hanoi_closed_form::ClosedForm $(, $argument)*),
            Self::Tiled => $function(&hanoi_tiled::Tiled $(, $argument)*),
        }
    };
}

impl Solver for Algorithm {
    fn name(&self) -> &'static str {
        with_solver!(self, Solver::name)
    }

    fn solve<B>(&self, tower: Tower, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        with_solver!(self, Solver::solve, tower, visit)
    }

    fn solve_in_bulk<S: Sink>(&self, tower: Tower, sink: &mut S) -> ControlFlow<S::Stop> {
        with_solver!(self, solve_apart, tower, sink)
    }
}

/// Gives each solver a stack frame of its own. In a shared one, each would pay for the largest.
#[inline(never)]
fn solve_apart<S: Sink>(solver: &impl Solver, tower: Tower, sink: &mut S) -> ControlFlow<S::Stop> {
    solver.solve_in_bulk(tower, sink)
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that no built-in solver has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no solver has that name: choose from {}", Algorithm::ALL.map(|a| a.name()).join(", "))]
pub struct UnknownSolver;

impl FromStr for Algorithm {
    type Err = UnknownSolver;

    fn from_str(name: &str) -> Result<Self, UnknownSolver> {
        let named = |solver: &Self| solver.name().eq_ignore_ascii_case(name.trim());
        Self::ALL.into_iter().find(named).ok_or(UnknownSolver)
    }
}
