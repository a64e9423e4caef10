//! The properties that every solver must have, and solvers that lack them.
//!
//! One line in a test file gives a solver the whole suite:
//!
//! ```
//! hanoi_testkit::test_solver!(gray, hanoi_solvers::gray::Gray);
//! ```
//!
//! A solver that fails is shown the smallest tower that it gets wrong, the first wrong step, and
//! the board at that step:
//!
//! ```
//! use hanoi_testkit::{mistakes::Mistake, properties};
//!
//! let failure = properties::solves_small_towers(&Mistake::SwappedArguments).unwrap_err();
//! assert_eq!((failure.tower.disks(), failure.step), (2, 3));
//! ```

mod failure;
pub mod judge;
pub mod mistakes;
pub mod properties;
pub mod strategies;

pub use failure::Failure;

/// Declares a module of tests that holds a solver to every one of the [`properties`].
#[macro_export]
macro_rules! test_solver {
    ($module:ident, $solver:expr) => {
        $crate::test_solver!($module, $solver;
            solves_small_towers,
            solves_towers_on_any_pegs,
            starts_tall_towers,
            enters_at_any_step,
            stops_when_told,
            is_the_same_in_bulk,
            is_the_same_in_parallel,
            ignores_the_names_of_pegs,
            runs_backwards
        );
    };
    ($module:ident, $solver:expr; $($property:ident),+) => {
        #[cfg(test)]
        mod $module {
            #[allow(unused_imports, reason = "the solver may be named by a full path")]
            use super::*;
            $(
                #[test]
                fn $property() -> Result<(), $crate::Failure> {
                    $crate::properties::$property(&$solver)
                }
            )+
        }
    };
}
