use std::path::PathBuf;

use anyhow::{Result, ensure};
use hanoi_grade::{NewFile, write_new_files};
use hanoi_homework::{Homework, Key, Marks, Roster, Secret};
use hanoi_notation::human::counted;
use hanoi_notation::safe;

use super::args::roster::{RosterArgs, read_file};
use super::quiz::OutlineArgs;
use crate::args::Format;
use crate::{Status, output};

/// Write a different sheet for each student, and mark their answers
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi homework new roster.csv week3
  hanoi homework mark week3/key.csv week3/answers.csv")]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    New(NewArgs),
    Mark(MarkArgs),
}

/// Write a sheet for each student, the key, the working, and a table for the answers
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  hanoi homework new roster.csv week3
  hanoi homework new roster.csv week4 --secret-file secret.txt --topics stack,gray --questions 6

Hand out only the sheets. The same secret, id, topics and number of questions always give the
same sheet, so a secret of your own must be new for each homework."
)]
struct NewArgs {
    /// The students, as CSV from a spreadsheet or a course system
    roster: PathBuf,

    /// The folder to write; no file in it is overwritten
    dir: PathBuf,

    /// A file that holds a phrase that no student can guess [default: a new one, in DIR/secret.txt]
    #[arg(long, value_name = "FILE")]
    secret_file: Option<PathBuf>,

    /// The phrase itself [default: the variable HANOI_SECRET]
    #[arg(long, value_name = "TEXT", conflicts_with = "secret_file", allow_hyphen_values = true)]
    secret: Option<String>,

    #[command(flatten)]
    outline: OutlineArgs,

    /// The heading of the students' ids, if it is not a usual one
    #[arg(long, value_name = "HEADING")]
    id_column: Option<String>,
}

/// Mark a table of answers against the key
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi homework mark week3/key.csv week3/answers.csv
  hanoi homework mark week3/key.csv responses.csv --roster roster.csv --format csv > grades.csv

The status is 0 when every score stands, and 2 when a person has to look at one.")]
struct MarkArgs {
    /// The key.csv of `hanoi homework new`
    key: PathBuf,

    /// CSV with a row for each student, and the columns q1, q2 and so on
    answers: PathBuf,

    /// The form of the report
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    roster: RosterArgs,

    /// The heading of the ids in the answers, if it is not a usual one
    #[arg(long, value_name = "HEADING")]
    id_column: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        match self.action {
            Action::New(args) => args.run(),
            Action::Mark(args) => args.run(),
        }
    }
}

impl NewArgs {
    fn run(self) -> Result<Status> {
        let (outline, given) = (self.outline.build()?, self.given_secret()?);
        let roster = read_file("roster", &self.roster, |text| {
            Roster::read(text, self.id_column.as_deref())
        })?;
        let (secret, new_text) = match given {
            Some(secret) => (secret, None),
            None => {
                let text = Secret::random_text()?;
                (Secret::new(&text)?, Some(text))
            }
        };
        let saved = self.dir.join("secret.txt");
        ensure!(
            new_text.is_none() || saved.symlink_metadata().is_err(),
            "{} exists already: choose another folder, or name it with --secret-file",
            saved.display()
        );
        // The secret is first, so that no sheet is without it even if the power fails.
        let mut files =
            Vec::from_iter(new_text.clone().map(|it| NewFile::private("secret.txt", it)));
        files.extend(Homework::new(&roster, &secret, &outline).files());
        write_new_files(&self.dir, &files)?;

        roster.notes.iter().for_each(output::remark);
        if secret.is_short() {
            output::remark("a student could guess so short a secret: use 16 characters or more");
        }
        output::result(format_args!(
            "Wrote {} of {} in {}:\n  \
             sheets/      a file to send to each student\n  \
             sheets.html  the same sheets, to print from a browser\n  \
             answers.csv  fill this in\n  \
             key.csv      the right answers, for `hanoi homework mark`\n  \
             working/     each sheet with its answers and working\n{}",
            counted(roster.students.len(), "sheet"),
            counted(outline.topics().len(), "question"),
            safe::for_terminal(&self.dir.to_string_lossy()),
            new_text.map_or(
                "",
                |_| "  secret.txt   a new secret: keep it, to write these sheets again\n"
            ),
        ))
    }

    fn given_secret(&self) -> Result<Option<Secret>> {
        if let Some(path) = &self.secret_file {
            return read_file("secret", path, Secret::new).map(Some);
        }
        let text = self.secret.clone().or_else(|| std::env::var("HANOI_SECRET").ok());
        Ok(text.as_deref().map(Secret::new).transpose()?)
    }
}

impl MarkArgs {
    fn run(self) -> Result<Status> {
        let roster = self.roster.read(matches!(self.format, Format::Csv))?;
        let key = read_file("key", &self.key, Key::read)?;
        let marks = read_file("answers", &self.answers, |text| {
            Marks::new(&key, text, self.id_column.as_deref())
        })?;
        if let Some(roster) = roster {
            return RosterArgs::print(&marks.gradebook(&roster));
        }
        output::result(match self.format {
            Format::Text => marks.text(),
            Format::Json => marks.json_lines(),
            Format::Csv => marks.csv(),
        })?;
        if !marks.needs_a_person() {
            return Ok(Status::Done);
        }
        output::remark("look at the rows that are unreadable, duplicate or unknown");
        Ok(Status::Unusable)
    }
}
