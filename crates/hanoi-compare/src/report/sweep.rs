//! The same race on towers of several sizes.

use hanoi_notation::human::three_digits;
use hanoi_notation::report::Table;

use super::layout::{Layout, aligned};
use super::{FLOOR, Measurement, Report};
use crate::Speed;

/// The most sizes side by side in a table, which then fits in 100 columns.
const SIZES_IN_A_TABLE: usize = 6;

/// The reports of one race on towers of several sizes.
#[derive(Clone, Debug)]
pub struct Sweep(Vec<Report>);

/// The times of one solver, or of the floor, by the number of disks.
pub(super) struct Series<'a> {
    pub name: String,
    /// Its result for the smallest tower. The floor has none.
    pub result: Option<&'a Measurement>,
    pub times: Vec<Time>,
}

pub(super) struct Time {
    pub disks: u8,
    pub ns_per_move: f64,
    pub speed: Speed,
    pub is_settled: bool,
}

impl Sweep {
    /// The sweep of these reports, if there are any. The smallest tower's report says which solvers
    /// are shown.
    pub fn new(mut reports: Vec<Report>) -> Option<Self> {
        reports.sort_by_key(|report| report.tower.disks());
        (!reports.is_empty()).then_some(Self(reports))
    }

    /// The reports, from the smallest tower to the largest.
    pub fn reports(&self) -> &[Report] {
        &self.0
    }

    /// Whether every figure is of some use.
    pub fn has_settled(&self) -> bool {
        self.series().iter().flat_map(|one| &one.times).all(|time| time.is_settled)
    }

    /// Tables of times and of speeds, with a row for each solver, and a column for each size.
    pub fn text(&self) -> String {
        self.layout().text()
    }

    /// The same tables in Markdown.
    pub fn markdown(&self) -> String {
        self.layout().markdown()
    }

    pub(super) fn first(&self) -> &Report {
        &self.0[0]
    }

    pub(super) fn sizes(&self) -> Vec<u8> {
        self.0.iter().map(|report| report.tower.disks()).collect()
    }

    pub(super) fn series(&self) -> Vec<Series<'_>> {
        let solvers = self.first().results.iter().map(|result| Series {
            name: result.label(),
            result: Some(result),
            times: self.0.iter().filter_map(|report| time_of(result, report)).collect(),
        });
        let floor = self.first().floor.iter().map(|_| Series {
            name: FLOOR.to_owned(),
            result: None,
            times: self.0.iter().filter_map(time_of_the_floor).collect(),
        });
        solvers.chain(floor).collect()
    }

    fn layout(&self) -> Layout {
        let (first, sizes, series) = (self.first(), self.sizes(), self.series());
        let (language, action) = (&first.language, first.consumer.action());
        let in_each = sizes.len().div_ceil(sizes.len().div_ceil(SIZES_IN_A_TABLE));
        let mut key = vec![
            "Where a row of times is level, each disk doubles the total time.".to_owned(),
            format!("× is speed against {}, on the same tower.", first.baseline_name()),
            "Medians, all checked. ± is a 90% confidence interval.".to_owned(),
        ];
        if !self.has_settled() {
            key.push("? Did not settle. Do not trust it.".to_owned());
        }
        key.extend(self.0.iter().find_map(Report::note_on_threads));
        let tables = |heading, show: fn(&Time) -> String| {
            Vec::from_iter(sizes.chunks(in_each).map(|sizes| table(heading, sizes, &series, show)))
        };
        let mut all = tables("number of disks", |time| three_digits(time.ns_per_move));
        if series.len() > 1 {
            all.extend(tables("speed, by disks", |time| aligned(&time.speed)));
        }
        let heading = format!("Nanoseconds per move in {language}, each {action}.");
        Layout { heading, tables: all, key }
    }
}

fn time_of(wanted: &Measurement, report: &Report) -> Option<Time> {
    let result = report.find(&wanted.solver, wanted.threads)?;
    let (disks, is_settled) = (report.tower.disks(), report.is_settled(result));
    Some(Time { disks, ns_per_move: result.ns_per_move, speed: report.speed(result), is_settled })
}

fn time_of_the_floor(report: &Report) -> Option<Time> {
    let (disks, floor) = (report.tower.disks(), report.floor.as_ref()?);
    let speed = floor.speed_against(&report.baseline()?.samples);
    Some(Time { disks, ns_per_move: floor.median(), is_settled: speed.0.have_settled(), speed })
}

fn table(heading: &str, sizes: &[u8], series: &[Series], show: fn(&Time) -> String) -> Table {
    let header = [heading.to_owned()].into_iter().chain(sizes.iter().map(u8::to_string));
    let rows = series.iter().map(|one| {
        let mut row = vec![one.name.clone()];
        for &disks in sizes {
            let time = one.times.iter().find(|time| time.disks == disks);
            row.push(time.map_or(String::new(), |time| {
                let doubt = if time.is_settled { "" } else { "?" };
                format!("{doubt}{}", show(time).trim_start())
            }));
        }
        row
    });
    Table::new(header, rows).align_right(&Vec::from_iter(1..=sizes.len()))
}
