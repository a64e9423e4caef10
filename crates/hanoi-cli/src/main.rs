//! The `hanoi` command: arguments in, one call to the library, output out.

// Without the classroom, some of the flags and helpers that it shares have no user.
#![cfg_attr(not(feature = "classroom"), allow(dead_code, unused_imports))]

mod args;
#[cfg(feature = "classroom")]
mod classroom;
mod commands;
mod limits;
#[cfg(not(feature = "classroom"))]
mod no_classroom;
mod output;
mod threads;
mod usage;

use std::io;
use std::process::ExitCode;

use clap::Parser;
#[cfg(not(feature = "classroom"))]
use no_classroom as classroom;

/// The Tower of Hanoi: solve it six ways, compare them, grade moves and teach
#[derive(Parser)]
#[command(name = "hanoi", version, after_help = EXAMPLES)]
struct Hanoi {
    #[command(subcommand)]
    command: commands::Command,
}

const EXAMPLES: &str = "\
Examples:
  hanoi compare                   Race the solvers
  hanoi solve 3 --format board    Watch three disks move
  hanoi count 64 --legend         How long the legend's tower takes
  hanoi state 8 216               Where 8 disks stand after 216 moves
  ./my-hanoi | hanoi check 5      Grade your own program's moves
  hanoi lab new lab --language c  Write the algorithms yourself
  hanoi grade moves class/        Build, run and grade a class's programs
  hanoi trace 3                   See four algorithms think
  hanoi page 4 -o hanoi.html      A page to step through, and to play
  hanoi solve --help              More about one command

Exit status: 0 for done or yes, 1 for no, 2 for input that could not be used.";

/// How a command ended, which is its exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    No = 1,
    Unusable = 2,
    /// As a shell reports Ctrl-C.
    Interrupted = 130,
}

fn main() -> ExitCode {
    classroom::launch_if_asked();
    let outcome = Hanoi::try_parse().map_or_else(usage::explain, |hanoi| hanoi.command.run());
    let status = outcome.unwrap_or_else(|error| {
        if error.downcast_ref() == Some(&hanoi_variants::Error::Unreachable) {
            output::remark(error);
            return Status::No;
        }
        match error.downcast_ref::<io::Error>().filter(|_| error.chain().len() == 1) {
            Some(error) if error.kind() == io::ErrorKind::BrokenPipe => return Status::Done,
            Some(error) => output::error(format_args!("could not write the output: {error}")),
            None => output::error(format_args!("{error:#}")),
        }
        Status::Unusable
    });
    ExitCode::from(status as u8)
}
