//! Builds and runs the submissions of one language.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rayon::prelude::*;

use super::attempt::Attempt;
use super::{Excerpt, ending};
use crate::program::{Source, Toolchain, WorkingCopy};
use crate::run::{Ending, Job, Limits, Run};
use crate::task::Case;
use crate::{Assignment, CommandLine, Error, Grade, Grader, Runner, Verdict};

const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory: 2 << 30, output: 16 << 20 };

/// The bytes that a case may print, and how many more for each move that it takes.
const OUTPUT_LIMIT: usize = 4 << 20;
const OUTPUT_PER_MOVE: usize = 128;

/// In the lab, this many cases are run before a wrong answer ends the check. They are the small ones,
/// from which a bug can be named.
const ENOUGH_TO_EXPLAIN: usize = 16;

/// How the cases of one submission are run.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// One by one, since the cores are shared out among submissions. One case over a limit does not
    /// cost a student the rest, but a second does.
    Class,
    /// On every core, and no further than it takes to explain the first failure.
    Lab,
}

impl Pace {
    fn is_enough(self, attempt: &Attempt, runs: &[Run]) -> bool {
        let over_a_limit = runs.iter().filter(|run| matches!(run.ending, Ending::Over(_))).count();
        let has_failed =
            || attempt.mark(runs).each.iter().any(|mark| mark.verdict != Verdict::Passed);
        match self {
            Self::Class => over_a_limit > 1,
            Self::Lab => over_a_limit > 0 || runs.len() >= ENOUGH_TO_EXPLAIN && has_failed(),
        }
    }
}

pub struct Workbench<'a> {
    runner: &'a Runner,
    toolchain: Toolchain,
    readable: Vec<PathBuf>,
    limits: Limits,
}

impl<'a> Workbench<'a> {
    pub fn new(runner: &'a Runner, toolchain: Toolchain, also_readable: &[PathBuf]) -> Self {
        let readable = runner.readable(&[&toolchain.needs(), also_readable].concat());
        let limits = Limits { time: Grader::TIME, memory: Grader::MEMORY, output: OUTPUT_LIMIT };
        Self { runner, toolchain, readable, limits }
    }

    pub fn with_limits(self, time: Duration, memory: u64) -> Self {
        Self { limits: Limits { time, memory, ..self.limits }, ..self }
    }

    /// Makes sure that no submission can read this path, or the copies of the others.
    pub fn check_is_hidden(&self, path: &Path) -> Result<(), Error> {
        for path in [path, &std::env::temp_dir()] {
            let real = path.canonicalize().map_err(Error::at(path))?;
            let holds_it = |folder: &&PathBuf| {
                folder.canonicalize().is_ok_and(|folder| real.starts_with(folder))
            };
            if let Some(readable) = self.readable.iter().find(holds_it) {
                return Err(Error::Exposed { path: path.into(), readable: readable.clone() });
            }
        }
        Ok(())
    }

    /// Makes sure that the tools work, so that no student is blamed for them.
    pub fn try_tools(&self) -> Result<(), Error> {
        let Toolchain { language, build, run, tools, .. } = &self.toolchain;
        let copy = WorkingCopy::of_sample(*language).map_err(Error::at(&std::env::temp_dir()))?;
        if let Some(language) = language {
            for line in build.iter().chain([run]) {
                let run = self.build(line, &copy)?;
                if run.ending != Ending::Finished {
                    let cause = tool_failure(&run, &copy);
                    return Err(Error::BrokenTool { language: language.name(), cause });
                }
            }
            return Ok(());
        }
        // There is no sample for the lecturer's own tools, but most can say their version.
        for tool in tools.values() {
            let command = [tool.program.clone().into(), "--version".into()];
            let job = self.job(&command, &copy, "", self.limits);
            let confined = self.runner.run(job)?;
            if confined.ending != Ending::Finished
                && self.runner.unconfined().run(job)?.ending == Ending::Finished
            {
                let cause = tool_failure(&confined, &copy);
                return Err(Error::ConfinedTool { program: tool.program.clone(), cause });
            }
        }
        Ok(())
    }

    pub fn grade(
        &self,
        path: &Path,
        source: &Source,
        main: &Path,
        assignment: &Assignment,
        pace: Pace,
    ) -> Result<Grade, Error> {
        let copy = match WorkingCopy::of(source, main) {
            Ok(copy) => copy,
            Err(cause) => {
                let message = format!("It could not be copied: {cause}.");
                return Ok(Grade::without_cases(path, assignment, Verdict::Unreadable, message));
            }
        };
        let attempt = Attempt { path, assignment, copy: &copy, limits: self.limits };
        let carry_out = |line: &Option<CommandLine>| {
            line.as_ref().map(|line| self.build(line, &copy)).transpose()
        };
        let has_failed = |run: &&Run| run.ending != Ending::Finished;
        let build = carry_out(&self.toolchain.build)?;
        if let Some(build) = build.as_ref().filter(has_failed) {
            return Ok(attempt.not_built(build, BUILD_LIMITS));
        }

        let command = self.toolchain.command(&self.toolchain.run, &copy, self.limits.memory);
        let run_case = |case: &Case| {
            let output = OUTPUT_LIMIT + OUTPUT_PER_MOVE * case.moves as usize;
            let (input, limits) = (format!("{}\n", case.input), Limits { output, ..self.limits });
            self.runner.run(self.job(&command, &copy, &input, limits))
        };
        let cases = assignment.cases();
        let mut runs = vec![run_case(&cases[0])?];
        if let Ending::Failed(_) = runs[0].ending
            && let Some(check) =
                carry_out(&self.toolchain.syntax_check)?.as_ref().filter(has_failed)
        {
            return Ok(attempt.not_built(check, BUILD_LIMITS));
        }
        let at_once = if pace == Pace::Lab { rayon::current_num_threads().min(8) } else { 1 };
        for next in cases[1..].chunks(at_once) {
            if pace.is_enough(&attempt, &runs) {
                break;
            }
            runs.extend(next.par_iter().map(run_case).collect::<Result<Vec<_>, _>>()?);
        }
        Ok(attempt.graded(build.as_ref(), &runs))
    }

    fn build(&self, line: &CommandLine, copy: &WorkingCopy) -> Result<Run, Error> {
        let command = self.toolchain.command(line, copy, self.limits.memory);
        let run = self.runner.run(self.job(&command, copy, "", BUILD_LIMITS))?;
        copy.mark_files_executable();
        Ok(run)
    }

    fn job<'b>(
        &'b self,
        command: &'b [OsString],
        copy: &'b WorkingCopy,
        input: &'b str,
        limits: Limits,
    ) -> Job<'b> {
        let (folder, readable) = (copy.folder(), &self.readable);
        Job { command, folder, readable, input, limits }
    }
}

/// Why a tool failed, on one line.
fn tool_failure(run: &Run, copy: &WorkingCopy) -> String {
    match (&run.ending, Excerpt::of_errors(run, copy)) {
        (Ending::NotStarted(cause), _) => cause.clone(),
        (&Ending::Over(limit), _) => format!("it {}", ending::over(limit, BUILD_LIMITS)),
        (&Ending::Failed(status), None) => format!("it {}", ending::failure(status)),
        (_, errors) => {
            let lines = errors.iter().flat_map(|errors| &errors.lines).take(3);
            Vec::from_iter(lines.map(|line| line.trim())).join(" ")
        }
    }
}
