//! Writing moves as fast as a pipe can take them.
//!
//! Each distinct line is formatted once, and then copied. A [`Spelling`] keeps the line of each
//! move, and a [`TextBuffer`] keeps the text of each tile.
//!
//! The writer is a `dyn Write`. Otherwise every solver would be compiled again for each writer.

mod buffer;
mod counter;
mod snippet;
mod spelling;
mod tile;

use std::io::{self, Write};
use std::ops::ControlFlow::{self, Break, Continue};

use buffer::TextBuffer;
use hanoi_core::{Plan, Solver, Window};
use hanoi_solvers::parallel;
pub use spelling::Spelling;

/// About how much text a thread prepares at a time.
const SHARE_BYTES: usize = 256 << 10;

/// Writes the moves in a window, one to a line. `out` needs no buffer of its own.
///
/// # Errors
///
/// The first error of `out`.
pub fn write_moves(
    solver: &impl Solver,
    plan: &(impl Plan + ?Sized),
    window: Window,
    spelling: &Spelling,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut buffer = TextBuffer::new(spelling, |text: &mut Vec<u8>| {
        let written = out.write_all(text);
        text.clear();
        written.map_or_else(Break, Continue)
    });
    buffer.start_after(window.skip);
    let stopped = plan.carry_out(window, solver, &mut buffer).break_value();
    stopped.or_else(|| buffer.spill().break_value()).map_or(Ok(()), Err)
}

/// As [`write_moves`], with the text prepared by the threads of the current rayon pool.
///
/// # Errors
///
/// The first error of `out`.
pub fn write_moves_in_parallel(
    solver: &(impl Solver + Sync),
    plan: &(impl Plan + Sync + ?Sized),
    window: Window,
    spelling: &Spelling,
    out: &mut dyn Write,
) -> io::Result<()> {
    let window = window.within(plan.length());
    let lines = SHARE_BYTES / spelling.longest_line(window.skip + window.take);
    let keep = |_: &mut Vec<u8>| ControlFlow::<()>::Continue(());
    parallel::in_order(
        window.parts(lines.max(1).ilog2() as u8),
        || TextBuffer::new(spelling, keep),
        |buffer, part| {
            buffer.start_after(part.skip);
            let _ = plan.carry_out(part, solver, buffer);
        },
        |buffer| out.write_all(buffer.text()),
    )
}
