//! The charts. They are narrow with large type, to suit both a slide and a phone. Every line is
//! named where it is drawn, so none depends on telling colours apart.

use anyhow::Result;
use hanoi_solvers::{Algorithm, Solver};
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::data::{Data, Figure};
use crate::measure::{DISKS, FLOOR, OVER_SIZES};
use crate::page::times;

const SIZE: (u32, u32) = (800, 600);

/// From the palette of Okabe and Ito.
const COLOURS: [RGBColor; 3] = [RGBColor(0, 114, 178), RGBColor(190, 80, 0), RGBColor(0, 125, 90)];
const GREY: RGBColor = RGBColor(100, 100, 100);

/// Plotters draws a font at about four fifths of the size that it is given.
const FONT: (&str, u32) = ("sans-serif", 34);

/// The logarithms of the least and the most nanoseconds on an axis.
const TIMES: std::ops::Range<f64> = -1.75..1.45;

type Canvas<'a> = DrawingArea<SVGBackend<'a>, Shift>;

pub fn draw_all(data: &Data) -> Result<()> {
    for (file, draw) in [("ladders.svg", ladders as fn(&Canvas, &Data) -> _), ("sizes.svg", sizes)]
    {
        let path = data.path(file);
        let canvas = SVGBackend::new(&path, SIZE).into_drawing_area();
        canvas.fill(&WHITE)?;
        draw(&canvas, data)?;
        canvas.present()?;
    }
    Ok(())
}

/// A row for each algorithm, on which a dot for each rung leads from the plain form to the left.
fn ladders(canvas: &Canvas, data: &Data) -> Result<()> {
    let time = |name| anyhow::Ok(data.find("ladder", name, &DISKS.to_string())?.median());
    let x = |ns: f64| 190 + (590.0 * (ns.log10() - TIMES.start) / (TIMES.end - TIMES.start)) as i32;
    let (top, bottom, [blue, ..]) = (95, 505, COLOURS);
    for ns in [0.1, 1.0, 10.0] {
        canvas.draw(&PathElement::new([(x(ns), top), (x(ns), bottom)], BLACK.mix(0.15)))?;
        label(canvas, &ns.to_string(), (x(ns), bottom + 22), HPos::Center, BLACK)?;
    }
    let floor = x(time(FLOOR)?);
    canvas.draw(&PathElement::new([(floor, top), (floor, bottom)], GREY.stroke_width(3)))?;
    label(canvas, "floor", (floor, top - 18), HPos::Center, GREY)?;
    label(canvas, "← faster: ns per move, log scale", (485, 572), HPos::Center, BLACK)?;
    label(canvas, "From the plain form ○ through each rung ●", (400, 28), HPos::Center, BLACK)?;

    for (row, plain) in (0..).zip(Algorithm::untuned()) {
        let y = top + 46 + row * (bottom - top) / Algorithm::untuned().count() as i32;
        let ladder = [plain].into_iter().chain(plain.steps()).map(|rung| time(rung.name()));
        let ladder = ladder.collect::<Result<Vec<_>>>()?;
        let points = Vec::from_iter(ladder.iter().map(|&ns| (x(ns), y)));
        canvas.draw(&PathElement::new(points.clone(), blue.stroke_width(4)))?;
        points.iter().try_for_each(|&point| canvas.draw(&Circle::new(point, 9, blue.filled())))?;
        if plain != Algorithm::Tiled {
            canvas.draw(&Circle::new(points[0], 6, WHITE.filled()))?;
        }
        label(canvas, plain.name(), (14, y), HPos::Left, BLACK)?;
        if let [first, .., last] = ladder[..] {
            label(canvas, &times(first / last), (x(last) - 18, y), HPos::Right, blue)?;
        }
    }
    Ok(())
}

/// Time per move against the number of disks.
fn sizes(canvas: &Canvas, data: &Data) -> Result<()> {
    let figures: Vec<Figure> = data.load("sizes")?;
    let mut chart = ChartBuilder::on(canvas)
        .margin(20)
        .x_label_area_size(80)
        .y_label_area_size(100)
        .build_cartesian_2d((3..25).with_key_points(vec![4, 8, 12, 16, 20, 24]), TIMES)?;
    chart
        .configure_mesh()
        .light_line_style(TRANSPARENT)
        .bold_line_style(BLACK.mix(0.12))
        .label_style(FONT)
        .x_desc("disks")
        .y_desc("ns per move (lower is better)")
        .y_labels(4)
        .y_label_formatter(&|&y| 10_f32.powf(y as f32).to_string())
        .draw()?;

    let solvers = OVER_SIZES.iter().map(Solver::name).zip(COLOURS);
    // Each name stands at a size where its line is clear of the others.
    for ((name, colour), (at, side, dy)) in solvers.chain([(FLOOR, GREY)]).zip([
        (4, HPos::Center, -26),
        (3, HPos::Center, -30),
        (0, HPos::Left, 8),
        (2, HPos::Center, 30),
    ]) {
        let own = figures.iter().filter(|figure| figure.name == name);
        let points = own.map(|figure| Ok((figure.case.parse()?, figure.median().log10())));
        let points: Vec<(i32, f64)> = points.collect::<Result<_>>()?;
        chart.draw_series(
            LineSeries::new(points.clone(), colour.filled().stroke_width(4)).point_size(5),
        )?;
        let (x, y) = chart.backend_coord(&points[at]);
        label(canvas, name, (x + 16, y + dy), side, colour)?;
    }
    Ok(())
}

fn label(canvas: &Canvas, text: &str, at: (i32, i32), side: HPos, colour: RGBColor) -> Result<()> {
    let style = FONT.into_font().color(&colour).pos(Pos::new(side, VPos::Center));
    Ok(canvas.draw(&Text::new(text, at, style))?)
}
