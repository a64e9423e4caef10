//! Grades as text, JSON, CSV and Gradescope's results.

use comfy_table::{CellAlignment, Table, presets};
use hanoi_notation::human::counted;
use hanoi_notation::{Names, safe};
use serde_json::json;
use textwrap::Options;

use crate::{Grade, Verdict};

const WIDTH: usize = 80;

impl Grade {
    /// The message for a person, with its excerpts and its boards.
    pub fn text(&self) -> String {
        let mut text = textwrap::fill(&safe::for_terminal(&self.message), WIDTH) + "\n";
        text.extend(self.excerpts.iter().map(|excerpt| format!("\n{excerpt}")));
        for (caption, position) in &self.boards {
            text +=
                &format!("\n{caption}:\n{}", hanoi_notation::board(position, &Names::default()));
        }
        text
    }

    fn message_with_excerpts(&self, separator: &str) -> String {
        let mut lines = vec![self.message.clone()];
        for excerpt in &self.excerpts {
            lines.push(format!("{}:", excerpt.caption));
            lines.extend_from_slice(&excerpt.lines);
        }
        lines.join(separator)
    }

    /// Its share of some points, rounded down to hundredths.
    fn score(&self, points: u32) -> f64 {
        (u64::from(points) * 100 * self.passed() as u64 / self.cases.len() as u64) as f64 / 100.0
    }
}

/// A summary for a person: a row for each grade, what went wrong in each, and the totals.
pub fn text(grades: &[Grade]) -> String {
    let name = |grade: &Grade| safe::for_terminal(&grade.submission.to_string_lossy());
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(["submission", "verdict", "passed"]);
    table.add_rows(grades.iter().map(|grade| {
        [
            name(grade),
            grade.verdict.to_string(),
            format!("{}/{}", grade.passed(), grade.cases.len()),
        ]
    }));
    table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
    table
        .column_mut(2)
        .into_iter()
        .for_each(|cases| cases.set_cell_alignment(CellAlignment::Right));

    let mut text = table.trim_fmt() + "\n";
    if let [only] = grades {
        return format!("{text}\n{}", only.text());
    }
    for grade in grades.iter().filter(|grade| grade.verdict != Verdict::Passed) {
        let note = format!("{}: {}", name(grade), safe::for_terminal(&grade.message));
        let note = textwrap::fill(&note, Options::new(WIDTH).subsequent_indent("  "));
        text += &format!("\n{note}\n");
        text.extend(grade.excerpts.iter().map(|lines| textwrap::indent(&lines.to_string(), "  ")));
    }
    let mut verdicts = Vec::from_iter(grades.iter().map(|grade| grade.verdict));
    verdicts.sort();
    let totals = verdicts.chunk_by(Verdict::eq).map(|same| format!("{} {}", same.len(), same[0]));
    let totals = Vec::from_iter(totals).join(", ");
    format!("{text}\n{}: {totals}\n", counted(grades.len(), "submission"))
}

/// One JSON object a line.
pub fn json_lines(grades: &[Grade]) -> String {
    let record = |grade: &Grade| {
        json!({
            "submission": grade.submission.to_string_lossy(),
            "task": grade.task.name(),
            "verdict": grade.verdict.to_string(),
            "passed": grade.passed(),
            "cases": grade.cases.len(),
            "input": grade.input,
            "message": grade.message_with_excerpts("\n"),
        })
    };
    grades.iter().map(|grade| safe::json_line(&record(grade))).collect()
}

/// A gradebook. The score is a share of `points`, and is left empty where a person has to look.
pub fn csv(grades: &[Grade], points: u32) -> String {
    #[derive(serde::Serialize)]
    struct Row {
        submission: String,
        task: &'static str,
        verdict: String,
        score: Option<String>,
        passed: usize,
        cases: usize,
        input: Option<String>,
        message: String,
    }
    safe::csv(grades.iter().map(|grade| Row {
        submission: safe::for_spreadsheet(&grade.submission.to_string_lossy()),
        task: grade.task.name(),
        verdict: grade.verdict.to_string(),
        score: (grade.verdict != Verdict::Unreadable).then(|| grade.score(points).to_string()),
        passed: grade.passed(),
        cases: grade.cases.len(),
        input: grade.input.clone(),
        message: safe::for_spreadsheet(&grade.message_with_excerpts(" | ")),
    }))
}

/// The `results.json` of a Gradescope autograder, for one submission.
///
/// The first test holds the score and the message. Each case follows with a status alone.
pub fn gradescope(grade: &Grade, points: u32) -> String {
    let status = |verdict| if verdict == Some(Verdict::Passed) { "passed" } else { "failed" };
    let summary = json!({
        "name": format!("{}: {}", grade.task, grade.verdict),
        "score": grade.score(points),
        "max_score": points,
        "status": status(Some(grade.verdict)),
        "output": grade.text(),
    });
    let cases = grade.cases.iter().map(|(input, verdict)| {
        let output = verdict.map_or("not run".to_owned(), |verdict| verdict.to_string());
        json!({ "name": format!("Input {input}"), "status": status(*verdict), "output": output })
    });
    safe::json_line(&json!({
        "score": grade.score(points),
        "output": match grade.verdict {
            Verdict::Unreadable => "This score is not final: a person has to look.".to_owned(),
            _ => format!("{} of {} cases passed.", grade.passed(), grade.cases.len()),
        },
        // Unless it is told, Gradescope takes some of these for HTML.
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "tests": Vec::from_iter([summary].into_iter().chain(cases)),
    }))
}
