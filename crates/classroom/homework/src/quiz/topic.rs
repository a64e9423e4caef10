//! The one list of topics.

use std::str::FromStr;

use super::{Dice, Error, Question, Result, WITHIN_LIMITS};
use super::{alternating, bug, classic, gray, recurrence, stack, variants};

/// A kind of question.
#[derive(Clone, Copy, Debug)]
pub struct Topic {
    /// What `--topics` and a key call it.
    pub name: &'static str,
    /// What it asks for, in a line.
    pub summary: &'static str,
    pub(crate) form: Form,
    ask: fn(&mut Dice) -> Result<Question>,
}

/// The shape of an answer.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Form {
    Number,
    NumberOrNo,
    Bits,
    Position,
    Moves,
    Stack,
    Recurrence,
}

impl Topic {
    /// Every topic, in the order of the course.
    #[rustfmt::skip]
    pub const ALL: [Self; 12] = [
        Self::new("illegal", Form::Number, classic::ask_illegal, "The first illegal move in a list"),
        Self::new("bug", Form::Number, bug::ask, "Which bug in the recursion made these moves"),
        Self::new("recurrence", Form::Recurrence, recurrence::ask, "The next line in unrolling a recurrence"),
        Self::new("stack", Form::Stack, stack::ask, "The explicit stack after step k"),
        Self::new("alternating", Form::Moves, alternating::ask, "The next moves by the alternating rule"),
        Self::new("gray", Form::Bits, gray::ask, "A word of the Gray code"),
        Self::new("move", Form::Moves, classic::ask_move, "The move at step k"),
        Self::new("position", Form::Position, classic::ask_position, "The position after k moves"),
        Self::new("step", Form::NumberOrNo, classic::ask_step, "When a position occurs, if ever"),
        Self::new("distance", Form::Number, variants::ask_distance, "The fewest moves from a position to a tower"),
        Self::new("adjacent", Form::Number, variants::ask_adjacent, "The same, by moves between neighbouring pegs"),
        Self::new("four-pegs", Form::Number, variants::ask_four_pegs, "The length of a plan on four pegs"),
    ];

    /// The topics that one lecture on the five algorithms teaches.
    pub const DEFAULT: &[Self] = Self::ALL.split_at(8).0;

    const fn new(
        name: &'static str,
        form: Form,
        ask: fn(&mut Dice) -> Result<Question>,
        summary: &'static str,
    ) -> Self {
        Self { name, summary, form, ask }
    }

    /// A question on this topic, which ends by saying how to write the answer.
    pub(super) fn ask(self, dice: &mut Dice) -> Question {
        let question = (self.ask)(dice).expect(WITHIN_LIMITS);
        Question { text: format!("{}\n\n{}", question.text, self.form.instruction()), ..question }
    }
}

impl FromStr for Topic {
    type Err = Error;

    fn from_str(name: &str) -> std::result::Result<Self, Error> {
        let is_named = |topic: &Self| topic.name.eq_ignore_ascii_case(name.trim());
        Self::ALL.into_iter().find(is_named).ok_or(Error::UnknownTopic)
    }
}

impl Form {
    fn instruction(self) -> &'static str {
        match self {
            Self::Number => "*Answer with one number.*",
            Self::NumberOrNo => "*Answer with the number of moves, or with* `no`.",
            Self::Bits => "*Answer in binary, as in* `1101`.",
            Self::Position => "*Answer with a position, as in* `3,1/2/`.",
            Self::Moves => "*Write a move with its disk first, as in* `6:A->C`.",
            Self::Stack => "*Answer with the top on the right, as in* `2:B->C (3:A->C) 1:C->B`.",
            Self::Recurrence => "*Answer with the right-hand side, as in* `7 f(n-1) + 5`.",
        }
    }
}
