//! Calls a function for all its cases, and explains the first that fails.

use hanoi_core::{Peg, Position};
use hanoi_grade::program::Program;
use hanoi_grade::task::{Answer, Marks, Question, Reply, pattern};
use hanoi_grade::{Ending, Feedback, Task, Verdict};
use rayon::prelude::*;

use crate::channel::{Call, Case, numbers};
use crate::{Error, Exercise, moves};

/// Calls the function for each case on every core, as far as the first that does not return.
fn call_all(program: &Program, cases: &[Case]) -> Result<Vec<Call>, Error> {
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

pub fn fault_in_moves(program: &Program, exercise: &Exercise) -> Result<Option<Feedback>, Error> {
    let cases = Vec::from_iter(
        (0..=moves::MOST_DISKS as u64).map(|disks| (disks.to_string(), vec![disks])),
    );
    let calls = call_all(program, &cases)?;
    if let Some(growth) = moves::growth_in_depth(&calls).filter(|_| exercise.forbids_recursion()) {
        let fact = format!(
            "This exercise asks for a loop, but this is a recursion: with 10 disks, {growth} more calls \
             are open at once than with 5."
        );
        return Ok(Some(fact.into()));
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

pub fn fault_in_answers(program: &Program, task: Task) -> Result<Option<Feedback>, Error> {
    let questions = Question::all(task);
    let calls = call_all(
        program,
        &Vec::from_iter(questions.iter().map(|it| (it.case().input, arguments(it)))),
    )?;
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
    } else if call.result.is_some() && replies[first].answer.is_none() {
        feedback.add("The function must return whole numbers. A peg is 1, 2 or 3.");
    } else if calls.iter().all(|call| call.result.is_some()) {
        pattern.iter().chain(&marks.bugs).for_each(|sentence| feedback.add(sentence));
    }
    Ok(Some(feedback))
}

/// What went wrong in a call, as the rest of a sentence, with its moves and what it printed.
pub fn failed_call(program: &Program, call: &Call, fault: Option<Feedback>) -> Feedback {
    let ending = match call.run.ending {
        _ if call.result.is_some() => None,
        Ending::Finished if call.moves.len() > 1 << moves::MOST_DISKS => {
            Some(format!("had not returned after {} moves, and was stopped", call.moves.len()))
        }
        Ending::Finished => Some("ends without a call of the function that returns".to_owned()),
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
