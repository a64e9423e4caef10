//! The tests of the kit itself, and the cross-checks between solvers.

mod cross_checks;
mod formulas;
mod messages;
mod mistakes;
