//! What the [list of solvers](crate::list) turns into.

use std::fmt;
use std::ops::ControlFlow;
use std::str::FromStr;

use hanoi_core::{Sink, Solver, Tower};

use crate::{Algorithm, Form};

/// Declares `Algorithm`, with a `match` for each method that passes the call to the chosen solver.
macro_rules! solvers {
    ($($(#[$attribute:meta])* $variant:ident = $solver:path, $family:expr, $form:expr, $idea:literal;)+) => {
        use std::ops::ControlFlow;

        use hanoi_core::{Move, Sink, Solver, Tower};

        /// One of the built-in solvers, chosen at run time. The choice is made once per tower, not
        /// once per move.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Algorithm {
            $(#[doc = concat!($idea, ": [`", stringify!($solver), "`].")] $(#[$attribute])* $variant,)+
        }

        impl Algorithm {
            /// Every built-in solver, each algorithm followed by its rungs.
            pub const ALL: [Self; [$($idea),+].len()] = [$(Self::$variant),+];

            /// The algorithm of which this solver is a version.
            pub fn family(self) -> $crate::Family {
                match self {
                    $(Self::$variant => $family,)+
                }
            }

            /// Which version it is.
            pub fn form(self) -> $crate::Form {
                match self {
                    $(Self::$variant => $form,)+
                }
            }

            /// The solver's idea, in one line.
            pub fn description(self) -> &'static str {
                match self {
                    $(Self::$variant => $idea,)+
                }
            }
        }

        impl Solver for Algorithm {
            fn name(&self) -> &'static str {
                match self {
                    $(Self::$variant => $solver.name(),)+
                }
            }

            fn solve<B>(
                &self,
                tower: Tower,
                visit: impl FnMut(Move) -> ControlFlow<B>,
            ) -> ControlFlow<B> {
                match self {
                    $(Self::$variant => $solver.solve(tower, visit),)+
                }
            }

            fn for_each(&self, tower: Tower, visit: impl FnMut(Move)) {
                match self {
                    $(Self::$variant => $solver.for_each(tower, visit),)+
                }
            }

            fn solve_in_bulk<S: Sink>(&self, tower: Tower, sink: &mut S) -> ControlFlow<S::Stop> {
                match self {
                    $(Self::$variant => $crate::algorithm::solve_apart(&$solver, tower, sink),)+
                }
            }
        }
    };
}
pub(crate) use solvers;

/// Gives each solver a stack frame of its own. A shared one would be as large as any of them needs.
#[inline(never)]
pub fn solve_apart<S: Sink>(
    solver: &impl Solver,
    tower: Tower,
    sink: &mut S,
) -> ControlFlow<S::Stop> {
    solver.solve_in_bulk(tower, sink)
}

impl Algorithm {
    /// One solver for each algorithm: the plain forms, and `tiled`.
    pub fn untuned() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter().filter(|solver| solver.form() == Form::Untuned)
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that no built-in solver has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no solver has that name: choose from {}", all_names())]
pub struct UnknownSolver;

/// Joining a fixed array of all the names would be shorter, but takes the optimiser two minutes.
fn all_names() -> String {
    Vec::from_iter(Algorithm::ALL.iter().map(Algorithm::to_string)).join(", ")
}

impl FromStr for Algorithm {
    type Err = UnknownSolver;

    fn from_str(name: &str) -> Result<Self, UnknownSolver> {
        let named = |solver: &Self| solver.name().eq_ignore_ascii_case(name.trim());
        Self::ALL.into_iter().find(named).ok_or(UnknownSolver)
    }
}
