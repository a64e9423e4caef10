//! Positions in plain text: drawn, or as lists of disks.

use std::io::{self, Write};
use std::ops::ControlFlow::{Break, Continue};

use hanoi_core::{Move, Peg, Plan, Position, Solver, Window};
use unicode_width::UnicodeWidthStr;

use crate::{Format, Names, Spelling};

/// Up to this many disks are drawn to scale. More would not fit across a terminal.
const TO_SCALE: usize = 12;

/// Draws a position.
///
/// ```
/// use hanoi_notation::{Names, board, parse_position};
///
/// let board = board(&parse_position("3,1/2/")?, &Names::default());
/// assert_eq!(board.lines().collect::<Vec<_>>(), [
///     "   |        |        |",
///     "  =1=       |        |",
///     "===3===   ==2==      |",
///     "-------  -------  -------",
///     "   1        2        3",
/// ]);
/// # Ok::<(), hanoi_notation::Error>(())
/// ```
pub fn board(position: &Position, names: &Names) -> String {
    let (disks, stacks) = (position.disks(), position.stacks());
    let draw = |disk: usize| match disks {
        ..=TO_SCALE => format!("{disk:=^width$}", width = 2 * disk + 1),
        _ => format!("[{disk:>width$}]", width = disks.to_string().len()),
    };
    let height = match disks {
        ..=TO_SCALE => disks.max(1),
        _ => stacks.iter().map(Vec::len).max().unwrap_or(0),
    };
    let names: Vec<_> = Peg::all().take(position.pegs()).map(|peg| names.of(peg)).collect();
    let width = names.iter().map(|name| name.width()).fold(draw(disks).len(), usize::max);

    let level = |level| {
        let cell = |stack: &Vec<_>| stack.get(level).copied().map_or("|".into(), draw);
        stacks.iter().map(cell).collect()
    };
    let base = vec!["-".repeat(width); stacks.len()];
    (0..height).rev().map(level).chain([base, names]).map(|cells| row(&cells, width)).collect()
}

fn row(cells: &[String], width: usize) -> String {
    let centred = |cell: &String| {
        let room = width - cell.width();
        format!("{}{cell}{}", " ".repeat(room / 2), " ".repeat(room.div_ceil(2)))
    };
    cells.iter().map(centred).collect::<Vec<_>>().join("  ").trim_end().to_owned() + "\n"
}

/// Draws the position at the start of a window, and after each of its moves.
///
/// # Errors
/// If `out` fails.
pub fn write_boards(
    solver: &impl Solver,
    plan: &(impl Plan + ?Sized),
    window: Window,
    start: &Position,
    names: &Names,
    out: &mut dyn Write,
) -> io::Result<()> {
    let window = window.within(plan.length());
    let (mut position, mut step) = (start.after(plan, window.skip), window.skip);
    match step {
        0 => write!(out, "Start\n{}", board(&position, names))?,
        _ => write!(out, "After step {step}\n{}", board(&position, names))?,
    }
    let spelling = Spelling::new(&Format::Text, names);
    let mut draw = |next: Move| {
        position.put(next.disk().into(), next.to());
        step += 1;
        write!(out, "\nStep {step}: {}{}", spelling.spell(step, next), board(&position, names))
            .map_or_else(Break, Continue)
    };
    plan.carry_out(window, solver, &mut draw).break_value().map_or(Ok(()), Err)
}

/// Writes the position at the start of a window and after each of its moves, one to a line:
/// `[3, 2] [] [1]`.
///
/// # Errors
/// If `out` fails.
pub fn write_positions(
    solver: &impl Solver,
    plan: &(impl Plan + ?Sized),
    window: Window,
    start: &Position,
    out: &mut dyn Write,
) -> io::Result<()> {
    let window = window.within(plan.length());
    let mut stacks = start.after(plan, window.skip).stacks();
    let mut write = |stacks: &[Vec<usize>]| {
        let (last, others) = stacks.split_last().expect("there are three pegs or more");
        others.iter().try_for_each(|stack| write!(out, "{stack:?} "))?;
        writeln!(out, "{last:?}")
    };
    write(&stacks)?;
    let mut visit = |next: Move| {
        stacks[next.from().index()].pop();
        stacks[next.to().index()].push(next.disk().into());
        write(&stacks).map_or_else(Break, Continue)
    };
    plan.carry_out(window, solver, &mut visit).break_value().map_or(Ok(()), Err)
}
