//! Writing moves as fast as a pipe can take them.
//!
//! Nothing is formatted twice. A [`Spelling`] keeps the line of each different move, and a
//! [`Page`] keeps the text of each tile, so that writing is copying.

mod counter;
mod page;
mod snippet;
mod spelling;
mod tile;

use std::io::{self, Write};
use std::ops::ControlFlow::{self, Break, Continue};

use hanoi_core::{Plan, Solver, Window};
use hanoi_solvers::parallel;
use page::Page;
pub use spelling::Spelling;

/// About how much text a thread prepares at a time.
const SHARE_BYTES: usize = 256 << 10;

/// Writes the moves in a window, one to a line. `out` needs no buffer of its own.
pub fn write_moves(
    solver: &impl Solver,
    plan: &(impl Plan + ?Sized),
    window: Window,
    spelling: &Spelling,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut page = Page::new(spelling, |text: &mut Vec<u8>| {
        let written = out.write_all(text);
        text.clear();
        written.map_or_else(Break, Continue)
    });
    page.start_after(window.skip);
    let stopped = plan.carry_out(window, solver, &mut page).break_value();
    stopped.or_else(|| page.spill().break_value()).map_or(Ok(()), Err)
}

/// As [`write_moves`], with the text prepared by the threads of the current rayon pool.
pub fn write_moves_in_parallel(
    solver: &(impl Solver + Sync),
    plan: &(impl Plan + Sync + ?Sized),
    window: Window,
    spelling: &Spelling,
    out: &mut impl Write,
) -> io::Result<()> {
    let window = window.within(plan.length());
    let lines = SHARE_BYTES / spelling.longest_line(window.skip + window.take);
    let keep = |_: &mut Vec<u8>| ControlFlow::<()>::Continue(());
    parallel::in_order(
        window.parts(lines.max(1).ilog2() as u8),
        || Page::new(spelling, keep),
        |page, part| {
            page.start_after(part.skip);
            let _ = plan.carry_out(part, solver, page);
        },
        |page| out.write_all(page.text()),
    )
}
