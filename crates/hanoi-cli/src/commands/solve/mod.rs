mod values;

use std::io::{BufWriter, Write};

use anyhow::{Result, bail};
use bytesize::ByteSize;
use hanoi_core::{Plan, Position, Window};
use hanoi_notation::human::counted;
use hanoi_notation::{
    Names, Spelling, parse_number, write_boards, write_moves, write_moves_in_parallel,
    write_positions,
};
use hanoi_solvers::{Algorithm, AnySolver, BigUint};
use hanoi_variants::{Method, Puzzle, Solution};

use self::values::{Choice, Layout, layouts, solvers};
use crate::args::{NameArgs, PuzzleArgs, admit_presumption, steps};
use crate::{Status, limits, output, threads};

/// The most moves written to a terminal or a file unless the user insists.
const FLOOD_LIMIT: u128 = 1 << 28;

/// List the moves of the shortest solution
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  hanoi solve 3 --format board
  hanoi solve 3 --format pairs --count-first
  hanoi solve 4 --names left,middle,right --format '{disk}: {from} -> {to}'
  hanoi solve 64 --solver gray --skip 9223372036854775806 --take 3
  hanoi solve --from 3,1/2/ --take 1
  hanoi solve 6 --pegs 4"
)]
pub struct Args {
    /// The number of disks, up to 64 [default: that of a position]
    #[arg(value_name = "N", value_parser = parse_number)]
    disks: Option<BigUint>,

    /// The algorithm, or NAME:RUNG for one of its rungs, which are tuned versions [default: tiled]
    #[arg(long, value_name = "NAME", value_parser = solvers())]
    solver: Option<Choice>,

    /// The name of a format, or a template with {step} {disk} {from} {to}
    #[arg(long, default_value = "text", allow_hyphen_values = true, value_parser = layouts())]
    format: Layout,

    #[command(flatten)]
    names: NameArgs,

    /// Put the length of the whole solution on the first line
    #[arg(long)]
    count_first: bool,

    /// Start after K moves, without making them
    #[arg(long, value_name = "K", value_parser = steps)]
    skip: Option<u128>,

    /// Write at most M moves
    #[arg(long, value_name = "M", value_parser = steps)]
    take: Option<u128>,

    /// Work on T threads, from 1 to 256 [default: one for text, and all for a search]
    #[arg(long, value_name = "T", value_parser = threads::parse)]
    threads: Option<usize>,

    /// Write more than 2^28 moves to a terminal or a file
    #[arg(long)]
    force: bool,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let puzzle = self.puzzle()?;
        let is_serial =
            !matches!(self.format, Layout::Lines(_)) && puzzle.method() != Method::Search;
        if is_serial && self.threads > Some(1) {
            bail!("boards and positions are written on one thread: leave out --threads");
        }
        if self.threads.is_some() || puzzle.method() == Method::Search {
            threads::start(self.threads)?;
        }
        let names = self.names.for_pegs(puzzle.rules().pegs())?;
        let solution = puzzle.solve_watched(&output::progress("Searching"))?;
        let status = self.write(&solution, &puzzle.start()?, &names)?;
        if solution.length() == 0 && puzzle.disks() > 0 {
            output::remark(
                "the disks start on their goal, so there are no moves; --to sets the goal",
            );
        }
        admit_presumption(&puzzle);
        Ok(status)
    }

    fn puzzle(&self) -> Result<Puzzle> {
        let puzzle = self.puzzle.build(self.disks.as_ref(), limits::MOVES)?;
        match (self.solver, puzzle.method()) {
            (Some(Choice::Search), _) => Ok(puzzle.by_search()),
            (Some(Choice::Towers(solver)), Method::Restricted(_) | Method::Search) => bail!(
                "{solver} moves classic towers, and this puzzle is not made of them: \
                 leave out --solver, or choose search"
            ),
            _ => Ok(puzzle),
        }
    }

    fn write(&self, plan: &Solution, start: &Position, names: &Names) -> Result<Status> {
        let window = Window { skip: self.skip.unwrap_or(0), take: self.take.unwrap_or(u128::MAX) };
        if window.skip > plan.length() {
            output::remark(format_args!(
                "the solution ends after {}",
                counted(plan.length(), "move")
            ));
        }
        let window = window.within(plan.length());
        if window.take > FLOOD_LIMIT
            && self.take.is_none()
            && !self.force
            && output::is_terminal_or_file()
        {
            bail!(
                "{} would make about {}, and the limit for a terminal or a file is 2^28 moves: \
                 add --take M or --force, or use a pipe",
                counted(window.take, "move"),
                self.size(plan, window, start, names)?,
            );
        }

        let mut out = output::stream();
        if self.count_first {
            writeln!(out, "{}", plan.length())?;
        }
        self.write_window(plan, window, start, names, &mut out)?;
        out.flush()?;
        Ok(Status::Done)
    }

    fn write_window(
        &self,
        plan: &Solution,
        window: Window,
        start: &Position,
        names: &Names,
        out: &mut dyn Write,
    ) -> Result<()> {
        let solver = match self.solver {
            Some(Choice::Towers(solver)) => solver,
            _ => Algorithm::default(),
        };
        let Layout::Lines(format) = &self.format else {
            // A position takes so long to write that an indirect call for each move does not show.
            let (solver, mut out) = (AnySolver::new(solver), BufWriter::new(out));
            match self.format {
                Layout::Boards => write_boards(&solver, plan, window, start, names, &mut out)?,
                _ => write_positions(&solver, plan, window, start, &mut out)?,
            }
            return Ok(out.flush()?);
        };
        let spelling = Spelling::new(format, names);
        out.write_all(format.header().as_bytes())?;
        if self.threads <= Some(1) {
            write_moves(&solver, plan, window, &spelling, out)?;
        } else {
            write_moves_in_parallel(&solver, plan, window, &spelling, out)?;
        }
        Ok(())
    }

    /// The size of a window's text, estimated from a sample in its middle.
    fn size(
        &self,
        plan: &Solution,
        window: Window,
        start: &Position,
        names: &Names,
    ) -> Result<String> {
        let sample = Window { skip: window.skip + window.take / 2, take: 1024 };
        let mut text = Vec::new();
        self.write_window(plan, sample, start, names, &mut text)?;
        let bytes = text.len() as f64 * (window.take / sample.take) as f64;
        Ok(if bytes < u64::MAX as f64 {
            ByteSize(bytes as u64).to_string()
        } else {
            format!("{bytes:.1e} bytes")
        })
    }
}
