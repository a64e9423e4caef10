//! Grades a list of moves, and says what went wrong. This is `hanoi check`.
//!
//! The reader finds the moves. They are replayed under the rules, and the verdict comes from
//! where they end and how many they are. No reference solution has a say in it, since a puzzle may
//! have many shortest solutions.
//!
//! ```
//! use hanoi_check::{Checker, Input, Verdict};
//! use hanoi_core::{Peg, Rules};
//! use hanoi_variants::Puzzle;
//!
//! let checker = Checker::new(Puzzle::new(Rules::classic(3)?, 2, Peg::A, Peg::C)?, &|_, _| {})?;
//! let report = checker.check("mine", Input::new("A -> C\nA -> C\n".as_bytes()));
//! assert_eq!((report.verdict, report.bad_move), (Verdict::Illegal, Some(2)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checker;
mod class;
mod diagnosis;
mod explain;
mod oracle;
mod reader;
mod replay;
mod report;
mod second;
mod series;

pub use checker::Checker;
pub use class::is_own_output;
pub use hanoi_mistakes::Diagnosis;
pub use reader::{Direction, Input, Pattern, PatternError};
pub use report::{Report, Verdict, csv, json_lines, table};
pub use series::{Series, check_series};
