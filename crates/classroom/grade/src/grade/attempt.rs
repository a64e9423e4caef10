//! From one program to its grade.

use std::path::Path;

use hanoi_notation::human::counted;
use regex::bytes::regex as bytes_regex;

use crate::program::ending;
use crate::program::{NoProgram, Program, Workbench, code_of};
use crate::task::{Case, Mark, Marks, pattern};
use crate::{Assignment, Error, Feedback, Grade, Language, Verdict};
use hanoi_roster::submission::Files;
use hanoi_sandbox::{Ending, Run};

/// How many bytes a case may print for each move that it takes, beyond the usual limit.
const OUTPUT_PER_MOVE: usize = 128;

/// One file of a submission, tried as its program.
pub struct Attempt {
    pub grade: Grade,
    /// Whether it ended well and printed nothing, in every case. A module does that.
    pub is_silent: bool,
}

impl Attempt {
    pub fn new(
        workbench: &Workbench,
        files: &Files,
        main: &Path,
        assignment: &Assignment,
    ) -> Result<Self, Error> {
        let not_built = |NoProgram { verdict, feedback }| {
            let grade = Grade::without_cases(assignment, verdict, feedback);
            Ok(Self { grade, is_silent: false })
        };
        let program = match workbench.build(files, main)? {
            Ok(program) => program,
            Err(cause) => return not_built(cause),
        };
        let mut runs: Vec<Run> = Vec::new();
        for case in assignment.cases() {
            runs.push(program.run(&format!("{}\n", case.input), &[], output_for(&case))?);
            if let [Run { ending: Ending::Failed(_), .. }] = runs[..]
                && let Some(cause) = workbench.check_syntax(&program)?
            {
                return not_built(cause);
            }
            // One case over a limit does not cost a student the rest, but a second does.
            if runs.iter().filter(|run| matches!(run.ending, Ending::Over(_))).count() > 1 {
                break;
            }
        }
        let mut grade = grade(&program, assignment, &runs)?;
        let has_bad_status =
            |run: &Run| matches!(run.ending, Ending::Failed(status) if status.code().is_some());
        if Language::of(main) == Some(Language::C)
            && runs.iter().any(has_bad_status)
            && bytes_regex!(r"void\s+main").is_match(&code_of(&files[main]))
        {
            grade.feedback.add("`void main` can give any status: write `int main`, and return 0.");
        }
        Ok(Self { grade, is_silent: runs.iter().all(is_silent) })
    }
}

fn output_for(case: &Case) -> usize {
    OUTPUT_PER_MOVE * case.moves as usize
}

fn is_blank(run: &Run) -> bool {
    run.stdout.trim_ascii().is_empty()
}

fn is_silent(run: &Run) -> bool {
    run.ending == Ending::Finished && is_blank(run)
}

/// The grade for the runs of the first cases, which are usually all.
fn grade(program: &Program, assignment: &Assignment, runs: &[Run]) -> Result<Grade, Error> {
    let cases = assignment.cases();
    let mut marks = mark(program, assignment, runs);
    let luck = take_away_luck(runs, &mut marks);

    let all_right = format!("Every case is right ({} of {0}).", cases.len());
    let mut grade = Grade::without_cases(assignment, Verdict::Passed, all_right.into());
    for ((_, verdict), mark) in grade.cases.iter_mut().zip(&marks.each) {
        *verdict = Some(mark.verdict);
    }
    // A failure that is certain comes before one that is not.
    let failures =
        marks.each.iter().enumerate().filter(|(_, mark)| mark.verdict != Verdict::Passed);
    let Some((first, mark)) = failures.min_by_key(|(_, mark)| mark.verdict == Verdict::Unreadable)
    else {
        return Ok(grade);
    };
    let (case, run) = (&cases[first], &runs[first]);

    let names = assignment.task.input_names();
    let mut feedback =
        Feedback::from(format!("For the input {}{names}, {}", case.input, mark.finding));
    let passed = marks.each.iter().map(|mark| mark.verdict == Verdict::Passed);
    let facts = [
        is_silent(run).then_some("It printed nothing.".into()),
        wants_more_input(program, case, run)?
            .then_some("It reads a second line of input, but there is only one.".into()),
        luck.map(str::to_owned),
        pattern(&Vec::from_iter(cases.iter().zip(passed)))
            .filter(|_| mark.verdict != Verdict::Unreadable),
        (runs.len() < cases.len()).then(|| {
            let rest = counted(cases.len() - runs.len(), "larger case");
            format!("It went over a limit twice, so it was not tried on {rest}.")
        }),
    ];
    facts.into_iter().flatten().for_each(|fact| feedback.add(fact));
    if luck.is_none() && runs.iter().all(|run| run.ending == Ending::Finished) {
        marks.bugs.iter().for_each(|bug| feedback.add(bug));
    }
    feedback.excerpts =
        program.warnings.clone().into_iter().chain(program.last_words(run)).collect();
    feedback.boards = mark.boards.clone();
    Ok(Grade { verdict: mark.verdict, input: Some(case.input.clone()), feedback, ..grade })
}

/// A mark for each run.
fn mark(program: &Program, assignment: &Assignment, runs: &[Run]) -> Marks {
    // What a program printed before it crashed counts only if it is right, and then only to say so.
    // So the finished runs are read by themselves.
    let mark_those = |is_chosen: fn(&Ending) -> bool| {
        let chosen = (0..).zip(runs).filter(|(_, run)| is_chosen(&run.ending));
        assignment.mark(&Vec::from_iter(chosen.map(|(case, run)| (case, &run.stdout[..]))))
    };
    let marks = mark_those(|ending| *ending == Ending::Finished);
    let mut finished = marks.each.into_iter();
    let mut failed = mark_those(|ending| matches!(ending, Ending::Failed(_))).each.into_iter();

    let mark = |run: &Run| {
        let Some(verdict) = ending::verdict(&run.ending) else {
            return finished.next().expect("each finished run has a mark");
        };
        let is_right = matches!(run.ending, Ending::Failed(_))
            && failed.next().is_some_and(|mark| mark.verdict == Verdict::Passed && !is_blank(run));
        let before = if is_right { "prints the right answer, but then " } else { "" };
        Mark::new(verdict, format!("it {before}{}.", program.ending_of(run)))
    };
    Marks { each: runs.iter().map(mark).collect(), ..marks }
}

/// If the answers do not depend on the input, none of them counts. Returns the evidence for that.
fn take_away_luck(runs: &[Run], marks: &mut Marks) -> Option<&'static str> {
    // A program that was stopped, or never started, may not have got as far as its input.
    let ends_without_reading = |run: &Run| {
        matches!(run.ending, Ending::Finished | Ending::Failed(_)) && !run.has_read_input
    };
    let is_the_same = |run: &Run| run.ending == Ending::Finished && run.stdout == runs[0].stdout;
    let has = |verdict| marks.each.iter().any(|mark| mark.verdict == verdict);

    let (is_surely_wrong, has_passes) = (has(Verdict::Wrong), has(Verdict::Passed));
    let evidence = if runs.len() < 2 {
        return None;
    } else if runs.iter().all(ends_without_reading) {
        Some("It ends without reading its input, which is one line on standard input.")
    } else if runs.iter().all(is_the_same) {
        Some("Its output ignores the input: it is the same in every case.")
    } else if marks.has_one_answer && has_passes {
        // If no case is surely wrong, the real answer may be on another line.
        is_surely_wrong.then_some("Its answer ignores the input: it is always the same.")
    } else {
        return None;
    };
    for mark in &mut marks.each {
        if mark.verdict == Verdict::Passed {
            let finding = "the last line is right, but perhaps only by chance.";
            *mark = Mark::new(Verdict::Unreadable, finding);
        }
        if mark.verdict == Verdict::Unreadable && evidence.is_some() && !is_surely_wrong {
            mark.verdict = Verdict::Wrong;
        }
    }
    evidence
}

/// Whether a run went wrong for lack of a second line: the program gets further if it has more.
fn wants_more_input(program: &Program, case: &Case, run: &Run) -> Result<bool, Error> {
    let is_stuck = matches!(run.ending, Ending::Failed(_)) || is_silent(run);
    if !is_stuck || !run.has_read_input {
        return Ok(false);
    }
    let lines = format!("{}\n", case.input.replace(' ', "\n")).repeat(4);
    let again = program.run(&lines, &[], output_for(case))?;
    Ok(again.ending == Ending::Finished && !is_blank(&again))
}
