//! The properties that every solver must have, and solvers that lack them.
//!
//! One line in a test file gives a solver the whole suite:
//!
//! ```
//! hanoi_testkit::test_solver!(gray, hanoi_solvers::gray::Gray);
//! ```
//!
//! A solver that fails gets one message: the smallest tower that it gets wrong, the first wrong
//! step, the board at that step, and the bug if it is a known one.
//!
//! ```
//! use hanoi_mistakes::Diagnosis;
//! use hanoi_testkit::{mistakes::Mistake, properties};
//!
//! let failure = properties::all(&Mistake::SwappedArguments).unwrap_err();
//! assert_eq!((failure.tower.disks(), failure.step), (2, 3));
//! assert_eq!(failure.diagnoses, [Diagnosis::SwappedArguments]);
//! ```

mod diagnose;
mod failure;
pub mod isolation;
mod judge;
pub mod mistakes;
pub mod properties;
mod run;
pub mod strategies;

pub use failure::Failure;
#[doc(hidden)]
pub use hanoi_solvers;
pub use run::{Run, Visit, record};

/// Declares a module with one test, which holds a solver to [`properties::all`].
#[macro_export]
macro_rules! test_solver {
    ($module:ident, $solver:expr) => {
        $crate::isolated_test!($module::has_every_property, $crate::properties::all(&$solver));
    };
}

/// Declares a module with one test, which holds a solver to [`properties::starts_tall_towers`].
/// It is only for a solver that hands over its first moves before it has made them all.
#[macro_export]
macro_rules! test_tall_towers {
    ($module:ident, $solver:expr) => {
        $crate::isolated_test!(
            $module::starts_tall_towers,
            $crate::properties::starts_tall_towers(&$solver)
        );
    };
}

/// Declares a module with one test, which holds a function from a step to a move to
/// [`properties::finds_the_move_at_any_step`].
#[macro_export]
macro_rules! test_move_at {
    ($module:ident, $move_at:expr) => {
        $crate::isolated_test!(
            $module::finds_the_move_at_any_step,
            $crate::properties::finds_the_move_at_any_step($move_at)
        );
    };
}

/// Declares the tests of a crate in `crates/algorithms`: one for each solver, and one that fails if
/// these are not the solvers of its family in the one list.
#[macro_export]
macro_rules! test_algorithm {
    ($family:ident: $($module:ident = $solver:expr),+ $(,)?) => {
        $($crate::isolated_test!(
            $module::has_every_property,
            $crate::properties::all_and_tall_towers(&$solver)
        );)+

        #[test]
        fn these_are_the_solvers_in_the_list() {
            use $crate::hanoi_solvers::{Family, Solver};

            let listed = Vec::from_iter(Family::$family.solvers().map(|solver| solver.name()));
            assert_eq!(listed, [$($solver.name()),+], "see hanoi-solvers/src/list.rs");
            // A failed test is known by its module, so that must have the solver's name.
            $(assert_eq!(stringify!($module), $solver.name().replace([':', '-'], "_"));)+
        }
    };
}

/// Declares a module with one test, which runs in a process of its own.
#[doc(hidden)]
#[macro_export]
macro_rules! isolated_test {
    ($module:ident::$test:ident, $check:expr) => {
        #[cfg(test)]
        mod $module {
            #[allow(unused_imports, reason = "the solver may be named by a full path")]
            use super::*;

            #[test]
            fn $test() -> ::std::result::Result<(), $crate::isolation::Message> {
                $crate::isolation::isolated(
                    concat!(module_path!(), "::", stringify!($test)),
                    || $check,
                )
            }
        }
    };
}
