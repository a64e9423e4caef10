//! How a class did in each exercise, which shows what to teach again.

use std::collections::BTreeMap;

use hanoi_notation::safe::shortened;

use crate::LabGrade;
use crate::judge::Outcome;

/// How many kinds of failure are shown for an exercise, and how many characters of each.
const KINDS: usize = 3;
const WIDTH: usize = 200;

/// For each exercise, how many passed, and the commonest failures.
pub fn summary(grades: &[LabGrade]) -> String {
    let mut exercises = BTreeMap::<_, Vec<_>>::new();
    for (number, (_, outcome)) in grades.iter().flat_map(|grade| &grade.outcomes) {
        exercises.entry(number).or_default().push(outcome);
    }
    let mut text = String::new();
    for (number, outcomes) in exercises {
        let mut counts = BTreeMap::<_, usize>::new();
        for kind in outcomes.iter().filter_map(|outcome| kind_of_failure(outcome)) {
            *counts.entry(kind).or_default() += 1;
        }
        let passed = outcomes.len() - counts.values().sum::<usize>();
        text += &format!("ex{number}: {passed} of {} pass\n", outcomes.len());
        let mut commonest = Vec::from_iter(counts);
        commonest.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        for (kind, count) in commonest.into_iter().take(KINDS) {
            text += &format!("{count:>6}  {}\n", shortened(&kind, WIDTH));
        }
    }
    text
}

fn kind_of_failure(outcome: &Outcome) -> Option<String> {
    match outcome {
        Outcome::Passed => None,
        Outcome::Failed(fault) => Some(fault.kind.clone()),
        Outcome::Unclear(_) => Some("It must be marked by hand.".to_owned()),
        Outcome::Missing | Outcome::NotStarted => Some(outcome.feedback().message),
    }
}
