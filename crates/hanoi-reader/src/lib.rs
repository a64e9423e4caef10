//! Reads the moves that any program prints.
//!
//! There is no list of known sentences. The reader takes the first lines as a sample, sets lines
//! of one shape above each other, and asks what each column holds: two pegs that differ, a disk,
//! a rising step, or something constant. That gives the *form* of the input, by which the rest is
//! read as it streams past. The reader does not know the rules of the game, so it cannot prefer a
//! reading for making the moves legal.
//!
//! ```
//! use hanoi_core::Peg;
//! use hanoi_reader::{Claim, Input, Setting, read};
//!
//! let text = "Two rings? Ring 0: post 0 => post 1\nRing 1: post 0 => post 2\nRing 0: post 1 => post 2";
//! let outcome = read(Input::new(text.as_bytes()), &Setting::new(3, 2, Peg::A, Peg::C), Vec::new);
//! assert_eq!(outcome.listener[1], Claim { line: 2, disk: Some(2), from: 1, to: 3 });
//! assert_eq!(outcome.reading, "disk from 0, from, to; pegs 0 1 2");
//! ```
//!
//! | Folder | Job |
//! | --- | --- |
//! | `source` | Bytes into lines, or into the items of a `moves = [...]` list |
//! | `text` | A line into tokens, and the few words that carry meaning |
//! | `form` | A sample into a form, and a line into moves by that form |

mod claim;
mod error;
mod form;
pub mod limits;
mod memory;
mod setting;
mod source;
mod stream;
mod text;

pub use claim::{Claim, Listener};
pub use error::Unreadable;
pub use form::{Pattern, PatternError};
pub use setting::Setting;
pub use source::Input;
pub use stream::{Outcome, read};

/// A fixed expression, compiled on its first use by the `Regex` that is in scope.
macro_rules! lazy_regex {
    ($pattern:expr) => {
        std::sync::LazyLock::new(|| Regex::new($pattern).expect("the expression is well formed"))
    };
}
use lazy_regex;
