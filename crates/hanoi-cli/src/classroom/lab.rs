use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::Result;
use hanoi_grade::Language;
use hanoi_lab::{Exercise, LANGUAGES, Lab, Progress};

use super::args::SyllabusArgs;
use super::{interrupt, lab_grade};
use crate::args::choices::{Choices, named};
use crate::args::{RaceFormatArgs, parse_rounds};
use crate::{Status, output, threads};

/// Write the algorithms yourself, in Python, Java, C or Rust
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi lab new my-lab --language python
  cd my-lab
  hanoi lab run --watch
  hanoi lab hint
  hanoi lab race --format svg > race.svg
  hanoi lab grade labs/")]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Write a folder of exercises, with the lab sheet
    New {
        /// The folder; no file in it is overwritten
        #[arg(value_name = "DIR")]
        folder: PathBuf,

        /// The language that you will write in
        #[arg(long, value_parser = Choices::new(language, LANGUAGE_NAMES))]
        language: Language,

        /// Write the solutions in place of the starter files
        #[arg(long)]
        solved: bool,

        #[command(flatten)]
        syllabus: SyllabusArgs,
    },
    /// Check the exercises in order, and show the first that fails
    Run {
        #[command(flatten)]
        work: Work,

        /// Check again whenever a file is saved
        #[arg(long)]
        watch: bool,
    },
    /// Give a hint for the first exercise that fails, and a stronger one each time
    Hint {
        #[command(flatten)]
        work: Work,
    },
    /// Time your solvers that pass against one another
    Race {
        /// The lab's folder
        #[arg(value_name = "DIR", default_value = ".")]
        folder: PathBuf,

        /// The number of disks [default: 16 in Python, 20 in Java, and 22 in C and Rust]
        #[arg(long, value_name = "N")]
        disks: Option<usize>,

        /// Time each solver R times, from 1 to 1000 [default: 5, and more until the figures settle]
        #[arg(long, value_name = "R", value_parser = parse_rounds)]
        rounds: Option<NonZero<u64>>,

        #[command(flatten)]
        format: RaceFormatArgs,
    },
    Grade(lab_grade::Args),
    /// Print the lab in Python as JSON, from which the site's lab is built
    Export {
        #[command(flatten)]
        syllabus: SyllabusArgs,
    },
}

#[derive(clap::Args)]
struct Work {
    /// The lab's folder
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,

    /// Only this exercise
    #[arg(long, value_name = "NUMBER")]
    exercise: Option<usize>,
}

const LANGUAGE_NAMES: [&str; 4] = ["python", "java", "c", "rust"];

fn language(name: &str) -> Result<Language> {
    named(name, LANGUAGES, Language::name)
}

impl Args {
    pub fn run(self) -> Result<Status> {
        match self.action {
            Action::New { folder, language, solved, syllabus } => {
                hanoi_lab::create(&folder, &syllabus.read()?, language, solved)?;
                let folder = hanoi_notation::safe::for_terminal(&folder.to_string_lossy());
                output::result(format_args!(
                    "The lab is in {folder}. Go there, read README.md, and run:\n\n    \
                     hanoi lab run --watch\n"
                ))
            }
            Action::Run { work, watch } => work.with_lab(|lab, only| {
                let progress = match watch {
                    true => lab.watch(only, show_while_watching)?,
                    false => lab.check(only)?,
                };
                if !watch {
                    output::result(&progress)?;
                }
                Ok(if progress.current().is_none() { Status::Done } else { Status::No })
            }),
            Action::Hint { work } => work.with_lab(|lab, only| {
                let exercise = if only.is_some() { only } else { lab.check(None)?.current() };
                match exercise {
                    Some(exercise) => output::result(lab.hint(exercise)?),
                    None => output::result("Every exercise passes, so you need no hint.\n"),
                }
            }),
            Action::Race { folder, disks, rounds, format } => {
                let report = open(&folder)?.race(
                    disks,
                    rounds,
                    &output::remark,
                    &output::progress("Timing"),
                )?;
                format.print(&report)
            }
            Action::Grade(args) => args.run(),
            Action::Export { syllabus } => output::result(hanoi_lab::export(&syllabus.read()?)?),
        }
    }
}

impl Work {
    fn with_lab(
        &self,
        work: impl FnOnce(&Lab, Option<&Exercise>) -> Result<Status>,
    ) -> Result<Status> {
        let lab = open(&self.folder)?;
        work(&lab, self.exercise.map(|number| lab.exercise(number)).transpose()?)
    }
}

fn open(folder: &Path) -> Result<Lab> {
    threads::start(None)?;
    Ok(Lab::open(folder, interrupt::flag()?)?)
}

fn show_while_watching(progress: Option<&Progress>) {
    if io::stdout().is_terminal() {
        let _ = console::Term::stdout().clear_screen();
    }
    let waiting = "Save a file to check again, or press Ctrl-C to stop.";
    let text =
        progress.map_or("Checking…\n".to_owned(), |progress| format!("{progress}{waiting}\n\n"));
    // If the output is gone, there is nowhere to say so.
    let _ = output::result(text);
}
