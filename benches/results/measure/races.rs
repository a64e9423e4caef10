//! Runs the command's own races, and keeps each as the file that the command wrote.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};
use hanoi_compare::Consumer;

use super::programs::{built_command, output_of, shell};
use crate::data::{Data, Toolchain};
use crate::race::{Race, check_name, our_lab, our_ladder};
use crate::settings::{ATTEMPTS, LANGUAGES, ROUNDS};

/// Races every rung on a reader's machine, into a file of its own.
pub fn add(data: &Data, name: &str) -> Result<()> {
    check_name(name)?;
    ensure!(!data.path(&format!("{name}.json")).exists(), "there is a race named {name} already");
    keep(data, name, || every_rung(Consumer::Checksum))
}

pub fn ladder(data: &Data, consumer: Consumer) -> Result<()> {
    keep(data, &our_ladder(consumer), || every_rung(consumer))
}

fn every_rung(consumer: Consumer) -> Result<String> {
    let disks = if consumer == Consumer::Checksum { "22" } else { "20" };
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["race", disks, "--ladder", "--consumer", consumer.name(), "--threads", "1"]);
    output_of(cargo.args(["--rounds", &ROUNDS.to_string(), "--format", "json"]))
}

/// The lab's own solutions, in each of its languages.
pub fn languages(data: &Data) -> Result<()> {
    let mut toolchains = Vec::new();
    for (language, ask_version) in LANGUAGES {
        let (hanoi, folder) = (built_command()?, tempfile::tempdir()?);
        let lab = |verb: &str, flags: &[&str]| {
            let mut command = Command::new(&hanoi);
            output_of(command.args(["lab", verb]).arg(folder.path().join("lab")).args(flags))
        };
        lab("new", &["--language", &language.to_lowercase(), "--solved"])?;
        keep(data, &our_lab(language), || lab("race", &["--rounds", "21", "--format", "json"]))?;
        let version = shell(&format!("{ask_version} | head -n 1"))?;
        toolchains.push(Toolchain { language: language.to_owned(), version });
    }
    data.save("toolchains", &toolchains)
}

/// The solvers of a race took turns, so it is kept or run again as a whole.
fn keep(data: &Data, name: &str, race: impl Fn() -> Result<String>) -> Result<()> {
    let mut json = race()?;
    for _ in 1..ATTEMPTS {
        if !Race::parse(name, &json)?.report.has_settled() {
            eprintln!("Disturbed: measuring {name} again");
            json = race()?;
        }
    }
    Ok(fs::write(data.path(&format!("{name}.json")), json + "\n")?)
}
