//! Which way a move goes, by the words around its two pegs.

use regex::regex;

use super::text::words_of;
use super::words::{Cue, JOINING, TURNING, UNDIRECTED, cue_before, is_in};

/// Which of two pegs in a sentence the disk leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// The first.
    Forwards,
    /// The second.
    Backwards,
    /// The words do not say.
    Unclear,
}

impl Direction {
    /// `before` is the text that leads up to the first peg, and `between` leads on to the second.
    /// Only the nearest word counts, so the "to" of "the disk to move, from" does not.
    pub fn of(before: &str, between: &str) -> Self {
        let nearest =
            |text: &str| words_of(text.as_bytes()).filter_map(|it| cue_before(&it)).last();
        let may_turn = [before, between].iter().any(|text| says(text, TURNING));
        match (nearest(before), nearest(between)) {
            _ if has_none(before, between) => Self::Unclear,
            _ if regex!("<-|←").is_match(between) => Self::Backwards,
            (Some(Cue::To), Some(Cue::From)) if says(before, "to") && says(between, "from") => {
                Self::Backwards
            }
            (_, Some(Cue::From)) => Self::Unclear,
            (Some(Cue::From), _) => Self::Forwards,
            _ if may_turn => Self::Unclear,
            (Some(Cue::To), None) if !regex!("[>→]").is_match(between) => Self::Unclear,
            _ => Self::Forwards,
        }
    }
}

/// Whether two pegs are only named as a pair: `between A and C`, or `A <-> C`.
pub fn has_none(before: &str, between: &str) -> bool {
    let has_cue =
        |text: &str, cue| words_of(text.as_bytes()).any(|it| cue_before(&it) == Some(cue));
    let is_a_pair = says(before, UNDIRECTED) || says(between, JOINING) || between.contains('&');
    let is_directed =
        has_cue(before, Cue::From) || has_cue(between, Cue::To) || between.contains('>');
    regex!("<[-=]*>|[↔⇄⇆⇔⟷]").is_match(between) || is_a_pair && !is_directed
}

fn says(text: &str, list: &str) -> bool {
    words_of(text.as_bytes()).any(|word| is_in(list, &word))
}
