//! A solution as text, made by one of the built-in solvers. This needs the feature `text`.
//!
//! The functions of `hanoi-notation` are generic, so they are compiled in the crate that calls them.
//! These are not. So they are fast even if their caller is not optimised, as the command is not.

use std::io::{self, BufWriter, Write};

use hanoi_core::{Position, Window};
use hanoi_notation::{self as notation, Names, Spelling};
use hanoi_solvers::{Algorithm, AnySolver};

use crate::Solution;

/// The part of a solution that is to be written.
#[derive(Clone, Copy)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Listing<'a> {
    pub solution: &'a Solution,
    pub solver: Algorithm,
    pub window: Window,
}

#[allow(clippy::missing_errors_doc, reason = "each returns the first error of `out`")]
impl Listing<'_> {
    /// Writes a line for each move.
    pub fn write_moves(self, spelling: &Spelling, out: &mut dyn Write) -> io::Result<()> {
        notation::write_moves(&self.solver, self.solution, self.window, spelling, out)
    }

    /// The same, on the threads of the current rayon pool.
    pub fn write_moves_in_parallel(
        self,
        spelling: &Spelling,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        notation::write_moves_in_parallel(&self.solver, self.solution, self.window, spelling, out)
    }

    /// Draws the board after each move.
    pub fn write_boards(
        self,
        start: &Position,
        names: &Names,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let mut out = BufWriter::new(out);
        notation::write_boards(
            &self.any_solver(),
            self.solution,
            self.window,
            start,
            names,
            &mut out,
        )?;
        out.flush()
    }

    /// Writes the position after each move.
    pub fn write_positions(self, start: &Position, out: &mut dyn Write) -> io::Result<()> {
        let mut out = BufWriter::new(out);
        notation::write_positions(&self.any_solver(), self.solution, self.window, start, &mut out)?;
        out.flush()
    }

    /// Positions take so long to write that an indirect call for each move does not show.
    fn any_solver(self) -> AnySolver {
        AnySolver::new(self.solver)
    }
}
