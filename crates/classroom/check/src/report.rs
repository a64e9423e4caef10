use std::fmt;

use comfy_table::{CellAlignment, Table, presets};
use hanoi_core::Position;
use hanoi_mistakes::Diagnosis;
use hanoi_notation::human::{counted, grouped};
use hanoi_notation::{Names, safe};
use serde::Serialize;

/// What a list of moves amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// Legal, and reaches the goal in the fewest moves.
    Optimal,
    /// Legal, and reaches the goal in more moves.
    Longer,
    /// Legal, but the whole tower ends on a peg that is neither the start nor the goal.
    WrongPeg,
    /// Legal, and ends anywhere else.
    Unfinished,
    /// A move breaks a rule, or names a disk that is not on top of its peg.
    Illegal,
    /// No verdict can be given with confidence.
    Unreadable,
}

impl Verdict {
    /// Whether the moves are known to fall short, so that there is something to explain.
    pub(crate) fn is_fault(self) -> bool {
        !matches!(self, Self::Optimal | Self::Unreadable)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Optimal => "optimal",
            Self::Longer => "longer",
            Self::WrongPeg => "wrong-peg",
            Self::Unfinished => "unfinished",
            Self::Illegal => "illegal",
            Self::Unreadable => "unreadable",
        })
    }
}

/// The verdict on one input, and the reasons for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The name of the input.
    pub file: String,
    /// What its moves amount to.
    pub verdict: Verdict,
    /// The number of legal moves made.
    pub moves: u64,
    /// The fewest moves, proved or presumed, unless that cannot be computed.
    pub minimum: Option<u128>,
    /// The step of the illegal move.
    pub bad_move: Option<u64>,
    /// The line of the illegal move, or the line that could not be read.
    pub line: Option<u64>,
    /// The step of the first move that left every shortest path, in a list that is all legal.
    pub first_wasted: Option<u64>,
    /// How the input was read.
    pub reading: String,
    /// All of this in words.
    pub message: String,
    /// The bugs that would cause just these moves.
    pub diagnoses: Vec<Diagnosis>,
    /// The position before the illegal move, or where the moves end if that is not the goal.
    pub position: Option<Position>,
}

/// A report as JSON and CSV give it.
#[derive(Serialize)]
struct Record {
    file: String,
    verdict: String,
    moves: u64,
    minimum: Option<String>,
    bad_move: Option<u64>,
    line: Option<u64>,
    reading: String,
    message: String,
    first_wasted: Option<u64>,
}

impl Report {
    /// The whole report for a person, with the board.
    pub fn text(&self) -> String {
        let message = safe::for_terminal(&self.message);
        let mut text = format!("{}\n{}\n", self.verdict, textwrap::fill(&message, 80));
        if let Some(position) = &self.position {
            text += &format!("\n{}\n", hanoi_notation::board(position, &Names::default()));
        }
        text + &format!("Read as: {}\n", safe::for_terminal(&self.reading))
    }

    fn record(&self, make_safe: fn(&str) -> String) -> Record {
        Record {
            file: make_safe(&self.file),
            verdict: self.verdict.to_string(),
            moves: self.moves,
            minimum: self.minimum.map(|minimum| minimum.to_string()),
            bad_move: self.bad_move,
            line: self.line,
            reading: make_safe(&self.reading),
            message: make_safe(&self.message),
            first_wasted: self.first_wasted,
        }
    }
}

/// One JSON object a line.
pub fn json_lines(reports: &[Report]) -> String {
    reports.iter().map(|report| safe::json_line(&report.record(str::to_owned))).collect()
}

/// A header, and a row for each report.
pub fn csv(reports: &[Report]) -> String {
    safe::csv(reports.iter().map(|report| report.record(safe::for_spreadsheet)))
}

/// A summary for a person: a row for each report, the totals, and what went wrong in each.
pub fn table(reports: &[Report]) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(["file", "verdict", "moves", "read as"]);
    table.add_rows(reports.iter().map(|report| {
        let cells =
            [&report.file, &report.verdict.to_string(), &grouped(report.moves), &report.reading];
        cells.map(|cell| safe::for_terminal(cell))
    }));
    table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
    table
        .column_mut(2)
        .into_iter()
        .for_each(|moves| moves.set_cell_alignment(CellAlignment::Right));

    let mut text = table.trim_fmt() + "\n";
    for report in reports.iter().filter(|report| report.verdict != Verdict::Optimal) {
        let note = safe::for_terminal(&format!("{}: {}", report.file, report.message));
        text += &format!(
            "\n{}\n",
            textwrap::fill(&note, textwrap::Options::new(80).subsequent_indent("  "))
        );
    }
    let mut verdicts: Vec<_> = reports.iter().map(|report| report.verdict).collect();
    verdicts.sort();
    let totals = verdicts.chunk_by(Verdict::eq).map(|same| format!("{} {}", same.len(), same[0]));
    text + &format!("\n{}: {}\n", counted(reports.len(), "file"), Vec::from_iter(totals).join(", "))
}
