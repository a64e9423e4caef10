//! A line into tokens, and the few words that carry meaning.

mod number;
pub mod snapshot;
mod token;
mod tokenizer;
pub mod words;

pub use token::{Kind, Label, Token, shape, span};
pub use tokenizer::Tokenizer;
