//! What to do with a command line that clap does not accept.

use anyhow::{Result, bail};
use clap::Command;
use clap::error::{ContextKind, ErrorKind};

use crate::Status;

/// Prints the help that was asked for, or returns clap's message as an error of one line.
///
/// clap's own `Error::exit` would be simpler. But it prints several paragraphs, and quotes what the
/// user typed with its control characters and at any length. clap has no one-line format.
pub fn explain(mut error: clap::Error) -> Result<Status> {
    if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        error.print()?;
        return Ok(if error.use_stderr() { Status::Unusable } else { Status::Done });
    }
    error.remove(ContextKind::Usage);
    error.remove(ContextKind::Suggested);
    // For a command with no `--help`, clap leaves out its last paragraph, which points there.
    let error = error.with_cmd(&Command::new("hanoi").disable_help_flag(true));
    let line = on_one_line(error.to_string().trim_start_matches("error:"));
    match error.kind() {
        ErrorKind::ValueValidation | ErrorKind::InvalidValue => bail!("{line}"),
        _ => bail!("{line}; see --help"),
    }
}

fn on_one_line(text: &str) -> String {
    let unwrap = |paragraph: &str| Vec::from_iter(paragraph.split_whitespace()).join(" ");
    Vec::from_iter(text.trim().split("\n\n").map(unwrap)).join("; ")
}
