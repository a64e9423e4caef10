//! Judges one exercise. `lab run` and `lab grade` both come here, so they agree.

use std::path::PathBuf;
use std::time::Duration;

use hanoi_core::{Peg, Position};
use hanoi_grade::program::{NoProgram, Program, Toolchain, Workbench};
use hanoi_grade::submission::Files;
use hanoi_grade::task::{Answer, Marks, Question, Reply, pattern};
use hanoi_grade::{Ending, Feedback, Grader, Language, Limits, Runner, Task, Verdict};
use rayon::prelude::*;

use crate::channel::{Call, numbers};
use crate::exercise::TODO;
use crate::{Error, Exercise, driver, moves};

/// The student is waiting, so the time is short. The output has room for any debugging.
const LIMITS: Limits =
    Limits { time: Duration::from_secs(2), memory: Grader::MEMORY, output: 64 << 20 };

/// How an exercise stands.
pub enum Outcome {
    Passed,
    Missing,
    NotStarted,
    Failed(Feedback),
    /// A person has to look.
    Unclear(Feedback),
}

impl Outcome {
    pub fn feedback(&self) -> Feedback {
        match self {
            Self::Passed => "It passes.".to_owned().into(),
            Self::Missing => "The file is missing.".to_owned().into(),
            Self::NotStarted => "Not started.".to_owned().into(),
            Self::Failed(feedback) | Self::Unclear(feedback) => feedback.clone(),
        }
    }
}

/// The tools for one language.
pub struct Judge {
    pub language: Language,
    pub workbench: Workbench,
}

impl Judge {
    /// Finds the tools, and tries them on a solution, so that no student is blamed for them.
    pub fn new(language: Language, runner: &Runner, readable: &[PathBuf]) -> Result<Self, Error> {
        let toolchain = Toolchain::for_language(language)?.with_standard_library_only();
        let workbench = Workbench::new(runner.clone(), toolchain, readable, LIMITS);

        // This solution uses the newest features of each language that the lab does.
        let gray = &Exercise::ALL[4];
        let (files, main) = driver::join(gray, language, gray.solution(language)?.as_bytes());
        let failure = match workbench.build(&files, &main)? {
            Ok(program) => {
                let call = Call::make(&program, &[1])?;
                call.result.is_none().then(|| failed_call(&program, &call, None))
            }
            Err(NoProgram { feedback, .. }) => Some(feedback),
        };
        let Some(failure) = failure else { return Ok(Self { language, workbench }) };
        workbench.try_tools()?;
        let needs = match language {
            Language::Python => "Python 3.9 or later",
            Language::Java => "a JDK of version 17 or later",
            Language::C => "gcc or clang",
            _ => "Rust 1.70 or later",
        };
        Err(Error::UnfitTools { needs, cause: failure.on_one_line() })
    }

    /// Judges an exercise's file among those of a lab folder.
    pub fn judge(&self, exercise: &Exercise, folder: &Files) -> Result<Outcome, Error> {
        let text = match exercise.text_in(folder, self.language) {
            Ok(text) => text,
            Err(outcome) => return Ok(outcome),
        };
        let (source, starter) = (String::from_utf8_lossy(text), exercise.starter(self.language)?);
        if source.split_whitespace().eq(starter.split_whitespace()) {
            return Ok(Outcome::NotStarted);
        }
        let (files, main) = driver::join(exercise, self.language, text);
        let (mut feedback, may_be_the_todo) = match self.workbench.build(&files, &main)? {
            Ok(program) => {
                let fault = match exercise.task {
                    Task::Moves => fault_in_moves(&program, exercise)?,
                    task => fault_in_answers(&program, task)?,
                };
                let Some(mut feedback) = fault else { return Ok(Outcome::Passed) };
                let has_reached_it =
                    feedback.excerpts.iter().any(|lines| lines.text().contains(TODO));
                feedback.excerpts.splice(..0, program.warnings.clone());
                (feedback, has_reached_it)
            }
            Err(NoProgram { verdict: Verdict::Unreadable, feedback }) => {
                return Ok(Outcome::Unclear(feedback));
            }
            Err(NoProgram { feedback, .. }) => {
                (self.why_not_built(exercise, text, feedback)?, true)
            }
        };
        if may_be_the_todo && source.contains(TODO) {
            feedback.add("The starter's line with TODO is still there: take it out.");
        }
        Ok(Outcome::Failed(feedback))
    }

    /// The errors in the student's file by itself, which show nothing of the driver.
    fn why_not_built(
        &self,
        exercise: &Exercise,
        text: &[u8],
        joined: Feedback,
    ) -> Result<Feedback, Error> {
        let name = PathBuf::from(exercise.file_name(self.language));
        let files = Files::from([(name.clone(), text.to_vec())]);
        let message = "It compiles, but the lab cannot call it. Give the starter's functions and types \
                       the names and the parameters that they had.";
        let alone = self.workbench.build(&files, &name)?;
        Ok(alone.map_or_else(
            |cause| cause.feedback,
            |_| Feedback { message: message.into(), ..joined },
        ))
    }
}

/// Calls the function for each case on every core, as far as the first that does not return.
fn call_all(program: &Program, cases: &[Vec<u64>]) -> Result<Vec<Call>, Error> {
    let mut calls = Vec::new();
    for some in cases.chunks(rayon::current_num_threads().min(8)) {
        for call in Vec::from_par_iter(some.par_iter().map(|case| Call::make(program, case))) {
            calls.push(call?);
            if calls.last().is_some_and(|call| call.result.is_none()) {
                return Ok(calls);
            }
        }
    }
    Ok(calls)
}

fn fault_in_moves(program: &Program, exercise: &Exercise) -> Result<Option<Feedback>, Error> {
    let cases = Vec::from_iter((0..=moves::MOST_DISKS as u64).map(|disks| vec![disks]));
    let calls = call_all(program, &cases)?;
    if exercise.forbids_recursion() && moves::is_recursive(&calls) {
        let fact = "This exercise asks for a loop, but this is a recursion: with 10 disks, hundreds of \
                    calls were made while five others were still open.";
        return Ok(Some(fact.to_owned().into()));
    }
    let faulty = |(disks, call): (usize, &Call)| {
        let fault = moves::fault(disks, call);
        (fault.is_some() || call.result.is_none())
            .then(|| (disks, failed_call(program, call, fault)))
    };
    let Some((disks, mut feedback)) = calls.iter().enumerate().find_map(faulty) else {
        return Ok(None);
    };
    feedback.message.insert_str(0, &format!("For the input {disks}, "));
    if calls.iter().all(|call| call.result.is_some()) {
        moves::bugs(&calls, exercise.method).iter().for_each(|bug| feedback.add(bug));
    }
    Ok(Some(feedback))
}

fn fault_in_answers(program: &Program, task: Task) -> Result<Option<Feedback>, Error> {
    let questions = Question::all(task);
    let calls = call_all(program, &Vec::from_iter(questions.iter().map(arguments)))?;
    let replies = Vec::from_iter(calls.iter().map(|call| reply(task, call)));
    let marks = Marks::of(&Vec::from_iter(questions.iter().zip(&replies)));
    let passed = Vec::from_iter(marks.each.iter().map(|mark| mark.verdict == Verdict::Passed));
    let Some(first) = passed.iter().position(|passed| !passed) else { return Ok(None) };

    let (call, mark) = (&calls[first], marks.each[first].clone());
    let fault =
        call.result.is_some().then(|| Feedback { boards: mark.boards, ..mark.finding.into() });
    let mut feedback = failed_call(program, call, fault);
    let cases = Vec::from_iter(questions.iter().map(Question::case));
    let opening = format!("For the input {}{}, ", cases[first].input, task.input_names());
    feedback.message.insert_str(0, &opening);

    let pattern = pattern(&Vec::from_iter(cases.iter().zip(passed)));
    if call.result.as_deref() == Some("None") {
        feedback.add("The function must end with `return`. Printing is not enough.");
    } else if calls.iter().all(|call| call.result.is_some()) {
        pattern.iter().chain(&marks.bugs).for_each(|sentence| feedback.add(sentence));
    }
    Ok(Some(feedback))
}

/// What went wrong in a call, as the rest of a sentence, with its moves and what it printed.
fn failed_call(program: &Program, call: &Call, fault: Option<Feedback>) -> Feedback {
    let ending = match call.run.ending {
        _ if call.result.is_some() => None,
        Ending::Finished if call.moves.len() > 1 << moves::MOST_DISKS => {
            Some(format!("had not returned after {} moves, and was stopped", call.moves.len()))
        }
        Ending::Finished => Some("ends the program before the function returns".to_owned()),
        _ => Some(program.ending_of(&call.run)),
    };
    let mut feedback = fault.unwrap_or_default();
    match ending {
        Some(ending) if feedback.message.is_empty() => feedback.message = format!("it {ending}."),
        Some(ending) => feedback.add(format_args!("Later, it {ending}.")),
        None => {}
    }
    // The starter prints one line for each move, which would only repeat them.
    let has_own_lines =
        call.run.stdout.split_inclusive(|&byte| byte == b'\n').count() != call.moves.len();
    feedback.excerpts.extend(moves::excerpt(call));
    feedback.excerpts.extend(program.first_words(&call.run).filter(|_| has_own_lines));
    feedback.excerpts.extend(program.last_words(&call.run).filter(|_| !call.run.stderr.is_empty()));
    feedback
}

/// A question as a driver reads it.
fn arguments(question: &Question) -> Vec<u64> {
    match *question {
        Question::Count { n } => vec![n.into()],
        Question::Gray { k } => vec![k],
        Question::Move { n, k } | Question::Position { n, k } => vec![n.into(), k],
        Question::Step(ref position) => {
            position.peg_of().iter().map(|peg| peg.number() as u64).collect()
        }
    }
}

fn reply(task: Task, call: &Call) -> Reply {
    let values = call.result.as_deref().unwrap_or_default();
    let position = |pegs: Vec<i128>| {
        let pegs = pegs.into_iter().map(|peg| Peg::new(peg.try_into().ok()?).ok());
        Position::new(3, pegs.collect::<Option<_>>()?).ok().map(Answer::Position)
    };
    let answer =
        numbers(values).filter(|numbers| !numbers.is_empty()).and_then(|numbers| match task {
            Task::Position => position(numbers),
            _ => Some(Answer::Numbers(numbers)),
        });
    Reply::new(answer, values, None)
}
