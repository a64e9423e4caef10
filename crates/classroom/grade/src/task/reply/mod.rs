//! Finds the answer among the other things that a program prints.
//!
//! The answer is what comes last. The right answer has no say in which part that is: it can only
//! turn a failure into a case for a person to look at.

mod numbers;
mod position;
mod value;

use anstream::adapter::strip_str;

use super::question::{Answer, Question};

/// The most characters that are quoted from an output.
const QUOTE_LIMIT: usize = 100;

/// What a program gave as its answer.
pub struct Reply {
    /// Nothing if it is missing, or no answer of the right kind.
    pub answer: Option<Answer>,
    /// The same, in words.
    pub shown: String,
    /// Why it may be right all the same.
    pub doubt: Option<&'static str>,
}

/// Reads all the outputs of one program.
pub fn read(outputs: &[(&Question, &[u8])]) -> Vec<Reply> {
    let text = |output: &[u8]| strip_str(&String::from_utf8_lossy(output)).to_string();
    let (questions, texts): (Vec<&Question>, Vec<String>) =
        outputs.iter().map(|&(question, output)| (question, text(output))).unzip();
    match questions.first().map(|question| question.answer()) {
        Some(Answer::Numbers(right)) => numbers::read(&questions, &texts, right.len()),
        _ => position::read(&questions, &texts),
    }
}

impl Reply {
    fn new(answer: Option<Answer>, shown: &str) -> Self {
        Self { answer, shown: end_of(shown), doubt: None }
    }

    fn missing(text: &str) -> Self {
        let shown = match text.trim() {
            "" => "no output".to_owned(),
            text => format!("\"{}\"", end_of(text)),
        };
        Self { answer: None, shown, doubt: None }
    }
}

/// The end of a text, on one line.
fn end_of(text: &str) -> String {
    let text = text.trim();
    let start = text.char_indices().nth_back(QUOTE_LIMIT).map_or(0, |(at, _)| at);
    let words = Vec::from_iter(text[start..].split_whitespace()).join(" ");
    if start > 0 { format!("…{words}") } else { words }
}
