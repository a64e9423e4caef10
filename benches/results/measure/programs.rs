//! Runs other programs, from the top of the workspace.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// Builds the `hanoi` command, and says where it is.
pub fn built_command() -> Result<PathBuf> {
    built(env!("CARGO"), &["--package", "hanoi-cli"])
}

/// Makes a release build of one program, and says where it is.
pub fn built(cargo: impl AsRef<Path>, flags: &[&str]) -> Result<PathBuf> {
    let mut build = Command::new(cargo.as_ref());
    build.args(["build", "--quiet", "--release", "--message-format", "json-render-diagnostics"]);
    let program = |message: &str| {
        let message: serde_json::Value = serde_json::from_str(message).ok()?;
        message["executable"].as_str().map(PathBuf::from)
    };
    output_of(build.args(flags))?.lines().rev().find_map(program).context("nothing was built")
}

pub fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

pub fn shell(script: &str) -> Result<String> {
    output_of(Command::new("sh").args(["-c", script]))
}

pub fn output_of(command: &mut Command) -> Result<String> {
    let output = command.current_dir(workspace()).stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("could not run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}
