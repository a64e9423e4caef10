//! Finds the moves in whatever a program prints, or refuses.
//!
//! 1. The first 64 KiB are the *sample*. Its lines are cut into tokens ([`token`]), and grouped by
//!    their wording ([`wording`]).
//! 2. The columns of each wording get their roles ([`columns`], [`pegs`]), and a few rules say which
//!    wordings are moves ([`choose`]). That gives the usual *reading*, and its *rivals*.
//! 3. A reading is compiled to patterns ([`pattern`]), which alone read moves ([`reading`]).
//! 4. If a rival would overturn the verdict, there is none ([`rivals`]). Otherwise the usual reading
//!    goes through the whole input ([`stream`]).
//!
//! A list in brackets is first taken apart ([`list`]). A text without moves may be a sequence of
//! positions ([`positions`]). Where the program's [`style`] is known already, steps 1 and 2 are left out.

mod choose;
mod columns;
mod drafts;
mod error;
mod input;
mod list;
mod lookalikes;
mod pattern;
mod pegs;
mod positions;
mod reading;
mod rivals;
mod sample;
mod setting;
mod stream;
mod style;
mod token;
mod wording;
mod words;

pub use error::Unreadable;
pub use input::Input;
pub use pattern::{Pattern, PatternError};
pub use setting::Setting;
pub use style::Style;

use crate::replay::{ParsedMove, Replay};
use sample::Sample;
use stream::read_lines;

/// The moves of one input, replayed.
pub struct Outcome<'a> {
    pub replay: Replay<'a>,
    /// How they were read, in words.
    pub reading: String,
    pub style: Option<Style>,
    /// Whether the input was read to its end.
    pub is_complete: Result<bool, Unreadable>,
}

impl<'a> Outcome<'a> {
    fn new(fresh: &Replay<'a>) -> Self {
        let reading = "nothing read".to_owned();
        Self { replay: fresh.clone(), reading, style: None, is_complete: Ok(true) }
    }
}

/// Reads an input, and makes its moves on a copy of a replay that has none yet.
pub fn read<'a>(mut input: Input, setting: &Setting, fresh: &Replay<'a>) -> Outcome<'a> {
    match drafts::read_last_list(&mut input, setting, fresh) {
        Ok(list) => list.unwrap_or_else(|| read_lines(&mut input, setting, fresh)),
        Err(cause) => Outcome { is_complete: Err(cause), ..Outcome::new(fresh) },
    }
}
