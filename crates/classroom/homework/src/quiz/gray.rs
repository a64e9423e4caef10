//! Words of the Gray code.

use hanoi_solvers::gray::plain::gray;

use super::{Dice, Question, Result};

const DEFINITION: &str = "The Gray code word of k is k XOR (k >> 1).";

pub fn ask(dice: &mut Dice) -> Result<Question> {
    let k = dice.roll(33, 255).into();
    Ok(if dice.pick(&[true, false]) { word_after_some_moves(k) } else { next_word(k) })
}

fn word_after_some_moves(k: u64) -> Question {
    let (word, bits) = (gray(k), k.ilog2() as usize + 1);
    Question {
        text: format!(
            "The Gray code solution starts from a word of 0s, and flips bit d when it moves disk d. Bit 1 is on\n\
             the right. What is the word after {k} moves?"
        ),
        answer: format!("`{word:b}`"),
        working: format!(
            "{DEFINITION}\n\n```text\nk        {k:b}\nk >> 1   {:0bits$b}\nXOR      {word:b}\n```",
            k >> 1
        ),
    }
}

fn next_word(k: u64) -> Question {
    let (before, word) = (gray(k - 1), gray(k));
    Question {
        text: format!("{DEFINITION} For some k it is `{before:b}`.\nWhat is the word of k + 1?"),
        answer: format!("`{word:b}`"),
        working: format!(
            "From the left, each bit of k is the XOR of the word's bits so far. So k is {:b}, and k + 1 is\n\
             {k:b}. Its lowest 1 is bit {}, counting from 1 on the right, so that bit of the word flips.",
            k - 1,
            k.trailing_zeros() + 1,
        ),
    }
}
