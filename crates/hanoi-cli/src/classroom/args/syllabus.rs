use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context, Result};
use hanoi_lab::{Choice, Syllabus};

// Which exercises a lab has.
#[derive(clap::Args)]
pub struct SyllabusArgs {
    /// Only these exercises, such as 1,2,5 or 1..4, or `all`; the usual lab is 1..8
    #[arg(long, value_name = "LIST", value_parser = numbers)]
    exercises: Option<BTreeSet<usize>>,

    /// Add an exercise of your own; give the flag once for each
    #[arg(long, value_name = "FOLDER")]
    add: Vec<PathBuf>,
}

impl SyllabusArgs {
    pub fn read(&self) -> Result<Syllabus> {
        Ok(Syllabus::new(self.exercises.clone(), &self.add)?)
    }

    /// Without `--exercises`, each lab says which built-in exercises it has.
    pub fn choice(&self) -> Result<Choice> {
        let choice = if self.exercises.is_some() { Choice::Fixed } else { Choice::AsEachLabSays };
        self.read().map(choice)
    }
}

fn numbers(text: &str) -> Result<BTreeSet<usize>> {
    if text.eq_ignore_ascii_case("all") {
        return Ok(Syllabus::all_numbers());
    }
    let mut numbers = BTreeSet::new();
    for part in text.split([',', ' ']).filter(|part| !part.is_empty()) {
        let (first, last) = part.split_once("..").or(part.split_once('-')).unwrap_or((part, part));
        let ends = first.parse::<u8>().ok().zip(last.parse::<u8>().ok());
        let (first, last) = ends
            .filter(|(first, last)| first <= last)
            .context("give numbers such as 1,2,5 or 1..4, or `all`")?;
        numbers.extend((first..=last).map(usize::from));
    }
    Ok(numbers)
}
