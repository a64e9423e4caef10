//! Boards in rows, each under its caption.

use hanoi_core::{Move, Plan, Position, Window};
use hanoi_notation::Names;
use hanoi_notation::human::counted;
use hanoi_solvers::fill;
use hanoi_solvers::recursive::Recursive;

use super::board::{Board, label_room};
use super::canvas::{Canvas, INK, Point};
use super::labels::Labels;
use super::text::{self, LINE};
use super::width::per_row;
use super::{Error, Kind, Width};

/// The most moves in a strip.
pub const LIMIT: u128 = 31;

/// The room between two boards.
pub const GAP: f64 = 32.0;
/// The most that a caption takes across, apart from its two labels.
const CAPTION_WORDS: f64 = 220.0;

/// Draws the position at the start of a window and after each of its moves, with the disk that
/// has just moved marked.
///
/// # Errors
///
/// If the number of disks cannot be [drawn legibly](Kind::admit), or there are too many moves for
/// one strip.
pub fn steps(
    plan: &(impl Plan + ?Sized),
    window: Window,
    start: &Position,
    names: &Names,
    width: Width,
) -> Result<String, Error> {
    Kind::Steps.admit(start.disks())?;
    let Window { skip, take } = window.within(plan.length());
    if take > LIMIT {
        return Err(Error::LongStrip(take));
    }
    let mut moves = vec![Move::BLANK; take as usize];
    fill(&Recursive, plan, skip, &mut moves);

    let room = width.room();
    let labels = labels(names, start.pegs(), room);
    let mut captions = vec![if skip == 0 { "start".into() } else { format!("after step {skip}") }];
    for (step, made) in (skip + 1..).zip(&moves) {
        let arrow = labels.arrow(made.from(), made.to());
        captions.push(format!("{step}. disk {}, {arrow}", made.disk()));
    }

    // As many columns as there is room for with slim disks, which then grow to fill them.
    let slim = Board::new(start, &labels, room, 10.0).size().0.max(text::widest(&captions));
    let columns = per_row(captions.len(), ((room + GAP) / (slim + GAP)).min(4.0));
    let board = Board::new(start, &labels, (room + GAP) / columns as f64 - GAP, 18.0);

    let mut canvas = Canvas::default();
    let (boards, size) = lay_out(&mut canvas, &captions, board, columns, 6.0);
    for (index, board) in boards.iter().enumerate() {
        let moved = moves[..index].last().map(|made| (made.disk().into(), made.from()));
        board.draw(&mut canvas, &start.after(plan, skip + index as u128), moved);
    }
    let title = format!("{} from {}", counted(take, "move"), start.after(plan, skip));
    Ok(canvas.finish(&title, size, labels.key.as_slice(), width))
}

/// Labels that fit both under their pegs and, two at a time, in a caption.
pub fn labels(names: &Names, pegs: usize, room: f64) -> Labels {
    Labels::fitting(names, pegs, label_room(pegs, room).min((room - CAPTION_WORDS) / 2.0))
}

/// Writes the captions in rows, with `headroom` between each and its board. Returns the boards,
/// still to be drawn, and the size of the whole.
pub fn lay_out<'a>(
    canvas: &mut Canvas,
    captions: &[String],
    board: Board<'a>,
    columns: usize,
    headroom: f64,
) -> (Vec<Board<'a>>, Point) {
    let width = board.size().0.max(text::widest(captions));
    let (across, down) = (width + GAP, LINE + headroom + board.size().1 + GAP / 2.0);
    let mut boards = Vec::new();
    for (index, caption) in captions.iter().enumerate() {
        let (x, y) = ((index % columns) as f64 * across, (index / columns) as f64 * down);
        canvas.text(caption, (x + width / 2.0, y + LINE / 2.0), INK);
        boards.push(board.at((x + (width - board.size().0) / 2.0, y + LINE + headroom)));
    }
    let rows = captions.len().div_ceil(columns);
    (boards, (columns as f64 * across - GAP, rows as f64 * down - GAP / 2.0))
}
