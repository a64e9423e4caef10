//! The limits that keep the reader's time and memory small.

/// The bytes from which the form is learnt.
pub const SAMPLE: usize = 64 << 10;

/// The bytes within which a first `moves = [...]` must begin, for the input to be read as an
/// answer in prose.
pub const PROSE: usize = 4 << 20;

/// The most bytes of a line that are looked at in one piece. A longer line must hold many moves.
pub const LINE: usize = 32 << 10;

/// The most bytes in one word or number, or in one item of a list.
pub const TOKEN: usize = 1 << 10;

/// The most brackets open at once.
pub const NESTING: usize = 16;

/// The most bytes in a row that hold no move.
pub const SILENCE: usize = 16 << 20;

/// The most lists in an answer in prose.
pub const LISTS: usize = 10_000;

/// The most items of a list that are passed over once it has gone wrong, in search of a later one.
pub const LEFT_OVER: usize = 1 << 24;
