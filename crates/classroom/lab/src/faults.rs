//! Calls a function for all its cases, and explains the first that fails.

use hanoi_core::{Peg, Position};
use hanoi_grade::program::Program;
use hanoi_grade::task::{Answer, Marks, Question, Reply, pattern};
use hanoi_grade::{Error, Feedback, Task};
use hanoi_mistakes::Method;
use hanoi_sandbox::Ending;
use rayon::prelude::*;

use crate::channel::{Call, MOST_MOVES, Stage, numbers};
use crate::exercise::Case;
use crate::{Exercise, moves};

/// One kind of fault.
pub const UNCOMPILED: &str = "It does not compile.";

/// What is wrong with a student's file.
pub struct Fault {
    /// A sentence that is the same for all who fail in this way.
    pub kind: String,
    pub feedback: Feedback,
}

/// The first case that fails.
pub struct Failure {
    /// Its place among the cases.
    pub case: usize,
    pub blame: Blame,
    pub fault: Fault,
}

/// What a failure shows about the function.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blame {
    /// It is wrong.
    Sure,
    /// It passed a limit, but `main` or its printing may have used that up.
    Likely,
    /// Nothing, since it never started.
    None,
}

/// The place of the first case that fails, what to say of it, and any known bug.
struct Finding {
    case: usize,
    feedback: Feedback,
    bugs: Vec<String>,
}

/// Calls the function for each case on every core, as far as the first that does not return. A
/// function that is lost with no disks may still be right for the rest.
fn call_all(program: &Program, cases: &[Case]) -> Result<Vec<Call>, Error> {
    let mut calls = Vec::new();
    for some in cases.chunks(rayon::current_num_threads().min(8)) {
        let made = Vec::from_par_iter(some.par_iter().map(|case| Call::make(program, case)));
        for (case, call) in some.iter().zip(made) {
            let call = call?;
            let goes_on = call.result.is_some() || case.is_zero() && call.stage == Stage::Called;
            calls.push(call);
            if !goes_on {
                return Ok(calls);
            }
        }
    }
    Ok(calls)
}

/// How a student's function fails, if it does.
pub fn failure(program: &Program, exercise: &Exercise) -> Result<Option<Failure>, Error> {
    let Exercise { cases, settings, .. } = exercise;
    let calls = call_all(program, cases)?;
    if settings.forbids_recursion()
        && let Some(fact) = moves::sign_of_recursion(cases, &calls)
    {
        let fault = Fault { kind: "It is a recursion.".into(), feedback: fact.into() };
        return Ok(Some(Failure { case: cases.len(), blame: Blame::Sure, fault }));
    }
    let find = |cases, calls| match settings.moves {
        Some(moves) => fault_in_moves(program, cases, calls, moves.into()),
        None => fault_in_answers(program, exercise, cases, calls),
    };
    let Some(Finding { case, mut feedback, bugs }) = find(cases, &calls) else { return Ok(None) };
    let call = &calls[case];
    let mut kind = bugs.first().cloned().unwrap_or_else(|| kind_of(&cases[case], call));

    if let [first, second, .., last] = &cases[..]
        && first.is_zero()
        && calls.len() == cases.len()
        && find(&cases[1..], &calls[1..]).is_none()
    {
        kind = "It fails only for 0.".into();
        let (second, last) = (&second.input, &last.input);
        feedback.add(match settings.moves {
            Some(_) => format!(
                "It is right for {second} to {last} disks, and fails only for none. With no disks, it \
                 must return without a move."
            ),
            None => format!("It is right for the other inputs, {second} to {last}, and fails only for 0."),
        });
    } else {
        bugs.iter().for_each(|bug| feedback.add(bug));
    }
    let blame = match (&call.stage, &call.run.ending) {
        (Stage::Missing(_) | Stage::BeforeTheCall, _) if call.result.is_none() => Blame::None,
        (_, Ending::Over(_)) => Blame::Likely,
        _ => Blame::Sure,
    };
    Ok(Some(Failure { case, blame, fault: Fault { kind, feedback } }))
}

fn kind_of(case: &Case, call: &Call) -> String {
    match call.run.ending {
        _ if call.result.is_some() => return format!("It is wrong for the input {}.", case.input),
        _ if call.stage == Stage::Uncompiled => UNCOMPILED,
        Ending::Finished if call.moves.len() >= MOST_MOVES => "It makes moves without end.",
        Ending::Over(_) => "It passes a limit on time, memory or output.",
        _ => "It crashes, or ends the program.",
    }
    .to_owned()
}

fn fault_in_moves(
    program: &Program,
    cases: &[Case],
    calls: &[Call],
    method: Method,
) -> Option<Finding> {
    let (first, mut feedback) =
        (0..).zip(cases.iter().zip(calls)).find_map(|(place, (case, call))| {
            let fault = moves::fault(case, call);
            (fault.is_some() || call.result.is_none())
                .then(|| (place, failed_call(program, call, fault)))
        })?;
    feedback.message.insert_str(0, &format!("For the input {}, ", cases[first].input));
    feedback.excerpts.splice(..0, moves::excerpt(&cases[first], &calls[first]));
    let all_return = calls.iter().all(|call| call.result.is_some());
    let bugs = if all_return { moves::bugs(cases, calls, method) } else { Vec::new() };
    Some(Finding { case: first, feedback, bugs })
}

fn fault_in_answers(
    program: &Program,
    Exercise { settings, .. }: &Exercise,
    cases: &[Case],
    calls: &[Call],
) -> Option<Finding> {
    let replies = Vec::from_iter(cases.iter().zip(calls).map(|(case, call)| reply(case, call)));
    let passed = Vec::from_iter(
        cases.iter().zip(&replies).map(|(case, reply)| reply.answer == case.expected),
    );
    let first = passed.iter().position(|passed| !passed)?;
    let (case, call, reply) = (&cases[first], &calls[first], &replies[first]);

    let named = |names: &[String]| match names {
        [] => String::new(),
        _ => format!(" ({})", names.join(", ")),
    };
    let expected = case.expected.as_ref().map(Answer::to_string).unwrap_or_default();
    let finding =
        format!("expected {expected}{} and got {}.", named(&settings.outputs), reply.shown);
    let mut feedback = failed_call(program, call, call.result.is_some().then(|| finding.into()));
    feedback
        .message
        .insert_str(0, &format!("For the input {}{}, ", case.input, named(&settings.inputs)));

    let mut bugs = Vec::new();
    if call.result.as_deref() == Some("None") {
        bugs.push("The function must end with `return`. Printing is not enough.".to_owned());
    } else if call.result.is_some() && reply.answer.is_none() {
        feedback.add("The function must return whole numbers.");
        if matches!(case.expected, Some(Answer::Position(_))) {
            feedback.add("A peg is 1, 2 or 3.");
        }
    } else if call.result.is_some()
        && let Some(questions) = questions_of_a_task(cases)
    {
        let marks = Marks::of(&Vec::from_iter(questions.iter().zip(&replies)));
        feedback.boards.clone_from(&marks.each[first].boards);
        if calls.iter().all(|call| call.result.is_some()) {
            let cases = Vec::from_iter(questions.iter().map(Question::case));
            let pattern = pattern(&Vec::from_iter(cases.iter().zip(passed)));
            pattern.iter().for_each(|sentence| feedback.add(sentence));
            bugs = marks.bugs;
        }
    }
    Some(Finding { case: first, feedback, bugs })
}

/// The cases as questions of a task of `hanoi grade`, if one has them all, with the same answers.
/// Its boards and its known mistakes then apply.
fn questions_of_a_task(cases: &[Case]) -> Option<Vec<Question>> {
    Task::ALL.into_iter().find_map(|task| {
        let questions = Question::all(task);
        let same = |case: &Case| {
            let question = questions.iter().find(|question| question.case().input == case.input)?;
            (Some(question.answer()) == case.expected).then(|| question.clone())
        };
        cases.iter().map(same).collect()
    })
}

/// What went wrong in a call, as the rest of a sentence, with what it printed.
pub fn failed_call(program: &Program, call: &Call, fault: Option<Feedback>) -> Feedback {
    let ending = match (&call.stage, &call.run.ending) {
        _ if call.result.is_some() => None,
        (Stage::Uncompiled, _) => Some("does not compile".to_owned()),
        (Stage::Missing(name), _) => Some(lacks(name)),
        (Stage::BeforeTheCall, _) => {
            Some(format!("{}, before the function has started", program.ending_of(&call.run)))
        }
        (_, Ending::Finished) if call.moves.len() >= MOST_MOVES => {
            Some(format!("had not returned after {} moves, and was stopped", call.moves.len()))
        }
        (_, Ending::Finished) => {
            Some("ends the program before the function has returned".to_owned())
        }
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
    feedback.excerpts.extend(program.first_words(&call.run).filter(|_| has_own_lines));
    feedback.excerpts.extend(program.last_words(&call.run).filter(|_| !call.run.stderr.is_empty()));
    feedback
}

/// The rest of a sentence that begins "It".
pub fn lacks(function: &str) -> String {
    format!("has no function `{function}` with the starter's parameters that the lab can find")
}

fn reply(case: &Case, call: &Call) -> Reply {
    let values = call.result.as_deref().unwrap_or_default();
    let position = |pegs: Vec<i128>| {
        let pegs = pegs.into_iter().map(|peg| Peg::new(peg.try_into().ok()?).ok());
        Position::new(3, pegs.collect::<Option<_>>()?).ok().map(Answer::Position)
    };
    let answer =
        numbers(values).filter(|numbers| !numbers.is_empty()).and_then(|numbers| {
            match case.expected {
                Some(Answer::Position(_)) => position(numbers),
                _ => Some(Answer::Numbers(numbers)),
            }
        });
    Reply::new(answer, values, None)
}
