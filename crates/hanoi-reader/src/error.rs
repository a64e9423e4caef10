use hanoi_notation::human::grouped;

use crate::limits;

/// Why the moves could not be read with confidence. Each message names the cause, and the flag
/// that settles it where there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages are the documentation")]
pub enum Unreadable {
    #[error("the input could not be read: {0}")]
    Io(String),

    #[error("this is binary data, or UTF-16 without a byte-order mark: save it as plain text")]
    Binary,

    #[error("line {0} has a word or number of more than {limit} bytes", limit = limits::TOKEN)]
    LongToken(u64),

    #[error("line {0} goes on for over {limit} KiB with no end of a move", limit = limits::LINE >> 10)]
    LongLine(u64),

    #[error("line {0} has brackets nested more than {limit} deep", limit = limits::NESTING)]
    DeepNesting(u64),

    #[error("more than {} MiB of text go by without a move", limits::SILENCE >> 20)]
    Silence,

    #[error("there are more than {} lists of moves", limits::LISTS)]
    ManyLists,

    #[error("no moves were found{0}; a move names two pegs, and --pattern or --names can say how")]
    NoMoves(String),

    #[error("no line fits --pattern{0}; if the pegs have names of their own, add --names")]
    NoMatch(String),

    #[error(
        "these are snapshots of the board, not a list of moves: print only the two pegs of each \
         move, or pick the moves out with --pattern"
    )]
    Snapshots,

    #[error("the pegs are called {0}: give their order from left to right with --names")]
    UnknownNames(String),

    #[error(
        "words such as left, source and spare do not tell these pegs apart: give their names from \
         left to right with --names"
    )]
    UnclearNames,

    #[error(
        "it is unclear which numbers in \"{1}\" on line {0} are the pegs: say so with --pattern, \
         as in '{{from}} {{to}} {{disk}}'"
    )]
    UnclearColumns(u64, String),

    #[error(
        "line {0}, \"{1}\", looks like a broken move: mend it, or describe the moves with --pattern"
    )]
    Broken(u64, String),

    #[error(
        "line {0}, \"{1}\", could be a move or only a remark: remove it, or describe the moves \
         with --pattern"
    )]
    Unclear(u64, String),

    #[error("the list of moves that begins on line {0} is never closed")]
    Unclosed(u64),

    #[error(
        "the list that begins on line {0} goes wrong, and is still open {limit} items later",
        limit = grouped(limits::LEFT_OVER)
    )]
    Endless(u64),

    #[error("the list on line {0} is joined to another with +: write the moves as one list")]
    JoinedLists(u64),

    #[error("the last list, on line {0}, is empty, but an earlier one is not: remove one of them")]
    EmptyLastList(u64),

    #[error("a second list begins on line {0}: keep one, or write the last as moves = [...]")]
    SecondList(u64),
}

impl Unreadable {
    /// The line that is to blame, if one is.
    pub fn line(&self) -> Option<u64> {
        match *self {
            Self::LongToken(line)
            | Self::LongLine(line)
            | Self::DeepNesting(line)
            | Self::UnclearColumns(line, _)
            | Self::Broken(line, _)
            | Self::Unclear(line, _)
            | Self::Unclosed(line)
            | Self::Endless(line)
            | Self::JoinedLists(line)
            | Self::EmptyLastList(line)
            | Self::SecondList(line) => Some(line),
            _ => None,
        }
    }
}

/// The start of a text, fit to be shown in a message.
pub fn quote(text: &str) -> String {
    let text = text.trim();
    let start: String = text.chars().take(60).collect();
    hanoi_notation::safe::for_terminal(&start) + if start.len() < text.len() { "…" } else { "" }
}
