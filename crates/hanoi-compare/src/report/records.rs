//! A report as JSON and CSV. Each record says what was measured, so it can be read by itself.

use hanoi_notation::{report, safe};
use hanoi_solvers::Checksum;
use serde_json::{Value, json};

use super::{Measurement, Report, Sweep};

impl Sweep {
    /// One JSON object, as for a [`Report`], with the results of every size. Its own `disks`,
    /// `moves` and `rounds` are null, since they differ from size to size.
    pub fn json(&self) -> String {
        let mut object = self.first().json_object(self.reports());
        for field in ["disks", "moves", "rounds"] {
            object[field] = Value::Null;
        }
        safe::json_line(&object)
    }

    /// A header, and a row for each result of each size.
    pub fn csv(&self) -> String {
        csv(self.reports())
    }
}

impl Report {
    /// One JSON object.
    pub fn json(&self) -> String {
        safe::json_line(&self.json_object(std::slice::from_ref(self)))
    }

    /// A header, and a row for each result.
    pub fn csv(&self) -> String {
        csv(std::slice::from_ref(self))
    }

    fn json_object(&self, reports: &[Self]) -> Value {
        let records = results(reports).map(|(report, result)| report.record(result));
        json!({
            "disks": self.tower.disks(),
            "moves": self.tower.steps().to_string(),
            "rounds": self.rounds,
            "debug_build": self.is_debug_build,
            "language": self.language.to_lowercase(),
            "machine": self.machine,
            "version": env!("CARGO_PKG_VERSION"),
            "results": Vec::from_iter(records),
        })
    }

    fn record(&self, result: &Measurement) -> Value {
        json!({
            "solver": result.solver,
            "threads": result.threads,
            "ns_per_move": rounded(result.ns_per_move),
            "checksum": Checksum::expected(self.tower).to_string(),
            "speed": rounded(self.speed(result).factor()),
            "spread": rounded(result.samples.spread()),
            "memory_bytes": result.memory.map(|memory| memory.bytes()),
            "seconds_for_64_disks": result.seconds_for_64_disks().round(),
            "algorithm": result.algorithm(),
            "consumer": self.consumer.name(),
            "bulk": result.is_bulk(),
            "settled": self.is_settled(result),
            "disks": self.tower.disks(),
            "language": self.language.to_lowercase(),
            "heap_bytes": result.memory.and_then(|memory| memory.heap),
            "floor_ns_per_move": self.floor.as_ref().map(|floor| rounded(floor.median())),
            "machine": self.machine.to_string(),
            "samples": Vec::from_iter(samples(result)),
            "speed_margin": self.speed(result).0.margin().map(rounded),
        })
    }
}

/// A cell cannot hold a list, so blanks separate the samples.
fn csv(reports: &[Report]) -> String {
    report::csv(results(reports).map(|(report, result)| {
        let mut record = report.record(result);
        record["samples"] =
            Vec::from_iter(samples(result).map(|sample| sample.to_string())).join(" ").into();
        record
    }))
}

fn results(reports: &[Report]) -> impl Iterator<Item = (&Report, &Measurement)> {
    reports.iter().flat_map(|report| report.results.iter().map(move |result| (report, result)))
}

fn samples(result: &Measurement) -> impl Iterator<Item = f64> {
    result.samples.0.iter().copied().map(rounded)
}

fn rounded(number: f64) -> f64 {
    (number * 1e4).round() / 1e4
}
