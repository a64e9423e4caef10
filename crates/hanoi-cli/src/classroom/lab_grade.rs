use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context, Result};
use hanoi_grade::{NewFile, try_new_files, write_new_files};
use hanoi_lab::report::{self, Columns, Row};
use hanoi_lab::{Choice, LabGrade, Syllabus, grade_class, labs_in, summary};
use hanoi_roster::Roster;

use super::args::{ReportFormat, RosterArgs, SafetyArgs, SyllabusArgs};
use crate::{Status, output, threads};

/// Grade every exercise of a class's labs, and write a row for each student
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi lab grade labs/ --notes notes/
  hanoi lab grade labs.zip --roster roster.csv --format csv > grades.csv
  hanoi lab grade late/ --roster grades.csv --column 'lab total' --format csv > final.csv

An exercise that passes scores 1. The status is 0 if all pass, 1 if some fail, and 2 if a person
has to look.")]
pub struct Args {
    /// Lab folders, or folders and zip files that hold one for each student
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    /// Write each student's messages to a file in this folder; no file is overwritten
    #[arg(long, value_name = "DIR")]
    notes: Option<PathBuf>,

    /// The form of the report
    #[arg(long, default_value = "text", ignore_case = true)]
    format: ReportFormat,

    #[command(flatten)]
    syllabus: SyllabusArgs,

    #[command(flatten)]
    roster: RosterArgs,

    #[command(flatten)]
    safety: SafetyArgs,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        self.format.finish(self.grade())
    }

    fn grade(&self) -> Result<Status> {
        threads::start(None)?;
        let roster = self.roster.read(self.format == ReportFormat::Csv)?;
        // Gradescope grades each student alone, so nothing would show that one had changed `lab.json`.
        let choice = match self.format {
            ReportFormat::Gradescope => Choice::Fixed(self.syllabus.read()?),
            _ => self.syllabus.choice()?,
        };
        let submissions = self.format.submissions(&self.paths, labs_in)?;
        if let Some(folder) = &self.notes {
            let names = report::names_of_notes(&submissions).into_iter();
            let blanks = Vec::from_iter(names.map(|name| NewFile::public(name, String::new())));
            try_new_files(folder, &blanks).context("cannot write the notes")?;
        }
        let (runner, readable) = (self.safety.runner()?, self.safety.readable()?);
        let grades = grade_class(
            &choice,
            &submissions,
            &self.paths,
            &runner,
            &readable,
            &output::progress("Grading"),
        )?;

        let rows = Vec::from_iter(submissions.iter().zip(&grades));
        let mut status = self.print(&rows, choice.syllabus(), roster)?;
        match self.format {
            _ if grades.len() < 2 => {}
            ReportFormat::Text => _ = output::result(format_args!("\n{}", summary(&grades)))?,
            _ => summary(&grades).lines().for_each(output::remark),
        }
        for file in BTreeSet::from_iter(grades.iter().flat_map(|grade| &grade.not_graded)) {
            let file = file.display();
            output::remark(format_args!(
                "{file} is not graded: --exercises or --add would count it"
            ));
        }
        if let Some(difference) = report::difference(&rows) {
            output::remark(difference);
            status = Status::Unusable;
        }
        // The report is out already, so a note that cannot be written loses no grade.
        if let Some(folder) = &self.notes
            && let Err(error) = write_new_files(folder, &report::notes(&submissions, &grades))
        {
            output::error(format_args!("could not write the notes: {error}"));
            status = Status::Unusable;
        }
        Ok(grades.iter().map(status_of).fold(status, Status::max))
    }

    fn print(&self, rows: &[Row], syllabus: &Syllabus, roster: Option<Roster>) -> Result<Status> {
        let columns = Columns::of(rows, syllabus);
        let Some(roster) = roster else {
            return output::result(match self.format {
                ReportFormat::Text => report::text(&columns, rows),
                ReportFormat::Json => report::json_lines(rows, syllabus),
                ReportFormat::Csv => report::csv(&columns, rows),
                ReportFormat::Gradescope => report::gradescope(rows[0].1),
            });
        };
        for (who, grade) in rows.iter().filter(|(_, grade)| grade.total().is_none()) {
            output::remark(format_args!("{} has no total: {}", who.path.display(), grade.doubts()));
        }
        let headings = Vec::from_iter(columns.headings().iter().map(|name| format!("lab {name}")));
        let scores = rows.iter().map(|(who, grade)| {
            let scores = columns.scores(grade).into_iter();
            who.with_scores(scores.map(|score| Some(score?.to_string())).collect())
        });
        RosterArgs::print(&roster.gradebook(&headings, &Vec::from_iter(scores)))
    }
}

fn status_of(grade: &LabGrade) -> Status {
    match grade.total() {
        None => Status::Unusable,
        Some(_) if grade.is_perfect() => Status::Done,
        Some(_) => Status::No,
    }
}
