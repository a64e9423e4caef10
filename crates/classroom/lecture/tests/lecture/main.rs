//! The tests of the traces and the figures.

mod figures;
mod traces;
