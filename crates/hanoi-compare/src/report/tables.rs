//! A report as a table: a row for each algorithm, or a row for each rung of its ladder.

use bytesize::ByteSize;
use hanoi_notation::human::{counted, rough_duration};
use hanoi_notation::report::Table;
use hanoi_solvers::Algorithm;

use super::layout::{Layout, aligned};
use super::{Measurement, Report};
use crate::Samples;

/// A buffer keeps its index in memory, and a solver's calls decide how long it waits for that.
const BUFFER_IS_UNEVEN: &str =
    "A buffer slows some solvers more than others. To rank them, use --consumer checksum.";

/// A table, and the results that it shows.
type Shown<'a> = (Table, Vec<&'a Measurement>);

impl Report {
    /// A table for a terminal or a projector. It has a row for each algorithm, unless some
    /// algorithm has several rungs in the race. Then it has a row for each solver.
    pub fn text(&self) -> String {
        self.layout().text()
    }

    /// The same table in Markdown.
    pub fn markdown(&self) -> String {
        self.layout().markdown()
    }

    fn layout(&self) -> Layout {
        let is_plain =
            |result: &Measurement| result.threads == 1 && !result.is_a_rung() && !result.is_bulk();
        let (table, shown) = if self.results.iter().all(is_plain) {
            self.times_alone()
        } else if self.has_ladders() {
            self.by_rung()
        } else {
            self.by_algorithm()
        };
        let (disks, moves) =
            (counted(self.tower.disks(), "disk"), counted(self.tower.steps(), "move"));
        let heading =
            format!("{}: {disks}, {moves}, each {}.", self.title(), self.consumer.action());
        Layout { heading, tables: vec![table], key: self.key(&shown) }
    }

    fn times_alone(&self) -> Shown<'_> {
        let columns = if self.serial().any(|result| result.memory.is_some()) { 4 } else { 3 };
        let header = ["solver", "time", "speed", self.memory_heading()];
        let rows = self.serial().map(|result| {
            let speed = aligned(&self.speed(result));
            [result.solver.clone(), self.time(result), speed, memory(result)][..columns].to_vec()
        });
        let table = Table::new(header[..columns].iter().copied(), rows).align_right(&[1, 2, 3]);
        (table, self.serial().collect())
    }

    fn by_algorithm(&self) -> Shown<'_> {
        let threads =
            self.results.iter().map(|result| result.threads).max().filter(|&most| most > 1);
        let header = ["algorithm", "plain form", self.memory_heading(), "fastest rung", ""];
        let mut header = header.map(String::from).to_vec();
        header.extend(threads.map(|threads| format!("on {threads} threads")));
        let (mut rows, mut shown) = (Vec::new(), Vec::new());
        let cell = |result: Option<&Measurement>| {
            result.map_or(String::new(), |result| {
                format!("{} {}", self.time(result), aligned(&self.speed(result)))
            })
        };
        for first in self.serial().filter(|result| !result.is_a_rung()) {
            let rung = self.rungs_of(&first.solver).next();
            // A solver that works in bulk is tuned already, and does not race the plain forms.
            let (plain, tuned) = if first.is_bulk() && rung.is_none() {
                (None, Some(first))
            } else {
                (Some(first), rung)
            };
            let shared =
                threads.and_then(|threads| self.find(&rung.unwrap_or(first).solver, threads));
            let name = tuned.map_or(String::new(), |tuned| {
                marked(tuned.rung().unwrap_or(&tuned.solver), tuned)
            });
            let row = [first.solver.clone(), cell(plain), memory(first), name, cell(tuned)];
            rows.push(row.into_iter().chain(threads.map(|_| cell(shared))).collect());
            shown.extend([plain, tuned, shared].into_iter().flatten());
        }
        (Table::new(header, rows).align_right(&[1, 2, 4, 5]), shown)
    }

    fn by_rung(&self) -> Shown<'_> {
        let header = ["solver", "time", "gain", self.memory_heading(), "what it does"];
        let rows = self.serial().map(|result| {
            vec![
                marked(&result.solver, result),
                self.time(result),
                self.gain(result).as_ref().map(aligned).unwrap_or_default(),
                memory(result),
                result.built_in().map_or("", Algorithm::description).to_owned(),
            ]
        });
        (Table::new(header, rows).align_right(&[1, 2, 3]), self.serial().collect())
    }

    fn key(&self, shown: &[&Measurement]) -> Vec<String> {
        let mut key = vec![self.note_on_speeds(shown)];
        if shown.iter().any(|result| result.is_a_rung()) {
            key.push("A rung is a version of an algorithm that is tuned for speed.".to_owned());
        }
        if shown.iter().any(|result| result.is_bulk()) {
            key.push("† Hands over many moves at once.".to_owned());
        }
        if let Some(floor) = &self.floor {
            key.push(format!("The floor: slice::fill takes {:.2} ns per move.", floor.median()));
            key.push(BUFFER_IS_UNEVEN.to_owned());
        }
        if shown.iter().any(|result| result.threads > 1) {
            key.extend(self.note_on_threads());
        }
        key.push(self.note_on_noise(shown));
        if self.lacks_the_heap() {
            key.push("The heap was not counted. The feature `count-heap` adds it.".to_owned());
        }
        key
    }

    fn note_on_speeds(&self, shown: &[&Measurement]) -> String {
        if self.has_ladders() {
            return "× is speed against the algorithm's own plain form, on one thread.".to_owned();
        }
        let seconds = shown.iter().map(|result| result.seconds_for_64_disks());
        let best = rough_duration(seconds.fold(f64::MAX, f64::min));
        format!(
            "× is speed against {}. At the best rate, 64 disks take {best}.",
            self.baseline_name()
        )
    }

    fn note_on_noise(&self, shown: &[&Measurement]) -> String {
        let rounds = counted(self.rounds, "round");
        if self.rounds < Samples::FEWEST {
            format!("? Too few rounds to judge by: {rounds}, all checked.")
        } else if shown.iter().all(|result| self.is_settled(result)) {
            format!("Medians of {rounds}, all checked. ± is a 90% confidence interval.")
        } else {
            format!("? Did not settle in {rounds}. Do not trust it: is the machine busy?")
        }
    }

    fn lacks_the_heap(&self) -> bool {
        self.results.iter().filter_map(|result| result.memory).any(|memory| memory.heap.is_none())
    }

    fn memory_heading(&self) -> &'static str {
        if self.lacks_the_heap() { "stack" } else { "memory" }
    }

    fn time(&self, result: &Measurement) -> String {
        format!("{}{:.2} ns", self.doubt(result), result.ns_per_move)
    }
}

fn marked(name: &str, result: &Measurement) -> String {
    format!("{name}{}", if result.is_bulk() { " †" } else { "" })
}

fn memory(result: &Measurement) -> String {
    result.memory.map_or(String::new(), |memory| ByteSize(memory.bytes()).to_string())
}
