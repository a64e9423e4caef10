use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hanoi_homework::{self as homework, Homework, Key, Marks, Roster, Secret};
use hanoi_notation::human::counted;
use hanoi_notation::safe;

use super::quiz::OutlineArgs;
use crate::args::Format;
use crate::{Status, output};

/// Write a different sheet for each student, and mark their answers
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi homework new roster.csv week3 --secret-file secret.txt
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
  hanoi homework new roster.csv week3 --secret-file secret.txt
  hanoi homework new roster.csv week4 --secret-file other.txt --topics stack,gray --questions 6

Hand out only DIR/sheets. The same secret, id, topics and number of questions always give the
same sheet, so use a new secret for each homework."
)]
struct NewArgs {
    /// The students, as CSV from a spreadsheet or a course system
    roster: PathBuf,

    /// The folder to write; no file in it is overwritten
    dir: PathBuf,

    /// A file that holds a phrase that no student can guess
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
  hanoi homework mark week3/key.csv responses.csv --format csv > grades.csv

The status is 0 when every score stands, and 2 when a person has to look at one.")]
struct MarkArgs {
    /// The key.csv of `hanoi homework new`
    key: PathBuf,

    /// CSV with a row for each student, and the columns q1, q2 and so on
    answers: PathBuf,

    /// The form of the report
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    /// The heading of the students' ids, if it is not a usual one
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
        let (outline, secret) = (self.outline.build()?, self.secret()?);
        let roster =
            read("roster", &self.roster, |text| Roster::read(text, self.id_column.as_deref()))?;
        write_new_files(&self.dir, &Homework::new(&roster, &secret, &outline).files())?;

        roster.notes().iter().for_each(output::remark);
        if secret.is_short() {
            output::remark("a student could guess so short a secret: use 16 characters or more");
        }
        output::result(format_args!(
            "Wrote {} of {} in {}:\n  \
             sheets/      hand these out, and nothing else\n  \
             answers.csv  fill this in\n  \
             key.csv      the right answers, for `hanoi homework mark`\n  \
             working/     each sheet with its answers and working\n",
            counted(roster.students().len(), "sheet"),
            counted(outline.topics().len(), "question"),
            safe::for_terminal(&self.dir.to_string_lossy()),
        ))
    }

    fn secret(&self) -> Result<Secret> {
        if let Some(path) = &self.secret_file {
            return read("secret", path, Secret::new);
        }
        let text = self.secret.clone().or_else(|| std::env::var("HANOI_SECRET").ok());
        Ok(Secret::new(
            &text.context("give a secret, with --secret-file, --secret or HANOI_SECRET")?,
        )?)
    }
}

impl MarkArgs {
    fn run(self) -> Result<Status> {
        let key = read("key", &self.key, Key::read)?;
        let marks = read("answers", &self.answers, |text| {
            Marks::new(&key, text, self.id_column.as_deref())
        })?;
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

/// Reads a file, or stdin for `-`, and names it in any error.
fn read<T>(
    what: &str,
    path: &Path,
    parse: impl Fn(&str) -> Result<T, homework::Error>,
) -> Result<T> {
    let text = if path == "-" {
        homework::read_text(io::stdin().lock())
    } else {
        File::open(path).map_err(Into::into).and_then(homework::read_text)
    };
    text.and_then(|text| parse(&text))
        .with_context(|| format!("could not use the {what} {}", path.display()))
}

/// Writes nothing if any of the files exists.
fn write_new_files(dir: &Path, files: &[(PathBuf, String)]) -> Result<()> {
    for path in files.iter().map(|(name, _)| dir.join(name)) {
        ensure!(
            path.symlink_metadata().is_err(),
            "{} exists already: choose a new folder",
            path.display()
        );
    }
    for (name, text) in files {
        let path = dir.join(name);
        let write = || {
            fs::create_dir_all(path.parent().unwrap_or(dir))?;
            File::create_new(&path)?.write_all(text.as_bytes())
        };
        write().with_context(|| format!("could not write {}", path.display()))?;
    }
    Ok(())
}
