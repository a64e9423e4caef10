//! A result as an SVG picture: [`bars`] for one tower, and [`lines`] for several.
//!
//! Every bar and line is named where it is drawn, so nothing depends on telling colours apart.

mod axes;
mod bars;
mod canvas;
mod lines;

use hanoi_solvers::{Algorithm, Family};

use super::{Measurement, Report, Sweep};

/// The width of a chart. It is 720 pixels high, or more if its text needs the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    /// 1280 pixels, which fills a slide.
    Wide,
    /// 720 pixels, for half of a slide or for a phone.
    Narrow,
}

impl Report {
    /// A chart with a bar for each result.
    pub fn svg(&self, width: Width) -> String {
        bars::draw(self, width)
    }

    /// The last line of a chart.
    fn origin(&self) -> String {
        let warning =
            if self.is_debug_build { " A debug build: the times mean nothing." } else { "" };
        format!("{}.{warning}", self.machine)
    }
}

impl Sweep {
    /// A chart with a line for each solver. Several ladders each get a panel of their own.
    pub fn svg(&self, width: Width) -> String {
        lines::draw(self, width)
    }
}

fn colour_of(result: &Measurement) -> &'static str {
    colour_of_solver(&result.solver)
}

/// An algorithm and its rungs have one colour in every chart. Each is dark enough for text.
pub fn colour_of_solver(name: &str) -> &'static str {
    match name.parse().ok().map(Algorithm::family) {
        Some(Family::Recursive) => "#0072b2",
        Some(Family::Iterative) => "#be5000",
        Some(Family::Gray) => "#007d5a",
        Some(Family::ClosedForm) => "#a03c82",
        Some(Family::Alternating) => "#7a6400",
        Some(Family::Tiled) => "#5a46b4",
        None => "#b02a30",
    }
}
