//! The command as `cargo race` builds it: `cargo test -p hanoi-cli --no-default-features`.

#![cfg(not(feature = "classroom"))]

use assert_cmd::Command;

fn hanoi(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
    command.args(arguments.split(' '));
    command
}

#[test]
fn the_solvers_commands_work() {
    hanoi("count 3").assert().success().stdout("7\n");
    hanoi("compare 4 --rounds 1").assert().success();
}

/// The manual's table has every command, so a new one cannot be forgotten here.
#[test]
fn every_other_command_says_how_to_get_the_full_build() {
    let manual = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/commands.md");
    let manual = std::fs::read_to_string(manual).unwrap();
    let rows = manual.lines().filter_map(|line| line.strip_prefix("| [`")?.split_once('`'));
    let built = ["solve", "count", "state", "compare", "explore"];
    let left_out = Vec::from_iter(rows.map(|(name, _)| name).filter(|name| !built.contains(name)));
    assert!(left_out.contains(&"grade"), "{left_out:?}");
    for name in left_out {
        for rest in ["", " 3 --format csv", " --help"] {
            let run = hanoi(&format!("{name}{rest}")).assert().code(2).stdout("");
            let message = String::from_utf8_lossy(&run.get_output().stderr);
            assert!(message.contains("cargo install"), "{name}{rest}: {message}");
        }
    }
}
