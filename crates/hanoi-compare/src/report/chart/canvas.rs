//! What both kinds of chart share: the heading, the notes, and a few shapes.

use hanoi_notation::safe;
use svg::node::element::{Element, Text, Title};
use svg::{Document, Node};

use super::Width;

pub type Point = (f64, f64);

pub const INK: &str = "#1d2430";
pub const GREY: &str = "#5c6470";
pub const PALE: &str = "#dde1e7";
pub const PAPER: &str = "#ffffff";

/// The size of all text but the title. It can be read from the back of a room.
const FONT: f64 = 26.0;
const TITLE_FONT: f64 = 34.0;

/// The least distance between two lines of text.
pub const LINE: f64 = 30.0;

/// About how wide a letter is. Only the viewer knows the font, so the estimate is generous.
const LETTER: f64 = 0.56 * FONT;

const MARGIN: f64 = 28.0;
const LEAST_HEIGHT: f64 = 720.0;

/// A longer name is cut, so that the plot keeps its room.
const LONGEST_NAME: usize = 32;

/// The part of a chart that is left for the plot.
#[derive(Clone, Copy)]
pub struct Area {
    pub left: f64,
    pub right: f64,
    pub top: f64,
    pub bottom: f64,
}

impl Area {
    /// One cell of a grid, which is counted row by row.
    pub fn cell(self, index: usize, columns: usize, rows: usize) -> Self {
        let width = (self.right - self.left) / columns as f64;
        let height = (self.bottom - self.top) / rows as f64;
        let left = self.left + (index % columns) as f64 * width;
        let top = self.top + (index / columns) as f64 * height;
        Self { left, right: left + width, top, bottom: top + height }
    }
}

/// Which part of a text stands at its point.
#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

pub struct Canvas(Element);

impl Canvas {
    /// A chart with its title and subtitle above, and its notes below. It leaves at least
    /// `plot_height` between them.
    pub fn new(
        width: Width,
        title: &str,
        subtitle: &str,
        notes: &[String],
        plot_height: f64,
    ) -> (Self, Area) {
        let width = match width {
            Width::Wide => 1280.0,
            Width::Narrow => 720.0,
        };
        let wrap = |text: &str| -> Vec<String> {
            let letters = ((width - 2.0 * MARGIN) / LETTER) as usize;
            textwrap::wrap(text, letters).into_iter().map(String::from).collect()
        };
        let (above, below) = (wrap(subtitle), Vec::from_iter(notes.iter().flat_map(|n| wrap(n))));
        let top = MARGIN + TITLE_FONT + LINE * (above.len() as f64 + 0.5);
        let foot = MARGIN + LINE * below.len() as f64;
        let height = LEAST_HEIGHT.max(top + plot_height + foot);

        let document = Document::new()
            .set("viewBox", format!("0 0 {width} {height}"))
            .set("width", number(width))
            .set("height", number(height))
            .set("role", "img")
            .set("font-family", "Arial, 'Liberation Sans', Helvetica, sans-serif")
            .set("font-size", number(FONT))
            .add(Title::new(safe::for_terminal(&format!("{title}. {subtitle}"))));
        let mut canvas = Self(document.into());
        canvas.rectangle((0.0, 0.0), (width, height), PAPER);
        let title = text_at(title, (MARGIN, MARGIN + LINE / 2.0), Anchor::Start, INK);
        canvas.0.append(title.set("font-size", number(TITLE_FONT)).set("font-weight", "bold"));
        canvas.paragraph(&above, MARGIN + TITLE_FONT, INK);
        canvas.paragraph(&below, height - foot + LINE / 3.0, GREY);
        (canvas, Area { left: MARGIN, right: width - MARGIN, top, bottom: height - foot })
    }

    /// Draws in an area at another size. `draw` is given that area in its own measures.
    pub fn scaled(&mut self, scale: f64, area: Area, draw: impl FnOnce(&mut Self, Area)) {
        let [left, right, top, bottom] =
            [area.left, area.right, area.top, area.bottom].map(|edge| edge / scale);
        let mut group = Self(Element::new("g"));
        group.0.assign("transform", format!("scale({scale})"));
        draw(&mut group, Area { left, right, top, bottom });
        self.0.append(group.0);
    }

    fn paragraph(&mut self, lines: &[String], top: f64, colour: &str) {
        for (index, line) in lines.iter().enumerate() {
            self.text(line, (MARGIN, top + LINE * (index as f64 + 0.5)), Anchor::Start, colour);
        }
    }

    pub fn text(&mut self, text: &str, point: Point, anchor: Anchor, colour: &str) {
        self.0.append(text_at(text, point, anchor, colour));
    }

    pub fn bold_text(&mut self, text: &str, point: Point, anchor: Anchor, colour: &str) {
        self.0.append(text_at(text, point, anchor, colour).set("font-weight", "bold"));
    }

    pub fn rectangle(&mut self, corner: Point, size: Point, colour: &str) {
        self.0.append(rectangle(corner, size, colour));
    }

    /// A rectangle that shows a description when the pointer rests on it.
    pub fn bar(&mut self, corner: Point, size: Point, colour: &str, description: &str) {
        let mut bar = rectangle(corner, size, colour);
        bar.append(Title::new(safe::for_terminal(description)));
        self.0.append(bar);
    }

    pub fn line(&mut self, points: &[Point], colour: &str, thickness: f64, is_dashed: bool) {
        let points = points.iter().map(|&(x, y)| format!("{},{}", number(x), number(y)));
        let mut line = element("polyline", &[("stroke-width", thickness)], "none");
        line.assign("points", Vec::from_iter(points).join(" "));
        line.assign("stroke", colour);
        if is_dashed {
            line.assign("stroke-dasharray", "10 6");
        }
        self.0.append(line);
    }

    pub fn dot(&mut self, (x, y): Point, radius: f64, colour: &str) {
        self.0.append(element("circle", &[("cx", x), ("cy", y), ("r", radius)], colour));
    }

    pub fn finish(self) -> String {
        format!("{}\n", self.0)
    }
}

pub fn width_of(text: &str) -> f64 {
    LETTER * textwrap::core::display_width(text) as f64
}

pub fn shortened(name: &str) -> String {
    safe::shortened(name, LONGEST_NAME)
}

fn rectangle((x, y): Point, (width, height): Point, colour: &str) -> Element {
    element("rect", &[("x", x), ("y", y), ("width", width), ("height", height)], colour)
}

fn element(name: &str, measures: &[(&str, f64)], fill: &str) -> Element {
    let mut element = Element::new(name);
    for &(name, value) in measures {
        element.assign(name, number(value));
    }
    element.assign("fill", fill);
    element
}

fn text_at(text: &str, (x, y): Point, anchor: Anchor, colour: &str) -> Text {
    let anchor = match anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    // SVG places a text by its baseline, which lies below the middle of its letters.
    let text = Text::new(safe::for_terminal(text)).set("x", number(x));
    text.set("y", number(y + 0.35 * FONT)).set("text-anchor", anchor).set("fill", colour)
}

/// A tenth of a pixel is enough, and keeps the files small.
fn number(value: f64) -> String {
    ((value * 10.0).round() / 10.0).to_string()
}
