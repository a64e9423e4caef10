//! Runs one case under a driver, and reads what the driver reports.

use std::io::Read;

use hanoi_grade::Error;
use hanoi_grade::program::Program;
use hanoi_sandbox::{Ending, Run};

use crate::exercise::Case;

/// The most bytes that are read from a channel. A driver writes far fewer.
const LIMIT: u64 = 1 << 20;

/// A driver ends the program after this many moves.
pub const MOST_MOVES: usize = 5000;

/// How far a driver came with a student's file.
#[derive(PartialEq, Eq)]
pub enum Stage {
    /// Python cannot compile it.
    Uncompiled,
    /// It lacks the function of this name.
    Missing(String),
    /// The program ended or was stopped before the function had started.
    BeforeTheCall,
    Called,
}

/// One call of a student's function.
pub struct Call {
    pub run: Run,
    /// How far the driver came.
    pub stage: Stage,
    /// The arguments of each call of `move_disk`.
    pub moves: Vec<String>,
    /// The most calls that were open at once.
    pub depth: u64,
    /// The values that it returned, if it did.
    pub result: Option<String>,
}

impl Call {
    pub fn make(program: &Program, Case { input, numbers, .. }: &Case) -> Result<Self, Error> {
        // It is opened before the program runs, which could put anything in its place.
        let channel = tempfile::NamedTempFile::new_in(program.folder());
        let channel = channel.map_err(Error::at(program.folder()))?;
        let name = channel.path().file_name().unwrap_or_default().display();
        let numbers = String::from_iter(numbers.iter().map(|number| format!(" {number}")));
        let run = program.run(
            &format!("{input}\n"),
            &[("HANOI_CASE", &format!("{name}{numbers}"))],
            0,
        )?;

        let mut bytes = Vec::new();
        channel.as_file().take(LIMIT).read_to_end(&mut bytes).map_err(Error::at(channel.path()))?;
        let mut call =
            Self { run, stage: Stage::BeforeTheCall, moves: Vec::new(), depth: 0, result: None };
        for line in String::from_utf8_lossy(&bytes).lines() {
            match line.split_once(' ').unwrap_or((line, "")) {
                ("uncompiled", _) => call.stage = Stage::Uncompiled,
                ("missing", name) => call.stage = Stage::Missing(name.to_owned()),
                ("call", _) => call.stage = Stage::Called,
                ("move", values) => call.moves.push(values.to_owned()),
                ("depth", count) => call.depth = count.parse().unwrap_or(0),
                ("return", values) => call.result = Some(values.to_owned()),
                _ => {}
            }
        }
        call.result = call.result.filter(|_| call.run.ending == Ending::Finished);
        Ok(call)
    }
}

/// The values on a line of the channel, if they are all whole numbers. Python may give `7.0`.
pub fn numbers(values: &str) -> Option<Vec<i128>> {
    let float =
        |value: &str| value.parse::<f64>().ok().filter(|x| x.fract() == 0.0).map(|x| x as i128);
    values.split_whitespace().map(|value| value.parse().ok().or_else(|| float(value))).collect()
}
