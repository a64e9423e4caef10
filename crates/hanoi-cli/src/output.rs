//! Results go to stdout. Errors, remarks and progress go to stderr.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, StdoutLock, Write};
use std::path::Path;

use anyhow::Context;
use clap::builder::styling::{AnsiColor, Style};
use hanoi_notation::safe;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use same_file::Handle;

use crate::Status;

/// The most characters in an error or a remark, which may quote whatever the user typed.
const LONGEST_MESSAGE: usize = 400;

/// Writes a command's whole result. A closed pipe is no error, so the command's status stands.
pub fn result(text: impl Display) -> anyhow::Result<Status> {
    let mut out = io::stdout().lock();
    match out.write_all(text.to_string().as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(Status::Done),
    }
}

/// Writes a whole result to a file as the shell's `>` would, or to stdout if there is none.
pub fn result_to(path: Option<&Path>, text: String) -> anyhow::Result<Status> {
    let Some(path) = path.filter(|&path| path != Path::new("-")) else { return result(text) };
    write_file(path, &text).with_context(|| format!("could not write {}", path.display()))?;
    Ok(Status::Done)
}

/// This is `fs::write`, except where the path leads to our own stdout or stderr, as in
/// `-o /dev/stdout >> log`. There `fs::write` would empty the log. No way of opening a file avoids
/// that and still replaces an ordinary one, so the two have to be told apart.
fn write_file(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
    let handle = Handle::from_file(file.try_clone()?).ok();
    let mut streams = [Handle::stdout(), Handle::stderr()].into_iter().flatten();
    if let Some(stream) = streams.find(|stream| Some(stream) == handle.as_ref()) {
        return stream.as_file().write_all(text.as_bytes());
    }
    if is_regular(&file) {
        file.set_len(0)?;
    }
    file.write_all(text.as_bytes())
}

/// On Windows, `Metadata::is_file` is true of a pipe too.
fn is_regular(file: &File) -> bool {
    #[cfg(windows)]
    return winapi_util::file::typ(winapi_util::AsHandleRef::as_handle_ref(file))
        .is_ok_and(|kind| kind.is_disk());
    #[cfg(not(windows))]
    return file.metadata().is_ok_and(|metadata| metadata.is_file());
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
pub fn is_terminal_or_file() -> bool {
    io::stdout().is_terminal() || Handle::stdout().is_ok_and(|out| is_regular(out.as_file()))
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
