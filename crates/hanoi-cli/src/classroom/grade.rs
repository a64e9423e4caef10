use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::builder::PossibleValue;
use hanoi_grade::{
    Assignment, CommandLine, Commands, Grader, Task, Verdict, report, submissions_in,
};
use hanoi_notation::parse_number;

use super::args::{CheckArgs, ReportFormat, RosterArgs, SafetyArgs};
use crate::args::choices::{Choices, named};
use crate::{Status, limits, output, threads};

/// Build and run students' programs on every case of a task, and write a row for each
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  hanoi grade moves mine.py
  hanoi grade count class.zip --roster roster.csv --format csv > grades.csv
  hanoi grade moves projects/ --main hanoi
  hanoi grade moves class/ --disks 0..8 --rule cyclic
  hanoi grade move class/ --build 'go build -o program {file}' --run ./program

Python, C, C++, Java, JavaScript, Rust and Pascal are known by their extensions. Each case is one
line on standard input. The status is 0 if all pass; 1 for wrong, crashed, timed-out or not-built;
2 for unreadable, as when its compiler is missing."
)]
pub struct Args {
    /// What the programs read and print
    #[arg(value_parser = Choices::new(task, Task::ALL.map(described)))]
    task: Task,

    /// Source files, or folders and zip files whose files and subfolders are one submission each
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    /// Grade only the programs whose names contain this, or the one with this path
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
    format: ReportFormat,

    #[command(flatten)]
    roster: RosterArgs,

    /// The score for passing every case, in CSV and for Gradescope
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    points: u32,

    #[command(flatten)]
    safety: SafetyArgs,

    /// The numbers of disks, such as 0..12 or 3,4,8 [default: 1..10]
    #[arg(long, value_name = "LIST", value_parser = disks, help_heading = "For the task moves")]
    disks: Option<BTreeSet<usize>>,

    #[command(flatten, next_help_heading = "For the task moves")]
    check: CheckArgs,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        self.format.finish(self.grade())
    }

    fn grade(&self) -> Result<Status> {
        threads::start(None)?;
        let roster = self.roster.read(self.format == ReportFormat::Csv)?;
        let assignment = self.assignment()?;
        let submissions = self.format.submissions(&self.paths, submissions_in)?;
        let grader = Grader {
            runner: self.safety.runner()?,
            time: self.timeout.unwrap_or(Grader::TIME),
            memory: self.memory.map_or(Grader::MEMORY, |mebibytes| mebibytes << 20),
            commands: self.run.clone().map(|run| Commands { build: self.build.clone(), run }),
            main: self.main.clone(),
            readable: self.safety.readable()?,
        };

        let grades =
            grader.grade(&assignment, &submissions, &self.paths, &output::progress("Grading"))?;
        for language in grades.not_by_commands.iter().map(|language| language.name()) {
            output::remark(format_args!(
                "your commands fail on a right program in {language}, so the built-in ones were used where yours pass no case"
            ));
        }
        let rows = Vec::from_iter(submissions.iter().zip(&grades.each));
        let written = match (roster, self.format) {
            (Some(roster), _) => {
                for (who, grade) in rows.iter().filter(|row| row.1.verdict == Verdict::Unreadable) {
                    output::remark(format_args!(
                        "{} has no score: {}",
                        who.path.display(),
                        grade.feedback.message
                    ));
                }
                let scores =
                    rows.iter().map(|(who, grade)| who.with_scores(vec![grade.score(self.points)]));
                RosterArgs::print(
                    &roster.gradebook(&[self.task.to_string()], &Vec::from_iter(scores)),
                )
            }
            (None, ReportFormat::Text) => output::result(report::text(&rows)),
            (None, ReportFormat::Json) => output::result(report::json_lines(&rows)),
            (None, ReportFormat::Csv) => output::result(report::csv(&rows, self.points)),
            (None, ReportFormat::Gradescope) => {
                output::result(report::gradescope(rows[0].1, self.points))
            }
        }?;
        let status = |verdict| match verdict {
            Verdict::Passed => Status::Done,
            Verdict::Unreadable => Status::Unusable,
            _ => Status::No,
        };
        Ok(grades.each.iter().map(|grade| status(grade.verdict)).fold(written, Status::max))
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
