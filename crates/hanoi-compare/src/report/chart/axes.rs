//! The axes of a sweep: the number of disks, and a time on a log scale.

use super::canvas::{Anchor, Area, Canvas, INK, LINE, PALE, width_of};

/// The room for the numbers and the word below the plot.
pub const BELOW_THE_PLOT: f64 = 2.2 * LINE;

/// The least distance between two numbers of disks on the axis.
const DISKS_APART: f64 = 46.0;

pub const GAP: f64 = 10.0;

/// Where a number of disks and a time lie in the picture.
pub struct Axes {
    pub plot: Area,
    sizes: Vec<u8>,
    /// Round times, from the bottom of the plot to its top.
    ticks: Vec<f64>,
}

impl Axes {
    /// Axes that cover these sizes and times. Their numbers stand within the area too.
    pub fn new(sizes: Vec<u8>, times: impl Iterator<Item = f64> + Clone, area: Area) -> Self {
        let ticks = ticks_around(times.clone().fold(f64::MAX, f64::min), times.fold(0.0, f64::max));
        let ticks_width = ticks.iter().map(|&tick| width_of(&label(tick))).fold(0.0, f64::max);
        let plot = Area {
            left: area.left + ticks_width + 2.0 * GAP,
            right: area.right,
            top: area.top + LINE / 2.0,
            bottom: area.bottom - BELOW_THE_PLOT,
        };
        Self { plot, sizes, ticks }
    }

    pub fn x(&self, disks: u8) -> f64 {
        let (fewest, most) = (self.sizes[0], self.sizes[self.sizes.len() - 1]);
        let share = f64::from(disks - fewest) / f64::from((most - fewest).max(1));
        self.plot.left + share * (self.plot.right - self.plot.left)
    }

    pub fn y(&self, ns_per_move: f64) -> f64 {
        let (least, most) = (self.ticks[0], self.ticks[self.ticks.len() - 1]);
        let share = (ns_per_move / least).ln() / (most / least).ln();
        self.plot.bottom - share * (self.plot.bottom - self.plot.top)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Area { left, right, top, bottom } = self.plot;
        let has_room_for_all = self.ticks.len() as f64 * LINE <= bottom - top;
        for &tick in &self.ticks {
            let (y, label) = (self.y(tick), label(tick));
            let is_a_power_of_ten = label.contains('1');
            if is_a_power_of_ten || has_room_for_all {
                canvas.line(&[(left, y), (right, y)], PALE, 2.0, false);
                canvas.text(&label, (left - 2.0 * GAP, y), Anchor::End, INK);
            }
        }
        let mut last = f64::MIN;
        for &disks in &self.sizes {
            if self.x(disks) - last >= DISKS_APART {
                last = self.x(disks);
                canvas.text(&disks.to_string(), (last, bottom + 0.7 * LINE), Anchor::Middle, INK);
            }
        }
        canvas.text("disks", (left.midpoint(right), bottom + 1.6 * LINE), Anchor::Middle, INK);
    }
}

/// The part of …, 0.5, 1, 2, 5, 10, … that just covers two times. It has at least two numbers.
fn ticks_around(least: f64, most: f64) -> Vec<f64> {
    let round = (-4..12).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
    let round = Vec::from_iter(round);
    let first = round.partition_point(|&tick| tick <= least).clamp(1, round.len() - 1) - 1;
    let last = round.partition_point(|&tick| tick < most).clamp(first + 1, round.len() - 1);
    round[first..=last].to_vec()
}

/// A round number has few digits, so `f32` holds it without a tail of rounding errors.
fn label(tick: f64) -> String {
    (tick as f32).to_string()
}
