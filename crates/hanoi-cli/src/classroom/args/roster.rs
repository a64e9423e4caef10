//! `--roster`, which turns a report into a gradebook.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hanoi_roster::{self as roster, Gradebook, Roster, read_text};

use crate::{Status, output};

#[derive(clap::Args)]
pub struct RosterArgs {
    /// With --format csv: print this list of students again, with the scores in new columns
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,

    /// Put the totals into this column of the roster, and add no other; for late work and regrades
    #[arg(long, value_name = "HEADING", requires = "roster")]
    column: Option<String>,

    /// The heading of the ids in the roster, if it is not a usual one
    #[arg(long, value_name = "HEADING", requires = "roster")]
    roster_id: Option<String>,
}

impl RosterArgs {
    /// Reads the roster, if there is one. Call it before any work, so that a mistake costs no time.
    pub fn read(&self, format_is_csv: bool) -> Result<Option<Roster>> {
        let Some(path) = &self.roster else { return Ok(None) };
        ensure!(format_is_csv, "--roster writes a gradebook: add --format csv");
        let roster = read_file("roster", path, |text| {
            let roster = Roster::read(text, self.roster_id.as_deref())?.about(&["hanoi", "tower"]);
            // Without a header, the next command could not tell the scores from the ids.
            let has_header = !roster.table.header.cells.is_empty();
            if has_header { Ok(roster) } else { Err(roster::Error::NoHeader) }
        })?;
        roster.table.skipped_titles().for_each(output::remark);
        let Some(heading) = &self.column else { return Ok(Some(roster)) };
        Ok(Some(roster.with_totals_under(heading).context("could not use --column")?))
    }

    /// Prints a gradebook, and names what it replaces and the submissions that are not in it.
    pub fn print(gradebook: &Gradebook) -> Result<Status> {
        output::result(&gradebook.csv)?;
        gradebook.changes.iter().chain(&gradebook.unmatched).for_each(output::remark);
        Ok(if gradebook.unmatched.is_empty() { Status::Done } else { Status::Unusable })
    }
}

/// Reads a file, or stdin for `-`, and names it in any error.
pub fn read_file<T, E: Into<anyhow::Error>>(
    what: &str,
    path: &Path,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<T> {
    let read = || {
        let text = if path == Path::new("-") {
            read_text(io::stdin())?
        } else {
            read_text(File::open(path)?)?
        };
        parse(&text).map_err(E::into)
    };
    read().with_context(|| format!("could not use the {what} {}", path.display()))
}
