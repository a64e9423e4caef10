//! Results go to stdout. Errors, remarks and progress go to stderr.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, IsTerminal, StdoutLock, Write};
use std::path::Path;

use anyhow::Context;
use clap::builder::styling::{AnsiColor, Style};
use hanoi_notation::safe;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::Status;

/// The most characters in an error or a remark, which may quote whatever the user typed.
const LONGEST_MESSAGE: usize = 400;

/// Writes a command's whole result.
pub fn result(text: impl Display) -> anyhow::Result<Status> {
    let mut out = io::stdout().lock();
    out.write_all(text.to_string().as_bytes())?;
    out.flush()?;
    Ok(Status::Done)
}

/// Writes a whole result to a file, or to stdout if there is none. The file is replaced in one
/// step, so that it never holds half a result.
pub fn result_to(path: Option<&Path>, text: String) -> anyhow::Result<Status> {
    let Some(path) = path.filter(|&path| path != "-") else { return result(text) };
    replace(path, &text).with_context(|| format!("could not write {}", path.display()))?;
    Ok(Status::Done)
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = path.canonicalize().unwrap_or(path.to_owned()); // A link stays a link.
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, text); // A device or a pipe must not be replaced.
    }
    let folder = path.parent().filter(|&folder| folder != "").unwrap_or(".".as_ref());
    let mut new = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    new.write_all(text.as_bytes())?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file().sync_all()?;
    Ok(new.persist(path).map(drop)?)
}

/// Standard output, for a result that may be very long.
pub fn stream() -> StdoutLock<'static> {
    let out = io::stdout().lock();
    // A wider pipe wakes its reader less often. If this is no pipe, nothing happens.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(&out, 1 << 20);
    out
}

/// Whether stdout is a terminal or a regular file, where too much output does harm.
pub fn can_be_flooded() -> bool {
    let metadata = same_file::Handle::stdout().and_then(|out| out.as_file().metadata());
    io::stdout().is_terminal() || metadata.is_ok_and(|metadata| metadata.is_file())
}

pub fn error(message: impl Display) {
    say("error:", AnsiColor::Red, message);
}

pub fn remark(message: impl Display) {
    say("note:", AnsiColor::Cyan, message);
}

fn say(label: &str, colour: AnsiColor, message: impl Display) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    let mut message: Vec<char> = safe::for_terminal(&message.to_string()).chars().collect();
    if message.len() > LONGEST_MESSAGE {
        message.splice(LONGEST_MESSAGE / 4..message.len() - LONGEST_MESSAGE / 2, ['…']);
    }
    // There is nowhere left to report a failure to write to stderr.
    let _ = writeln!(anstream::stderr(), "{style}{label}{style:#} {}", String::from_iter(message));
}

/// A progress bar, to be told how much is done and how much there is. It shows only on a
/// terminal, after the first second, and leaves nothing behind.
pub fn progress(label: &'static str) -> impl Fn(u64, u64) + Sync {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%  {elapsed}");
    let bar = ProgressBar::no_length()
        .with_style(style.expect("the template is well formed"))
        .with_message(label)
        .with_finish(ProgressFinish::AndClear);
    move |done, total| {
        if bar.elapsed().as_secs() >= 1 {
            bar.set_length(total);
            bar.set_position(done);
        }
    }
}
