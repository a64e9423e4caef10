use anyhow::{Context, Result};
use clap::builder::PossibleValue;
use hanoi_homework::quiz::{Outline, Quiz, Topic};
use hanoi_notation::parse_number;

use crate::args::choices::Choices;
use crate::{Status, output};

/// Write a sheet of practice exercises in Markdown, or its answer key
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  hanoi quiz --seed 7 > sheet.md
  hanoi quiz --seed 7 --answers > key.md
  hanoi quiz --seed 7 --topics stack,gray --questions 6

With neither --topics nor --questions, it is the standard sheet of six questions.
Anyone can print the answers of a seed. For marked work, see `hanoi homework`."
)]
pub struct Args {
    /// Any whole number; the same seed always gives the same sheet
    #[arg(long, value_name = "S", value_parser = seed)]
    seed: u64,

    /// Give the answers, with the working
    #[arg(long)]
    answers: bool,

    #[command(flatten)]
    outline: OutlineArgs,
}

/// What a sheet asks.
#[derive(clap::Args)]
pub struct OutlineArgs {
    /// The topics, split by commas [default: the first eight]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = topics())]
    topics: Vec<Topic>,

    /// How many questions, up to 30; they take the topics in turn [default: one on each]
    #[arg(long, value_name = "N", value_parser = questions)]
    questions: Option<usize>,
}

impl OutlineArgs {
    pub fn build(&self) -> Result<Outline> {
        Ok(Outline::new(&self.topics, self.questions)?)
    }
}

fn topics() -> Choices<Topic> {
    let described = |topic: Topic| PossibleValue::new(topic.name).help(topic.summary);
    Choices::new(|name| Ok(name.parse()?), Topic::ALL.map(described))
}

fn questions(text: &str) -> Result<usize> {
    Ok(parse_number(text)?.try_into().unwrap_or(usize::MAX))
}

fn seed(text: &str) -> Result<u64> {
    parse_number(text)?.try_into().ok().context("it is too large: give a number below 2^64")
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let quiz = if self.outline.topics.is_empty() && self.outline.questions.is_none() {
            Quiz::new(self.seed)
        } else {
            Quiz::practice(self.seed, &self.outline.build()?)
        };
        output::result(if self.answers { quiz.key() } else { quiz.sheet() })
    }
}
