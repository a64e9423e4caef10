//! Bytes into lines, in bounded memory.

mod comment;
mod input;
mod lines;
mod list;

pub use input::Input;
pub use lines::Lines;
pub use list::List;

use crate::Unreadable;

/// A line, an item of a list, or a piece of a very long line.
pub struct Line<'a> {
    pub number: u64,
    pub bytes: &'a [u8],
    pub ending: &'a [u8],
    /// Whether the line ends here.
    pub is_whole: bool,
}

/// Where lines come from.
pub trait Source {
    /// Whether every line has to be a move.
    const HOLDS_ONLY_MOVES: bool;

    /// The first lines, with their numbers. They will be given again.
    fn sample(&mut self) -> Vec<(u64, String)>;

    /// The next line.
    fn next_line(&mut self) -> Result<Option<Line<'_>>, Unreadable>;

    /// The text that is at hand but not yet read, and the number of its first line.
    fn ahead(&self) -> (&[u8], u64) {
        (&[], 0)
    }

    /// Passes over whole lines of that text.
    fn skip(&mut self, _bytes: usize, _lines: u64) {}

    /// Has the last so many bytes of a piece given again, at the start of the next piece.
    fn give_back(&mut self, _bytes: usize) {}
}
