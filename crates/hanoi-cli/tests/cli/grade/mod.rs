//! `hanoi grade`. The programs are in C or for `sh`, but for those in `languages`.

mod evidence;
mod guards;
mod independence;
mod languages;
mod limits;
mod reports;
mod submissions;
mod verdicts;

use std::path::Path;
use std::process::Command;

use hanoi_sandbox::{Isolation, Runner};
use serde_json::Value;
use tempfile::TempDir;

use crate::{HANOI, Run};

/// A right program for `moves`.
const RECURSION: &str = r#"
#include <stdio.h>
void tower(int n, int a, int b, int c) {
    if (n == 0) return;
    tower(n - 1, a, c, b); printf("%d %d\n", a, b); tower(n - 1, c, b, a);
}
int main(void) { int n; scanf("%d", &n); tower(n, 1, 3, 2); return 0; }
"#;

/// The arguments that run scripts on the one case of one disk.
const ONE_DISK_BY_SH: &str = "moves class --disks 1 --run 'sh {file}'";

/// A temporary folder with files below `class/`.
struct Class(TempDir);

impl Class {
    fn of(files: &[(&str, &str)]) -> Self {
        let class = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| class.write(&format!("class/{name}"), text));
        class
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }

    /// Another process writes it. A test that starts a program at that moment would otherwise hold
    /// it open, and it could not be run.
    fn write_script(&self, name: &str, script: &str) {
        self.write("script", format!("#!/bin/sh\n{script}\n"));
        let mut install = Command::new("install");
        assert_eq!(finish(install.args(["-D", "script", name]).current_dir(self.path())).status, 0);
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(HANOI);
        command.arg("grade").args(shlex::split(arguments).unwrap()).current_dir(self.path());
        // Only the tests of the guards need a system that can confine.
        let can_confine = Runner::new(Isolation::Confined, Default::default()).is_ok();
        command
            .args((!can_confine && !arguments.contains("--unconfined")).then_some("--unconfined"));
        command
    }

    fn grade(&self, arguments: &str) -> Run {
        finish(&mut self.command(arguments))
    }

    /// A record for each submission.
    fn records(&self, arguments: &str) -> Vec<Value> {
        let run = self.grade(&format!("{arguments} --format json"));
        assert!(!run.stdout.is_empty(), "{}", run.stderr);
        run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn verdicts(&self, arguments: &str) -> Vec<String> {
        self.records(arguments).iter().map(|record| text(record, "verdict")).collect()
    }
}

fn finish(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|x| String::from_utf8(x).unwrap());
    Run { status: output.status.code().unwrap(), stdout, stderr }
}

fn text(record: &Value, field: &str) -> String {
    record[field].as_str().unwrap_or_default().to_owned()
}

#[track_caller]
fn assert_graded(record: &Value, verdict: &str, words: &str) {
    assert_eq!(record["verdict"], verdict, "{record}");
    assert!(text(record, "message").contains(words), "{record}");
}
