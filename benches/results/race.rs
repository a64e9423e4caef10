//! A machine's result: a JSON file that `hanoi compare` or `hanoi lab race` wrote.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use hanoi_compare::{Consumer, Machine, Measurement, Memory, Report, Samples};
use hanoi_solvers::{Algorithm, Solver, Tower};
use serde::Deserialize;

use crate::data::Data;
use crate::settings::LANGUAGES;

/// The last version whose files did not name it.
const UNNAMED_VERSION: &str = "0.2.0";

/// One file, with its results on one thread.
pub struct Race {
    /// The file's name, without `.json`.
    pub name: String,
    pub version: String,
    pub report: Report,
}

#[derive(Deserialize)]
struct Stored {
    disks: Option<usize>,
    rounds: Option<u64>,
    debug_build: bool,
    language: String,
    machine: Machine,
    version: Option<String>,
    results: Vec<Record>,
}

#[derive(Deserialize)]
struct Record {
    solver: String,
    threads: usize,
    consumer: String,
    bulk: bool,
    memory_bytes: Option<u64>,
    floor_ns_per_move: Option<f64>,
    samples: Vec<f64>,
}

/// The name of the file that holds our own race of every rung.
pub fn our_ladder(consumer: Consumer) -> String {
    format!("reference-ladder-{consumer}")
}

/// The name of the file that holds our own race of the lab's solutions.
pub fn our_lab(language: &str) -> String {
    format!("reference-lab-{}", language.to_lowercase())
}

impl Race {
    /// Every race in the folder, by name.
    pub fn all(data: &Data) -> Result<Vec<Self>> {
        let mut paths = Vec::new();
        for entry in data.0.read_dir()? {
            paths.push(entry?.path());
        }
        paths.retain(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("json")));
        paths.sort();
        paths.iter().map(|path| Self::read(path)).collect()
    }

    pub fn named(data: &Data, name: &str) -> Result<Self> {
        Self::read(&data.path(&format!("{name}.json")))
    }

    fn read(path: &Path) -> Result<Self> {
        let read = || {
            let mut text = String::new();
            encoding_rs_io::DecodeReaderBytes::new(File::open(path)?).read_to_string(&mut text)?;
            Self::parse(&path.file_stem().unwrap_or_default().to_string_lossy(), &text)
        };
        read().with_context(|| format!("cannot use {}", path.display()))
    }

    pub fn parse(name: &str, json: &str) -> Result<Self> {
        check_name(name)?;
        let stored: Stored =
            serde_json::from_str(json).context("it is not what `--format json` writes")?;
        let (disks, rounds) = (stored.disks.zip(stored.rounds))
            .context("it is a sweep: race one size, as in `cargo race --ladder --format json`")?;
        ensure!(!stored.debug_build, "it is from a debug build, whose times mean nothing");
        ensure!(rounds >= Samples::FEWEST, "it has too few rounds: take five or more");

        let first = stored.results.first().context("it has no results")?;
        let language = LANGUAGES.map(|(language, _)| language);
        let language = language.into_iter().find(|it| it.eq_ignore_ascii_case(&stored.language));
        let serial = stored.results.iter().filter(|record| record.threads == 1);
        let report = Report {
            tower: Tower::classic(disks)?,
            language: language.context("its language is not one of the lab's")?.to_owned(),
            is_debug_build: false,
            consumer: first.consumer.parse()?,
            rounds,
            results: serial.map(|record| record.measurement(rounds)).collect::<Result<_>>()?,
            floor: first.floor_ns_per_move.map(|median| Samples(vec![median])),
            machine: stored.machine,
        };
        let version = stored.version.unwrap_or(UNNAMED_VERSION.to_owned());
        let race = Self { name: name.to_owned(), version, report };
        race.result(Algorithm::Recursive).context("every speed is against `recursive`")?;
        Ok(race)
    }

    pub fn result(&self, solver: Algorithm) -> Result<&Measurement> {
        let found = self.report.find(solver.name(), 1);
        found.with_context(|| format!("{} has no time for {solver}", self.name))
    }

    /// The fastest of these solvers, unless the race lacks the first of them.
    pub fn fastest(&self, solvers: impl IntoIterator<Item = Algorithm>) -> Option<&Measurement> {
        let mut solvers = solvers.into_iter();
        let first = self.result(solvers.next()?).ok()?;
        let results = solvers.filter_map(|solver| self.result(solver).ok()).chain([first]);
        results.min_by(|a, b| a.ns_per_move.total_cmp(&b.ns_per_move))
    }

    /// Whether the solvers are the lab's programs, and not the library's.
    pub fn is_of_the_lab(&self) -> bool {
        self.report.results.iter().all(|result| result.memory.is_none())
    }
}

impl Record {
    fn measurement(&self, rounds: u64) -> Result<Measurement> {
        let is_whole = self.samples.len() as u64 == rounds && self.samples.iter().all(|&t| t > 0.0);
        ensure!(is_whole, "{:?} needs a time for each round", self.solver);
        let samples = Samples(self.samples.clone());
        let memory =
            self.memory_bytes.map(|stack| Memory { stack, heap: None, is_bulk: self.bulk });
        let (solver, ns_per_move) = (self.solver.clone(), samples.median());
        Ok(Measurement { solver, threads: 1, ns_per_move, samples, memory })
    }
}

/// A file's name goes into the page as a link.
pub fn check_name(name: &str) -> Result<()> {
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_.".contains(letter);
    let starts_well = name.starts_with(char::is_alphanumeric);
    ensure!(starts_well && name.chars().all(is_plain), "name it with letters, digits and hyphens");
    Ok(())
}
