//! A bar for each result. All bars start at zero, and share one scale.

use hanoi_notation::human::{counted, three_digits};

use super::canvas::{Anchor, Area, Canvas, GREY, INK, LINE, shortened, width_of};
use super::{Width, colour_of};
use crate::report::{FLOOR, Measurement, Report};

/// On a wide chart, more bars than this stand in two columns.
const MOST_IN_ONE_COLUMN: usize = 16;

const TALLEST_ROW: f64 = 130.0;
const GAP: f64 = 12.0;

struct Bar {
    name: String,
    /// The first bar of an algorithm. Its rungs and threads follow, under shorter names.
    is_first: bool,
    description: String,
    ns_per_move: f64,
    number: String,
    colour: &'static str,
}

pub fn draw(report: &Report, width: Width) -> String {
    let bars = bars_of(report);
    let columns = columns_of(&bars, width);
    let rows = columns.iter().map(|column| column.len()).max().unwrap_or(0) as f64;
    let (disks, action) = (counted(report.tower.disks(), "disk"), report.consumer.action());
    let subtitle = format!("{disks}, each move {action}. Shorter is faster.");
    let (mut canvas, area) =
        Canvas::new(width, &report.title(), &subtitle, &notes(report), rows * LINE);

    let column_width = (area.right - area.left) / columns.len() as f64;
    let name_width = bars.iter().map(|bar| width_of(&bar.name)).fold(0.0, f64::max);
    // The largest scale at which every bar leaves room for its number.
    let room = |bar: &Bar| (column_width - name_width - 2.0 * GAP - width_of(&bar.number)).max(GAP);
    let scale = bars.iter().map(|bar| room(bar) / bar.ns_per_move).fold(f64::MAX, f64::min);
    let (top, row_height) = place_rows(area, rows);

    for (index, column) in columns.iter().enumerate() {
        let zero = area.left + index as f64 * column_width + name_width + GAP;
        for (row, bar) in column.iter().enumerate() {
            let middle = top + (row as f64 + 0.5) * row_height;
            let (length, thickness) = ((scale * bar.ns_per_move).max(1.0), 0.7 * row_height);
            let write = if bar.is_first { Canvas::bold_text } else { Canvas::text };
            write(&mut canvas, &bar.name, (zero - GAP, middle), Anchor::End, bar.colour);
            let corner = (zero, middle - thickness / 2.0);
            canvas.bar(corner, (length, thickness), bar.colour, &bar.description);
            canvas.text(&bar.number, (zero + length + GAP, middle), Anchor::Start, INK);
        }
    }
    canvas.finish()
}

/// The top of the first row, and the height of each. A few rows stand in the middle.
fn place_rows(area: Area, rows: f64) -> (f64, f64) {
    let height = TALLEST_ROW.min((area.bottom - area.top) / rows);
    ((area.top + area.bottom - rows * height) / 2.0, height)
}

fn bars_of(report: &Report) -> Vec<Bar> {
    let mut bars = Vec::new();
    for algorithm in report.algorithms() {
        let own = report.serial().filter(|result| result.algorithm() == algorithm);
        for (index, serial) in own.enumerate() {
            let on_any_threads =
                report.results.iter().filter(|other| other.solver == serial.solver);
            bars.extend(on_any_threads.map(|result| bar(report, result, index == 0)));
        }
    }
    bars.extend(report.floor.iter().map(|floor| Bar {
        name: "floor".to_owned(),
        is_first: true,
        description: FLOOR.to_owned(),
        ns_per_move: floor.median(),
        number: format!("{} ns", three_digits(floor.median())),
        colour: GREY,
    }));
    bars
}

fn bar(report: &Report, result: &Measurement, is_first_solver: bool) -> Bar {
    let name = match result.rung() {
        _ if result.threads > 1 => format!("{} threads", result.threads),
        Some(rung) if !is_first_solver => rung.to_owned(),
        _ => result.solver.clone(),
    };
    let time = format!("{}{} ns", three_digits(result.ns_per_move), report.doubt(result));
    let speed = if report.has_ladders() { report.gain(result) } else { Some(report.speed(result)) };
    Bar {
        name: shortened(&name),
        is_first: is_first_solver && result.threads == 1,
        ns_per_move: result.ns_per_move,
        number: speed.map_or(time.clone(), |speed| format!("{time} ({speed})")),
        colour: colour_of(result),
        description: result.label(),
    }
}

/// Two columns are cut between two algorithms, as near to the middle as that allows.
fn columns_of(bars: &[Bar], width: Width) -> Vec<&[Bar]> {
    let cuts = (1..bars.len()).filter(|&cut| bars[cut].is_first);
    match cuts.min_by_key(|&cut| cut.max(bars.len() - cut)) {
        Some(cut) if width == Width::Wide && bars.len() > MOST_IN_ONE_COLUMN => {
            vec![&bars[..cut], &bars[cut..]]
        }
        _ => vec![bars],
    }
}

fn notes(report: &Report) -> Vec<String> {
    let mut key = match report.has_ladders() {
        true => "× is speed against the plain form.".to_owned(),
        false => format!("× is speed against {}.", report.baseline_name()),
    };
    if report.results.iter().any(Measurement::is_a_rung) {
        key += " Under each bold name are its tuned versions.";
    }
    if !report.has_settled() {
        key += " A time with ? did not settle.";
    }
    vec![key, report.origin()]
}
