//! From the runs of a submission to its grade.

use std::path::Path;

use hanoi_notation::human::counted;
use lazy_regex::regex_is_match;

use super::{Excerpt, ending, pattern};
use crate::program::WorkingCopy;
use crate::run::{Ending, Limit, Limits, Run};
use crate::task::{Case, Mark, Marks};
use crate::{Assignment, Grade, Language, Task, Verdict};

/// One submission, on its way to a grade.
pub struct Attempt<'a> {
    pub path: &'a Path,
    pub assignment: &'a Assignment,
    pub copy: &'a WorkingCopy,
    pub limits: Limits,
}

impl Attempt<'_> {
    pub fn not_built(&self, build: &Run, limits: Limits) -> Grade {
        let errors = Excerpt::of_errors(build, self.copy);
        let lacks_a_part = errors.as_ref().is_some_and(|errors| {
            regex_is_match!(
                r"No such file|unresolved (import|module)|does not exist|undefined reference",
                &errors.text()
            )
        });
        let (verdict, message) = match (&build.ending, &self.copy.build_file) {
            (Ending::NotStarted(cause), _) => {
                (Verdict::Unreadable, format!("The build could not be started: {cause}."))
            }
            (Ending::Over(limit), _) => {
                (Verdict::NotBuilt, format!("The build {}.", ending::over(*limit, limits)))
            }
            (_, Some(file)) if lacks_a_part => (
                Verdict::Unreadable,
                format!("It may need its own {}: try --build.", file.display()),
            ),
            _ => (Verdict::NotBuilt, "It does not compile.".to_owned()),
        };
        let excerpts = Vec::from_iter(errors);
        Grade { excerpts, ..Grade::without_cases(self.path, self.assignment, verdict, message) }
    }

    /// The grade for the runs of the first cases, which are usually all.
    pub fn graded(&self, build: Option<&Run>, runs: &[Run]) -> Grade {
        let cases = self.assignment.cases();
        let marks = self.mark(runs);
        let all_right = format!("Every case is right ({} of {0}).", cases.len());
        let mut grade =
            Grade::without_cases(self.path, self.assignment, Verdict::Passed, all_right);
        for ((_, verdict), mark) in grade.cases.iter_mut().zip(&marks.each) {
            *verdict = Some(mark.verdict);
        }
        // A failure that is certain comes before one that is not.
        let failures =
            marks.each.iter().enumerate().filter(|(_, mark)| mark.verdict != Verdict::Passed);
        let Some((first, mark)) =
            failures.min_by_key(|(_, mark)| mark.verdict == Verdict::Unreadable)
        else {
            return grade;
        };
        let (input, run) = (&cases[first].input, &runs[first]);

        let evidence = match mark.verdict {
            Verdict::Crashed => Excerpt::of_crash(run, self.copy),
            _ if self.assignment.is_exact() => Excerpt::of_output(run, self.copy),
            _ => None,
        };
        let named = self.assignment.task().input_names();
        let mut sentences = vec![format!("For the input {input}{named}, {}", mark.finding)];
        if mark.verdict == Verdict::Crashed {
            sentences.extend(self.cause_of_crash(evidence.as_ref()).map(str::to_owned));
        }
        if mark.verdict != Verdict::Unreadable {
            sentences.extend(self.pattern(&cases, runs, &marks.each));
            sentences.extend(marks.bug.clone());
        }
        sentences.extend(mark.detail.clone());
        if runs.len() < cases.len() && !self.assignment.is_exact() {
            let rest = counted(cases.len() - runs.len(), "larger case");
            sentences.push(format!("It went over a limit twice, so it was not tried on {rest}."));
        }

        let warnings = build.and_then(|build| Excerpt::of_warnings(build, self.copy));
        Grade {
            verdict: mark.verdict,
            input: Some(input.clone()),
            message: sentences.join(" "),
            excerpts: warnings.into_iter().chain(evidence).collect(),
            boards: mark.boards.clone(),
            ..grade
        }
    }

    /// A mark for each run.
    pub fn mark(&self, runs: &[Run]) -> Marks {
        // What a program printed before it crashed counts only if it is right, and then only to
        // say so. So the finished runs are read by themselves.
        let mark_those = |is_chosen: fn(&Ending) -> bool| {
            let chosen = (0..).zip(runs).filter(|(_, run)| is_chosen(&run.ending));
            self.assignment.mark(&Vec::from_iter(chosen.map(|(case, run)| (case, &run.stdout[..]))))
        };
        let Marks { each, bug } = mark_those(|ending| *ending == Ending::Finished);
        let mut finished = each.into_iter();
        let mut failed = mark_those(|ending| matches!(ending, Ending::Failed(_))).each.into_iter();

        let mark = |run: &Run| match &run.ending {
            Ending::Finished => {
                let mut mark = finished.next().expect("each finished run has a mark");
                // One text cannot be right for every input, however it is read.
                if mark.verdict == Verdict::Unreadable && ignores_its_input(runs) {
                    mark.verdict = Verdict::Wrong;
                }
                mark
            }
            Ending::Failed(status) => {
                let is_right = failed.next().is_some_and(|mark| mark.verdict == Verdict::Passed);
                let before = if is_right { "prints the right answer, but then " } else { "" };
                Mark::new(Verdict::Crashed, format!("it {before}{}.", ending::failure(*status)))
            }
            &Ending::Over(limit) => {
                let verdict = match limit {
                    Limit::Time | Limit::Output => Verdict::TimedOut,
                    Limit::Memory | Limit::Processes => Verdict::Crashed,
                };
                Mark::new(verdict, format!("it {}.", ending::over(limit, self.limits)))
            }
            Ending::NotStarted(cause) => {
                let cause = self.copy.without_its_path(cause);
                Mark::new(Verdict::Unreadable, format!("it could not be started: {cause}."))
            }
        };
        Marks { each: runs.iter().map(mark).collect(), bug }
    }

    fn cause_of_crash(&self, errors: Option<&Excerpt>) -> Option<&'static str> {
        let has_void_main = Language::of(&self.copy.main) == Some(Language::C)
            && regex_is_match!(r"void\s+main", &self.copy.main_text);
        let void_main = "`void main` can give any status: write `int main`, and return 0.";
        errors
            .and_then(|errors| ending::cause_of_crash(&errors.text()))
            .or(has_void_main.then_some(void_main))
    }

    /// What all the runs show together.
    fn pattern(&self, cases: &[Case], runs: &[Run], marks: &[Mark]) -> Option<String> {
        let over_a_limit = runs.iter().position(|run| matches!(run.ending, Ending::Over(_)));
        let sentence = match over_a_limit.map(|case| pattern::is_large(&cases[case])) {
            _ if ignores_its_input(runs) => "It prints the same whatever the input is.",
            Some(true) if self.assignment.task() != Task::Moves => {
                "It seems to go through every move, which large cases do not allow: take one step \
                 for each disk or each bit."
            }
            Some(false) if over_a_limit < Some(3) => "Look for a loop that never ends.",
            _ => return pattern::describe(cases, marks),
        };
        Some(sentence.to_owned())
    }
}

fn ignores_its_input(runs: &[Run]) -> bool {
    let is_the_same = |run: &Run| run.ending == Ending::Finished && run.stdout == runs[0].stdout;
    runs.len() > 2 && !runs[0].stdout.is_empty() && runs.iter().all(is_the_same)
}
