//! A line for each solver, of its time per move against the number of disks.

use super::axes::{Axes, BELOW_THE_PLOT, GAP};
use super::canvas::{Anchor, Area, Canvas, GREY, LINE, PAPER, Point, shortened, width_of};
use super::{Width, colour_of};
use crate::report::Measurement;
use crate::report::sweep::{Series, Sweep};

/// The room for the thin line that leads from a solver's line to its name.
const LEADER: f64 = 36.0;

/// A line, and the name at its end.
type Named<'a> = (&'a Series<'a>, String);

pub fn draw(sweep: &Sweep, width: Width) -> String {
    let (first, series) = (sweep.first(), sweep.series());
    if first.has_ladders() && first.algorithms().len() > 1 {
        return draw_panels(sweep, width);
    }
    let (mut canvas, area) = canvas(sweep, width, "", height_of(series.len()));
    let lines = Vec::from_iter(series.iter().map(|one| (one, shortened(&one.name))));
    draw_lines(&mut canvas, area, sweep, &lines);
    canvas.finish()
}

/// A small plot for each algorithm. The floor goes into the last.
fn draw_panels(sweep: &Sweep, width: Width) -> String {
    let (series, algorithms) = (sweep.series(), sweep.first().algorithms());
    let lines_of = |algorithm: &&str| {
        let is_own = |one: &&Series| match one.result {
            Some(result) => result.algorithm() == *algorithm,
            None => algorithms.last() == Some(algorithm),
        };
        Vec::from_iter(series.iter().filter(is_own).map(|one| (one, name_in_a_panel(one))))
    };
    let panels = Vec::from_iter(algorithms.iter().map(lines_of));
    let (columns, scale) = match width {
        Width::Wide => (panels.len().min(3), 0.7),
        Width::Narrow => (1, 1.0),
    };
    let rows = panels.len().div_ceil(columns);
    let most_lines = panels.iter().map(Vec::len).max().unwrap_or(0);
    let height = scale * rows as f64 * (LINE + height_of(most_lines));
    let (mut canvas, area) = canvas(sweep, width, " Each panel has its own scale.", height);

    canvas.scaled(scale, area, |canvas, area| {
        for (index, (lines, algorithm)) in panels.iter().zip(&algorithms).enumerate() {
            let cell = area.cell(index, columns, rows);
            let colour = lines[0].0.result.map_or(GREY, colour_of);
            let corner = (cell.left, cell.top + LINE / 2.0);
            canvas.bold_text(&shortened(algorithm), corner, Anchor::Start, colour);
            let plot = Area { top: cell.top + LINE, right: cell.right - 2.0 * GAP, ..cell };
            draw_lines(canvas, plot, sweep, lines);
        }
    });
    canvas.finish()
}

/// The panel's heading names the algorithm, so a rung needs only its own name.
fn name_in_a_panel(series: &Series) -> String {
    match series.result {
        None => "floor".to_owned(),
        Some(result) if result.threads > 1 => shortened(&series.name),
        Some(result) => shortened(result.rung().unwrap_or(&result.solver)),
    }
}

/// The height of a plot that has room for the names of its lines.
fn height_of(lines: usize) -> f64 {
    lines as f64 * LINE + BELOW_THE_PLOT
}

fn canvas(sweep: &Sweep, width: Width, remark: &str, height: f64) -> (Canvas, Area) {
    let first = sweep.first();
    let subtitle =
        format!("Each move is {}. In nanoseconds: lower is faster.", first.consumer.action());
    let mut key = format!("Log scale. On a level line, each disk doubles the total time.{remark}");
    if !sweep.has_settled() {
        key += " Hollow dots did not settle.";
    }
    Canvas::new(width, &first.title(), &subtitle, &[key, first.origin()], height)
}

fn draw_lines(canvas: &mut Canvas, area: Area, sweep: &Sweep, lines: &[Named]) {
    let times = lines.iter().flat_map(|(one, _)| &one.times).map(|time| time.ns_per_move);
    let names_width = lines.iter().map(|(_, name)| width_of(name)).fold(0.0, f64::max);
    let room = Area { right: area.right - names_width - LEADER, ..area };
    let axes = Axes::new(sweep.sizes(), times, room);
    axes.draw(canvas);
    let mut ends = Vec::new();
    for (one, name) in lines {
        let colour = one.result.map_or(GREY, colour_of);
        let points = one.times.iter().map(|time| (axes.x(time.disks), axes.y(time.ns_per_move)));
        let points = Vec::from_iter(points);
        canvas.line(&points, colour, 4.0, one.result.is_some_and(Measurement::is_a_rung));
        for (&point, time) in points.iter().zip(&one.times) {
            canvas.dot(point, 6.0, colour);
            if !time.is_settled {
                canvas.dot(point, 4.0, PAPER);
            }
        }
        ends.extend(points.last().map(|&point| (point, name.clone(), colour)));
    }
    name_the_lines(canvas, ends, axes.plot);
}

/// Each name stands as near to the end of its line as the other names allow.
fn name_the_lines(canvas: &mut Canvas, mut ends: Vec<(Point, String, &str)>, plot: Area) {
    ends.sort_by(|(a, ..), (b, ..)| a.1.total_cmp(&b.1));
    let mut highest = plot.top;
    for (index, (end, name, colour)) in ends.iter().enumerate() {
        let lowest = plot.bottom - LINE * (ends.len() - 1 - index) as f64;
        let y = end.1.max(highest).min(lowest);
        highest = y + LINE;
        canvas.line(&[*end, (plot.right + LEADER, y)], colour, 1.0, false);
        canvas.text(name, (plot.right + LEADER + GAP / 2.0, y), Anchor::Start, colour);
    }
}
