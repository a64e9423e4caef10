//! The raw results, as they are kept beside the page: one CSV file for each group that is no race.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use hanoi_compare::Samples;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The folder that holds the results.
pub struct Data(pub PathBuf);

/// Every sample of one figure: nanoseconds per move, nanoseconds per run, or a ratio.
#[derive(Clone, Deserialize, Serialize)]
pub struct Figure {
    pub name: String,
    /// The number of disks, or whatever else the group varies.
    pub case: String,
    pub settled: bool,
    /// The samples, parted by blanks.
    samples: String,
}

impl Figure {
    pub fn new(name: &str, case: impl ToString, samples: &Samples, settled: bool) -> Self {
        let samples = Vec::from_iter(samples.0.iter().map(|sample| format!("{sample:.4e}")));
        Self { name: name.to_owned(), case: case.to_string(), settled, samples: samples.join(" ") }
    }

    pub fn samples(&self) -> Samples {
        Samples(self.samples.split(' ').filter_map(|sample| sample.parse().ok()).collect())
    }

    pub fn median(&self) -> f64 {
        self.samples().median()
    }
}

/// When, on what and with which version a group was measured.
#[derive(Deserialize, Serialize)]
pub struct Run {
    pub group: String,
    pub date: String,
    pub version: String,
    pub flags: String,
    pub rustc: String,
    pub processor: String,
    pub cores: usize,
    pub system: String,
    pub architecture: String,
    /// Empty, unless the machine is a virtual one.
    pub hypervisor: String,
}

/// The peak memory of one run of the command.
#[derive(Deserialize, Serialize)]
pub struct Footprint {
    pub command: String,
    pub seconds: f64,
    pub kib: f64,
    /// The last line that it printed.
    pub output: String,
}

/// What a language's race was run with.
#[derive(Deserialize, Serialize)]
pub struct Toolchain {
    pub language: String,
    pub version: String,
}

/// What a solver does for each move, in counts that need no clock.
#[derive(Deserialize, Serialize)]
pub struct Work {
    pub solver: String,
    pub instructions_into_a_checksum: f64,
    pub instructions_into_a_buffer: f64,
    pub branches_into_a_buffer: f64,
    pub arm_instructions_into_a_buffer: f64,
}

/// Criterion's estimate of a solver's mean time per move, and its 95% confidence interval.
#[derive(Deserialize, Serialize)]
pub struct Interval {
    pub solver: String,
    pub low: f64,
    pub mean: f64,
    pub high: f64,
}

impl Data {
    pub fn path(&self, file: &str) -> PathBuf {
        self.0.join(file)
    }

    pub fn save(&self, group: &str, rows: &[impl Serialize]) -> Result<()> {
        let mut writer = csv::Writer::from_path(self.path(&format!("{group}.csv")))?;
        rows.iter().try_for_each(|row| writer.serialize(row))?;
        Ok(writer.flush()?)
    }

    pub fn load<T: DeserializeOwned>(&self, group: &str) -> Result<Vec<T>> {
        let read =
            |path: &Path| csv::Reader::from_path(path)?.deserialize().collect::<Result<_, _>>();
        read(&self.path(&format!("{group}.csv"))).with_context(|| format!("measure {group} first"))
    }

    pub fn run(&self, group: &str) -> Result<Run> {
        let found = self.load("runs")?.into_iter().find(|run: &Run| run.group == group);
        found.with_context(|| format!("measure {group} first"))
    }

    pub fn find(&self, group: &str, name: &str, case: &str) -> Result<Figure> {
        let is_wanted = |figure: &Figure| figure.name == name && figure.case == case;
        let found = self.load(group)?.into_iter().find(is_wanted);
        found.with_context(|| format!("{name} has no figure for {case}: measure {group} again"))
    }
}

/// The different values of one field, in the order in which they were measured.
pub fn distinct(figures: &[Figure], field: fn(&Figure) -> &str) -> Vec<&str> {
    figures.iter().map(field).fold(Vec::new(), |mut values, value| {
        if !values.contains(&value) {
            values.push(value);
        }
        values
    })
}
