//! Unrolling a recurrence.

use hanoi_notation::human::counted;

use super::{Dice, Question, Result};

/// `factor` f(n − `back`) + `constant`.
#[derive(Clone, Copy)]
struct Line {
    factor: u32,
    back: u32,
    constant: u32,
}

impl Line {
    /// This line, with its f replaced by what the recurrence says.
    fn unrolled(self, recurrence: Self) -> Self {
        Self {
            factor: self.factor * recurrence.factor,
            back: self.back + recurrence.back,
            constant: self.factor * recurrence.constant + self.constant,
        }
    }

    fn text(self) -> String {
        format!("{} f(n − {}) + {}", self.factor, self.back, self.constant)
    }
}

pub fn ask(dice: &mut Dice) -> Result<Question> {
    let first = Line { factor: dice.roll(2, 5), back: dice.roll(1, 3), constant: dice.roll(1, 12) };
    let (mut last, mut lines) = (first, format!("f(n) = {}\n", first.text()));
    for _ in 0..dice.roll(1, 2) {
        last = last.unrolled(first);
        lines += &format!("     = {}\n", last.text());
    }
    let next = last.unrolled(first);
    let inner = Line { back: next.back, ..first }.text();
    Ok(Question {
        text: format!(
            "For n disks, the solution of another puzzle calls itself {} times for n − {} disks, and makes\n\
             {} of its own. We unroll its recurrence, by putting the first line into the last one again\n\
             and again. What is the next line?\n\n```text\n{lines}```",
            first.factor,
            first.back,
            counted(first.constant, "move"),
        ),
        answer: next.text(),
        working: format!(
            "By the first line, f(n − {}) = {inner}. So the last line is\n{} ({inner}) + {}. Multiply it out.",
            last.back, last.factor, last.constant,
        ),
    })
}
