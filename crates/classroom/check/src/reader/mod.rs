//! Finds the moves in whatever a program prints, or refuses.
//!
//! 1. The first 64 KiB are the *sample*. Its lines are cut into tokens ([`token`]), and grouped by
//!    their wording ([`wording`]).
//! 2. The columns of each wording get their roles ([`columns`], [`labels`]), and a few rules say which
//!    wordings are moves ([`choose`]). That gives the usual *reading*, and its *rivals*.
//! 3. A reading is compiled to patterns ([`pattern`]), which alone read moves ([`reading`]).
//! 4. If a rival would overturn the verdict, there is none ([`rivals`]). Otherwise the usual reading
//!    goes through the whole input ([`stream`]).
//!
//! A list in brackets is first taken apart ([`list`]). A text without moves may be a sequence of
//! positions ([`positions`]). Where the program's [`style`] is known already, steps 1 and 2 are left out.

mod choose;
mod columns;
mod direction;
mod drafts;
mod error;
mod form;
mod input;
mod labels;
mod likeness;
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
mod table;
mod text;
mod token;
mod wording;
mod words;

pub use direction::Direction;
pub use drafts::read;
pub use input::Input;
pub use pattern::{Pattern, PatternError};
pub use setting::Setting;
pub use stream::Outcome;
pub use style::Style;
