//! Grades as text, JSON, CSV and Gradescope's results.

use hanoi_notation::human::counted;
use hanoi_notation::report::{self, Table};
use hanoi_notation::safe;
use serde_json::{Value, json};

use crate::{Grade, Verdict};
use hanoi_roster::submission::Submission;

/// A row of a report.
pub type Row<'a> = (&'a Submission, &'a Grade);

/// A summary for a person: a row for each grade, what went wrong in each, and the totals.
pub fn text(rows: &[Row]) -> String {
    let cells = rows.iter().map(|(submission, grade)| {
        let passed = format!("{}/{}", grade.passed(), grade.cases.len());
        let name = submission.path.display().to_string();
        vec![name, grade.verdict.to_string(), passed, grade.file.clone().unwrap_or_default()]
    });
    let mut text = Table::new(["submission", "verdict", "passed", "file"], cells).text();
    if let [(_, only)] = rows {
        return format!("{text}\n{}", only.feedback);
    }
    for (submission, grade) in rows.iter().filter(|row| row.1.verdict != Verdict::Passed) {
        text += &report::note(submission.path.display(), &grade.feedback.message);
        for excerpt in &grade.feedback.excerpts {
            text += &textwrap::indent(&excerpt.to_string(), "  ");
        }
    }
    let totals = report::totals(rows.iter().map(|(_, grade)| grade.verdict));
    format!("{text}\n{}: {totals}\n", counted(rows.len(), "submission"))
}

/// The fields of JSON and CSV. `separator` stands between the lines of the message.
fn record((submission, grade): &Row, separator: &str) -> Value {
    json!({
        "submission": submission.path.to_string_lossy(),
        "task": grade.task.name(),
        "verdict": grade.verdict,
        "passed": grade.passed(),
        "cases": grade.cases.len(),
        "input": grade.input,
        "message": grade.feedback.joined(separator),
        "file": grade.file,
    })
}

/// One JSON object a line.
pub fn json_lines(rows: &[Row]) -> String {
    rows.iter().map(|row| safe::json_line(&record(row, "\n"))).collect()
}

/// The same fields as CSV. After the verdict comes a score, which is a share of `points`.
pub fn csv(rows: &[Row], points: u32) -> String {
    report::csv(rows.iter().map(|row @ (_, grade)| {
        let mut record = record(row, " | ");
        let fields = record.as_object_mut().expect("a record is an object");
        fields.shift_insert(3, "score".to_owned(), grade.score(points).into());
        record
    }))
}

/// The `results.json` of a Gradescope autograder, for one submission.
///
/// The first test holds the score and the message. Each case follows with a status alone.
pub fn gradescope(grade: &Grade, points: u32) -> String {
    let summary = json!({
        "name": format!("{}: {}", grade.file.as_deref().unwrap_or(grade.task.name()), grade.verdict),
        "score": grade.share_of(points),
        "max_score": points,
        "status": status(grade.verdict == Verdict::Passed),
        "output": grade.feedback.to_string(),
    });
    let cases = grade.cases.iter().map(|(input, verdict)| {
        json!({
            "name": format!("Input {input}"),
            "status": status(*verdict == Some(Verdict::Passed)),
            "output": verdict.map_or("not run".to_owned(), |verdict| verdict.to_string()),
        })
    });
    let headline = match grade.verdict {
        Verdict::Unreadable => NOT_FINAL.to_owned(),
        _ => format!("{} of {} cases passed.", grade.passed(), grade.cases.len()),
    };
    results(grade.share_of(points), &headline, [summary].into_iter().chain(cases).collect())
}

/// What Gradescope shows above a score that rests on no firm verdict.
pub const NOT_FINAL: &str = "This score is not final: a person has to look.";

/// Gradescope's word for how a test went.
pub fn status(has_passed: bool) -> &'static str {
    if has_passed { "passed" } else { "failed" }
}

/// The `results.json` for a submission that could not be graded, through no fault of its own.
pub fn no_results(cause: &str) -> String {
    results(0.0, &format!("{NOT_FINAL} Nothing was graded: {cause}"), Vec::new())
}

/// The `results.json` that holds these tests.
pub fn results(score: f64, headline: &str, tests: Vec<Value>) -> String {
    safe::json_line(&json!({
        "score": score,
        "output": headline,
        // Unless it is told, Gradescope takes some of these for HTML.
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "tests": tests,
    }))
}
