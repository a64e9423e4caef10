//! A test in a process of its own.
//!
//! A recursion that never ends overflows the stack, and Rust then ends the whole process: nothing
//! can catch it. So the test starts its own program again, for this one test, and watches from
//! outside. The child names each tower before it tries it, so the last one named is to blame.

use std::io::{self, Read};
use std::path::PathBuf;
use std::process::{self, Command, ExitStatus};
use std::sync::LazyLock;
use std::{env, fmt};

use hanoi_core::Tower;

/// The variable that tells a process that it is the child.
const CHILD: &str = "HANOI_TESTKIT_CHILD";

// What the child prints, among whatever the solver prints.
const TRYING: &str = "\n[hanoi-testkit] trying ";
const PASSED: &str = "\n[hanoi-testkit] passed";
const FAILED: &str = "\n[hanoi-testkit] failed: ";

/// The most lines shown of what the solver printed itself.
const PRINTED_LINES: usize = 20;

static IS_CHILD: LazyLock<bool> = LazyLock::new(|| env::var_os(CHILD).is_some());

/// Why a test failed, in words.
#[derive(Clone, PartialEq, Eq)]
pub struct Message(pub String);

/// A test that returns an error prints this form.
impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Runs a check in a new process. `test` is the full path of the calling test, from the crate's name.
///
/// # Errors
///
/// If the check fails, or its process dies.
pub fn isolated<E: fmt::Display>(
    test: &str,
    check: impl FnOnce() -> Result<(), E>,
) -> Result<(), Message> {
    if *IS_CHILD {
        match check() {
            Ok(()) => eprintln!("{PASSED}"),
            Err(failure) => eprint!("{FAILED}{failure}"),
        }
        process::exit(0);
    }
    let test = test.split_once("::").map_or(test, |(_crate, path)| path);
    match run_child(test) {
        Ok((_, output)) if output.contains(PASSED) => Ok(()),
        Ok((status, output)) => Err(Message(explain(status, &output))),
        Err(error) => Err(Message(format!("the test could not start a process: {error}"))),
    }
}

/// Tells the parent, if there is one, which tower the solver is about to be given.
pub(crate) fn announce(tower: Tower) {
    if *IS_CHILD {
        eprintln!("{TRYING}{tower}");
    }
}

/// Gives the child's status, and what it printed since it named its last tower.
fn run_child(test: &str) -> io::Result<(ExitStatus, String)> {
    let (mut reader, writer) = io::pipe()?;
    let mut child = this_program()?
        .args([test, "--exact", "--include-ignored", "--nocapture"])
        .env(CHILD, "1")
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()?;
    let mut output = Vec::new();
    reader.read_to_end(&mut output)?;
    let output = String::from_utf8_lossy(&output);
    Ok((child.wait()?, output[output.rfind(TRYING).unwrap_or(0)..].to_owned()))
}

/// A test for another processor runs in an emulator, which Cargo calls its runner. So must the child.
fn this_program() -> io::Result<Command> {
    let prefix = format!("CARGO_TARGET_{}_", env::consts::ARCH.to_uppercase());
    let is_the_runner = |name: &str| name.starts_with(&prefix) && name.ends_with("_RUNNER");
    let variable = env::vars_os().find(|(name, _)| name.to_str().is_some_and(is_the_runner));
    let runner = variable.and_then(|(_, runner)| runner.into_string().ok()).unwrap_or_default();
    let mut words = Vec::from_iter(runner.split_whitespace().map(PathBuf::from));
    words.push(env::current_exe()?);
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    Ok(command)
}

fn explain(status: ExitStatus, output: &str) -> String {
    let Some((tower, rest)) = output.strip_prefix(TRYING).and_then(|rest| rest.split_once('\n'))
    else {
        return format!("the test ended before it tried a tower ({status}):\n{output}");
    };
    let (printed, message) = match rest.split_once(FAILED) {
        Some((printed, failure)) => (printed, failure.to_owned()),
        None if rest.contains("has overflowed its stack") => (
            rest.rsplit_once("\nthread ").map_or("", |(printed, _)| printed),
            format!(
                "the tower of {tower} overflows the call stack.\n\
                 The recursion may never end: check its base case, and that each call has fewer disks.\n"
            ),
        ),
        None => (rest, format!("the tower of {tower} ends the whole program ({status}).\n")),
    };
    let lines: Vec<&str> = printed.trim().lines().take(PRINTED_LINES).collect();
    if lines.is_empty() {
        return message;
    }
    format!("{message}\nFor {tower}, the solver began by printing:\n{}\n", lines.join("\n"))
}
