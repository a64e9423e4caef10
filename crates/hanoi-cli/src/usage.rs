//! What becomes of a command line that clap does not accept.

use anyhow::{Result, bail};
use clap::error::{ContextKind, ErrorKind};

use crate::Status;

/// Prints the help that was asked for, or turns clap's paragraphs into one line.
pub fn explain(mut error: clap::Error) -> Result<Status> {
    if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        error.print()?;
        return Ok(if error.use_stderr() { Status::Unusable } else { Status::Done });
    }
    error.remove(ContextKind::Usage);
    error.remove(ContextKind::Suggested);
    let text = error.to_string();
    let text = text.rsplit_once("For more information").map_or(&*text, |(cause, _)| cause);
    let words: Vec<_> = text.split_whitespace().skip_while(|&word| word == "error:").collect();
    let line = words.join(" ").replace(" tip:", ";");
    match error.kind() {
        ErrorKind::ValueValidation | ErrorKind::InvalidValue => bail!("{line}"),
        _ => bail!("{line}; see --help"),
    }
}
