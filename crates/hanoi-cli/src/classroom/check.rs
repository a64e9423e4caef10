use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::Result;
use hanoi_check::Verdict;
use hanoi_notation::parse_number;
use hanoi_solvers::BigUint;

use super::args::CheckArgs;
use crate::args::Format;
use crate::{Status, output, threads};

/// Grade the moves that any program prints, and say what went wrong
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  ./my-hanoi | hanoi check 5
  hanoi check 5 submissions/ --format csv > grades.csv
  hanoi check 3 out.txt --pattern '{from}|{to}|{disk}'
  hanoi check 3 out.txt --names rojo,verde,azul

The status is 0 for optimal; 1 for longer, wrong-peg, unfinished or illegal; 2 for unreadable.
With several inputs it is the highest."
)]
pub struct Args {
    /// The number of disks, up to 64
    #[arg(value_name = "N", value_parser = parse_number)]
    disks: BigUint,

    /// Files or folders of moves [default: stdin]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// The form of the report
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    check: CheckArgs,
}

impl Args {
    pub fn run(mut self) -> Result<Status> {
        threads::start(None)?;
        let checker = self.check.checker(&self.disks)?;
        if !checker.can_be_solved() && matches!(self.format, Format::Text) {
            return Err(hanoi_variants::Error::Unreachable.into());
        }

        if self.files.is_empty() {
            self.files.push("-".into());
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                output::remark(format_args!("type or paste the moves, and end with {end}"));
            }
        }
        let reports = checker.check_all(&self.files);
        output::result(match (self.format, &reports[..]) {
            (Format::Text, [only]) if !self.files[0].is_dir() => only.text(),
            (Format::Text, _) => hanoi_check::table(&reports),
            (Format::Json, _) => hanoi_check::json_lines(&reports),
            (Format::Csv, _) => hanoi_check::csv(&reports),
        })?;

        let status = |verdict| match verdict {
            _ if checker.accepts(verdict) => Status::Done,
            Verdict::Unreadable => Status::Unusable,
            _ => Status::No,
        };
        Ok(reports.iter().map(|report| status(report.verdict)).fold(Status::Done, Status::max))
    }
}
