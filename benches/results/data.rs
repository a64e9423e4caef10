//! The raw results, as they are kept beside the page.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::work::Work;

pub struct Data {
    pub benchmarks: Vec<Benchmark>,
    pub work: Vec<Work>,
    /// What the machine is, and what single runs of the command showed.
    pub facts: BTreeMap<String, String>,
}

/// A summary of criterion's samples: nanoseconds a run, or a ratio.
#[derive(Deserialize, Serialize)]
pub struct Benchmark {
    pub group: String,
    pub name: String,
    pub size: String,
    /// The throughput that criterion was given: the moves in one run.
    pub moves: u64,
    pub samples: usize,
    pub least: f64,
    pub lower_quartile: f64,
    pub median: f64,
    pub upper_quartile: f64,
}

impl Benchmark {
    pub fn ns_per_move(&self) -> f64 {
        self.least / self.moves as f64
    }
}

impl Data {
    pub fn save(&self, folder: &Path) -> Result<()> {
        std::fs::create_dir_all(folder)?;
        write(&folder.join("benchmarks.csv"), &self.benchmarks)?;
        write(&folder.join("work.csv"), &self.work)?;
        let facts = serde_json::to_string_pretty(&self.facts)?;
        Ok(std::fs::write(folder.join("facts.json"), facts + "\n")?)
    }

    pub fn load(folder: &Path) -> Result<Self> {
        Ok(Self {
            benchmarks: read(&folder.join("benchmarks.csv"))?,
            work: read(&folder.join("work.csv"))?,
            facts: serde_json::from_slice(&std::fs::read(folder.join("facts.json"))?)?,
        })
    }

    pub fn group(&self, group: &str) -> impl Iterator<Item = &Benchmark> {
        self.benchmarks.iter().filter(move |benchmark| benchmark.group == group)
    }

    pub fn find(&self, group: &str, name: &str, size: &str) -> Result<&Benchmark> {
        let found = self.group(group).find(|found| found.name == name && found.size == size);
        found.with_context(|| format!("there is no benchmark {group}/{name}/{size}"))
    }

    /// The different values of one field in a group, in the order in which they were measured.
    pub fn distinct(&self, group: &str, field: fn(&Benchmark) -> &str) -> Vec<&str> {
        self.group(group).map(field).fold(Vec::new(), |mut values, value| {
            if !values.contains(&value) {
                values.push(value);
            }
            values
        })
    }
}

fn write(path: &Path, rows: &[impl Serialize]) -> Result<()> {
    let mut writer = csv::Writer::from_path(path)?;
    rows.iter().try_for_each(|row| writer.serialize(row))?;
    Ok(writer.flush()?)
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<Vec<T>> {
    Ok(csv::Reader::from_path(path)?.deserialize().collect::<Result<_, _>>()?)
}
