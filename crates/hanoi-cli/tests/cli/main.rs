//! The command, end to end.

mod bad_input;
mod check;
mod compare;
#[cfg(unix)]
mod docs;
mod draw;
#[cfg(target_os = "linux")]
mod grade;
mod homework;
mod lab;
mod layout;
mod lecture;
mod page;
mod positions;
mod solve;
#[cfg(unix)]
mod streams;
mod variants;

use std::time::Duration;

/// What a run of the command left behind.
#[derive(Debug)]
struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");

/// Runs the command. The arguments are split as a shell would split them.
fn run(arguments: &str, stdin: impl Into<Vec<u8>>) -> Run {
    let output = assert_cmd::Command::new(HANOI)
        .args(shlex::split(arguments).unwrap())
        .write_stdin(stdin)
        .timeout(Duration::from_secs(120))
        .output()
        .unwrap();
    Run {
        status: output.status.code().expect("the command was killed"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// The output of a run that must succeed.
#[track_caller]
fn stdout(arguments: &str) -> String {
    let run = run(arguments, "");
    assert_eq!(run.status, 0, "hanoi {arguments}: {}", run.stderr);
    run.stdout
}

/// Asserts that a run gets status 2, no output, and one line that holds `cause`.
#[track_caller]
fn assert_refused(arguments: &str, cause: &str) {
    let Run { status, stdout, stderr } = run(arguments, "");
    assert_eq!((status, &*stdout, stderr.lines().count()), (2, "", 1), "{arguments}: {stderr}");
    assert!(stderr.contains(cause), "hanoi {arguments}: {stderr}");
    assert!(!stderr.trim_end().contains(char::is_control), "hanoi {arguments}: {stderr:?}");
}
