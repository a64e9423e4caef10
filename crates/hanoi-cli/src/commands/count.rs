use std::io::{self, BufRead, IsTerminal, Read};

use anyhow::{Context, Result, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;
use hanoi_notation::{human, parse_number};
use hanoi_solvers::BigUint;
use hanoi_variants::Method;

use crate::args::{PuzzleArgs, admit_presumption};
use crate::{Status, limits, output, threads};

/// The most bytes read from stdin in search of N.
const STDIN_LIMIT: u64 = 4096;

/// Count the moves of the shortest solution, exactly
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  hanoi count 64 --legend
  echo 3 | hanoi count
  hanoi count --from 3//2,1 --to 2,1//3
  hanoi count 10000 --pegs 4
  hanoi count 12 --rule cyclic --solver search"
)]
pub struct Args {
    /// The number of disks, up to 1,000,000 [default: that of a position, or else read from stdin]
    #[arg(value_name = "N", value_parser = parse_number)]
    disks: Option<BigUint>,

    /// Also say how long it takes at one move a second
    #[arg(long)]
    legend: bool,

    /// Count by exhaustive search, even where there is a formula
    #[arg(long, value_name = "NAME", value_parser = ["search"], ignore_case = true)]
    solver: Option<String>,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let disks = self.disks.or(self.puzzle.disks()).map_or_else(read_disks, Ok)?;
        let puzzle = self.puzzle.build(Some(&disks), limits::COUNT)?;
        let puzzle = if self.solver.is_some() { puzzle.by_search() } else { puzzle };
        if puzzle.method() == Method::Search {
            threads::start(None)?;
        }
        let moves = puzzle.count_watched(&output::progress("Searching"))?;
        admit_presumption(&puzzle);
        output::result(format_args!("{moves}\n"))?;
        if self.legend {
            let time = human::duration(&moves);
            output::result(format_args!("At one move a second, that takes {time}.\n"))?;
        }
        Ok(Status::Done)
    }
}

/// Reads N as an online judge gives it: one number, with any blanks around it.
fn read_disks() -> Result<BigUint> {
    let mut text = String::new();
    let length = if io::stdin().is_terminal() {
        output::remark("type the number of disks, and press Enter");
        io::stdin().lock().take(STDIN_LIMIT).read_line(&mut text)
    } else {
        let mut decoder = DecodeReaderBytesBuilder::new();
        let decoded = decoder.utf8_passthru(true).strip_bom(true).build(io::stdin().lock());
        decoded.take(STDIN_LIMIT).read_to_string(&mut text)
    }
    .context("could not read N from stdin")?;

    match text.split_whitespace().collect::<Vec<_>>()[..] {
        [] => bail!("stdin holds no N: give the number of disks, as in `hanoi count 8`"),
        [word] if (length as u64) < STDIN_LIMIT => {
            parse_number(word).with_context(|| format!("invalid value '{word}' on stdin"))
        }
        _ => bail!("stdin holds more than N: give one whole number and nothing else"),
    }
}
