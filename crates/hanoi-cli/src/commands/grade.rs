use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::builder::PossibleValue;
use hanoi_grade::{
    Assignment, CommandLine, Commands, Grader, Isolation, Runner, Task, Verdict, report,
};
use hanoi_notation::parse_number;

use crate::args::CheckArgs;
use crate::args::choices::{Choices, named};
use crate::{Status, interrupt, limits, output, threads};

/// Build and run students' programs on every case of a task, and write a row for each
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  hanoi grade moves mine.py
  hanoi grade count class/ --format csv > grades.csv
  hanoi grade moves labs/ --main ex3_stack
  hanoi grade moves class/ --disks 0..8 --rule cyclic
  hanoi grade move class/ --build 'go build -o program {file}' --run ./program

Python, C, C++, Java, JavaScript, Rust and Pascal are known by their extensions. Each case is one
line on standard input. The status is 0 if all pass; 1 for wrong, crashed, timed-out or not-built;
2 for unreadable, or if a compiler is missing."
)]
pub struct Args {
    /// What the programs read and print
    #[arg(value_parser = Choices::new(task, Task::ALL.map(described)))]
    task: Task,

    /// Source files, or folders whose files and subfolders are one submission each
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    /// The file to run in a submission that has several, such as ex2_recursion
    #[arg(long, value_name = "NAME")]
    main: Option<String>,

    /// How to run a program in another language; {file} is its main file
    #[arg(long, value_name = "COMMAND")]
    run: Option<CommandLine>,

    /// How to build it first
    #[arg(long, value_name = "COMMAND", requires = "run")]
    build: Option<CommandLine>,

    /// The time for one case [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,

    /// The memory for one case [default: 512]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u64).range(64..=1 << 20))]
    memory: Option<u64>,

    /// The form of the report
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    /// The score for passing every case, in CSV and for Gradescope
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    points: u32,

    /// Let programs read this file or folder too, if their tools need it
    #[arg(long, value_name = "PATH")]
    allow_read: Vec<PathBuf>,

    /// Let programs read, write and connect to all that you can
    #[arg(long)]
    unconfined: bool,

    /// The numbers of disks, such as 0..12 or 3,4,8 [default: 1..10]
    #[arg(long, value_name = "LIST", value_parser = disks, help_heading = "For the task moves")]
    disks: Option<BTreeSet<usize>>,

    #[command(flatten, next_help_heading = "For the task moves")]
    check: CheckArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Csv,
    Gradescope,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let is_for_gradescope = self.format == Format::Gradescope;
        ensure!(
            !is_for_gradescope || self.paths.len() == 1,
            "Gradescope's results are for one submission: give one file or folder"
        );
        threads::start(None)?;
        let assignment = self.assignment()?;
        let absolute = |path: &PathBuf| {
            path.canonicalize().with_context(|| format!("--allow-read {}", path.display()))
        };
        let isolation = if self.unconfined { Isolation::Unconfined } else { Isolation::Confined };
        let grader = Grader {
            runner: Runner::new(isolation, interrupt::flag()?)?,
            time: self.timeout.unwrap_or(Grader::TIME),
            memory: self.memory.map_or(Grader::MEMORY, |mebibytes| mebibytes << 20),
            commands: self.run.map(|run| Commands { build: self.build, run }),
            main: self.main,
            readable: self.allow_read.iter().map(absolute).collect::<Result<_>>()?,
            folder_is_one: is_for_gradescope,
        };

        let grades = grader.grade(&assignment, &self.paths, &output::progress("Grading"))?;
        output::result(match self.format {
            Format::Text => report::text(&grades),
            Format::Json => report::json_lines(&grades),
            Format::Csv => report::csv(&grades, self.points),
            Format::Gradescope => report::gradescope(&grades[0], self.points),
        })?;
        let status = |verdict| match verdict {
            Verdict::Passed => Status::Done,
            Verdict::Unreadable => Status::Unusable,
            _ => Status::No,
        };
        Ok(grades.iter().map(|grade| status(grade.verdict)).fold(Status::Done, Status::max))
    }

    fn assignment(&self) -> Result<Assignment> {
        if self.task != Task::Moves {
            ensure!(
                self.disks.is_none() && self.check.is_plain(),
                "the task {} has fixed cases: --disks and the flags of the puzzle and its moves are \
                 for the task moves",
                self.task
            );
            return Ok(Assignment::new(self.task));
        }
        let sizes = match (&self.disks, self.check.puzzle.disks()) {
            (Some(disks), _) => disks.iter().map(|&disks| disks.into()).collect(),
            (None, Some(of_a_position)) => vec![of_a_position],
            (None, None) => Assignment::USUAL_DISKS.map(Into::into).collect(),
        };
        let checkers = sizes.iter().map(|disks| self.check.checker(disks));
        Ok(Assignment::moves(checkers.collect::<Result<_>>()?)?)
    }
}

fn task(name: &str) -> Result<Task> {
    named(name, Task::ALL, Task::name)
}

fn described(task: Task) -> PossibleValue {
    PossibleValue::new(task.name()).help(task.description())
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().ok().filter(|seconds| (0.1..=3600.0).contains(seconds));
    Ok(Duration::from_secs_f64(seconds.context("give a number of seconds from 0.1 to 3600")?))
}

/// Reads numbers and ranges. A range includes its end.
fn disks(text: &str) -> Result<BTreeSet<usize>> {
    let number = |text: &str| limits::MOVES.admit(&parse_number(text)?);
    let mut disks = BTreeSet::new();
    for item in text.split(',') {
        let range = ["..=", "..", "-"].iter().find_map(|mark| item.split_once(mark));
        let (first, last) = range.filter(|(first, _)| !first.is_empty()).unwrap_or((item, item));
        let (first, last) = (number(first)?, number(last)?);
        ensure!(first <= last, "give the smaller number first, as in 0..12");
        disks.extend(first..=last);
    }
    Ok(disks)
}
