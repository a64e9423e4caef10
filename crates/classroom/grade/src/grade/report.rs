//! Grades as text, JSON, CSV and Gradescope's results.

use comfy_table::{Table, presets};
use hanoi_notation::human::counted;
use hanoi_notation::safe;
use serde_json::{Value, json};
use textwrap::Options;

use crate::feedback::WIDTH;
use crate::roster;
use crate::submission::Submission;
use crate::{Grade, Verdict};

/// A row of a report.
pub type Row<'a> = (&'a Submission, &'a Grade);

fn file(grade: &Grade) -> Option<String> {
    grade.file.as_ref().map(|file| file.to_string_lossy().into_owned())
}

/// Rows of cells as a table with no lines. Every cell is made safe for a terminal.
pub fn table(
    headings: impl Into<comfy_table::Row>,
    rows: impl Iterator<Item = Vec<String>>,
) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(headings);
    table.add_rows(rows.map(|row| Vec::from_iter(row.iter().map(|cell| safe::for_terminal(cell)))));
    table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
    table.trim_fmt() + "\n"
}

/// A message under a table, after the name of the submission that it is about.
pub fn note(submission: &Submission, message: &str) -> String {
    let note = safe::for_terminal(&format!("{}: {message}", submission.path.display()));
    format!("\n{}\n", textwrap::fill(&note, Options::new(WIDTH).subsequent_indent("  ")))
}

/// A summary for a person: a row for each grade, what went wrong in each, and the totals.
pub fn text(rows: &[Row]) -> String {
    let cells = |(submission, grade): &Row| {
        let passed = format!("{}/{}", grade.passed(), grade.cases.len());
        let name = submission.path.display().to_string();
        vec![name, grade.verdict.to_string(), passed, file(grade).unwrap_or_default()]
    };
    let mut text = table(["submission", "verdict", "passed", "file"], rows.iter().map(cells));
    if let [(_, only)] = rows {
        return format!("{text}\n{}", only.feedback);
    }
    for (submission, Grade { feedback, .. }) in
        rows.iter().filter(|row| row.1.verdict != Verdict::Passed)
    {
        text += &note(submission, &feedback.message);
        text.extend(
            feedback.excerpts.iter().map(|lines| textwrap::indent(&lines.to_string(), "  ")),
        );
    }
    let mut verdicts = Vec::from_iter(rows.iter().map(|(_, grade)| grade.verdict));
    verdicts.sort();
    let totals = verdicts.chunk_by(Verdict::eq).map(|same| format!("{} {}", same.len(), same[0]));
    let totals = Vec::from_iter(totals).join(", ");
    format!("{text}\n{}: {totals}\n", counted(rows.len(), "submission"))
}

/// One JSON object a line.
pub fn json_lines(rows: &[Row]) -> String {
    let record = |(submission, grade): &Row| {
        json!({
            "submission": submission.path.to_string_lossy(),
            "task": grade.task.name(),
            "verdict": grade.verdict.to_string(),
            "passed": grade.passed(),
            "cases": grade.cases.len(),
            "input": grade.input,
            "message": grade.feedback.joined("\n"),
            "file": file(grade),
        })
    };
    rows.iter().map(|row| safe::json_line(&record(row))).collect()
}

/// The same fields as CSV, with a score that is a share of `points`.
pub fn csv(rows: &[Row], points: u32) -> String {
    let header =
        ["submission", "task", "verdict", "score", "passed", "cases", "input", "message", "file"];
    let cells = |(submission, grade): &Row| {
        vec![
            submission.path.display().to_string(),
            grade.task.to_string(),
            grade.verdict.to_string(),
            grade.score(points).unwrap_or_default(),
            grade.passed().to_string(),
            grade.cases.len().to_string(),
            grade.input.clone().unwrap_or_default(),
            grade.feedback.joined(" | "),
            file(grade).unwrap_or_default(),
        ]
    };
    roster::table::write(
        [header.map(str::to_owned).into()].into_iter().chain(rows.iter().map(cells)),
    )
}

/// The `results.json` of a Gradescope autograder, for one submission.
///
/// The first test holds the score and the message. Each case follows with a status alone.
pub fn gradescope(grade: &Grade, points: u32) -> String {
    let summary = json!({
        "name": format!("{}: {}", file(grade).unwrap_or(grade.task.to_string()), grade.verdict),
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
