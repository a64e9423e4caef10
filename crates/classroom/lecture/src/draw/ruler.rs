//! The disk of each step as a mark on a ruler, above the bits that give its number.

use std::ops::Range;

use hanoi_core::Tower;
use hanoi_solvers::gray::plain::gray;

use super::canvas::{Canvas, INK, Outline, PALE, disk_colour};
use super::text::{self, LINE};
use super::{Error, Kind, Width};

/// The height of a row of bits.
const ROW: f64 = 34.0;
/// The least and the most width of a step's column.
const COLUMN: Range<f64> = 30.0..50.0;
/// How much taller a mark is for each disk.
const MARK_HEIGHT: f64 = 20.0;
/// The room for the rows' labels.
const LEFT: f64 = 70.0;

/// A way to write step k in bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bits {
    /// k itself, whose lowest 1 gives the disk.
    Binary,
    /// The Gray code of k, whose changed bit gives the disk.
    Gray,
}

impl Bits {
    /// The bits of a step, and the one among them that is marked.
    fn of(self, k: u64) -> (u64, u64) {
        match self {
            Self::Binary => (k, k & k.wrapping_neg()),
            Self::Gray => (gray(k), gray(k) ^ gray(k.saturating_sub(1))),
        }
    }

    fn heading(self) -> &'static str {
        match self {
            Self::Binary => "k in binary: the lowest 1 is marked",
            Self::Gray => "Gray code of k: the changed bit is marked",
        }
    }
}

/// Draws the disk of each step as a mark on a ruler, above a table for each way to write the
/// step. A ruler that is too long is cut into equal pieces, one below another.
///
/// # Errors
///
/// If the number of disks cannot be [drawn legibly](Kind::admit).
pub fn ruler(tower: Tower, tables: &[Bits], width: Width) -> Result<String, Error> {
    Kind::Ruler.admit(tower.disks().into())?;
    let (room, all) = (width.room() - LEFT, tower.steps() + 1);
    // Pieces whose length is a power of two show how the pattern repeats.
    let length = all.min(1 << ((room / COLUMN.start) as u64).ilog2());
    let column = (room / length as f64).min(COLUMN.end);

    let mut pen = Pen { canvas: Canvas::default(), tower, column, y: 0.0 };
    for first in (0..all).step_by(length as usize) {
        pen.y += if first == 0 { 0.0 } else { LINE };
        pen.draw_marks(first..first + length);
        tables.iter().for_each(|&bits| pen.draw_table(bits, first..first + length));
    }
    let headings = text::widest(tables.iter().map(|bits| bits.heading()));
    let size = (LEFT + headings.max(column * length as f64), pen.y);
    Ok(pen.canvas.finish(&format!("The disk of each step, for {tower}"), size, &[], width))
}

/// Draws from the top down.
struct Pen {
    canvas: Canvas,
    tower: Tower,
    column: f64,
    /// How far down it has come.
    y: f64,
}

impl Pen {
    fn draw_marks(&mut self, steps: Range<u64>) {
        let base = self.y + LINE + MARK_HEIGHT * f64::from(self.tower.disks());
        let below = base + 4.0 + LINE / 2.0;
        self.canvas.text_from("disk", (0.0, base - LINE / 2.0));
        self.canvas.text_from("step k", (0.0, below));
        for (x, k) in self.columns(&steps) {
            self.canvas.text(k, (x, below), INK);
            let Some(made) = self.tower.descend_to(k) else { continue };
            let (disk, height) = (made.disk(), MARK_HEIGHT * f64::from(made.disk()));
            let colour = disk_colour(disk.into());
            self.canvas.tile((x, base - height / 2.0), (20.0, height), 3.0, colour, Outline::Thin);
            self.canvas.text(disk, (x, base - height - LINE / 2.0), INK);
        }
        let right = LEFT + self.column * steps.count() as f64;
        self.canvas.lines([[(LEFT, base), (right, base)]], INK, 4.0);
        self.y = below + LINE / 2.0;
    }

    /// The highest bit is on top, so that a column reads downwards as the number is written.
    fn draw_table(&mut self, bits: Bits, steps: Range<u64>) {
        self.canvas.text_from(bits.heading(), (LEFT, self.y + 6.0 + LINE / 2.0));
        self.y += LINE + 8.0;
        for disk in (1..=self.tower.disks().into()).rev() {
            let (y, bit) = (self.y + ROW / 2.0, 1 << (disk - 1));
            self.canvas.text_from(format!("bit {disk}"), (0.0, y));
            for (x, k) in self.columns(&steps) {
                let (word, marked) = bits.of(k);
                let (fill, outline) = if marked == bit {
                    (disk_colour(disk), Outline::Thin)
                } else {
                    (PALE, Outline::None)
                };
                self.canvas.tile((x, y), (self.column - 4.0, ROW - 4.0), 6.0, fill, outline);
                self.canvas.text(u8::from(word & bit != 0), (x, y), INK);
            }
            self.y += ROW;
        }
    }

    /// The middle of each step's column, with the step.
    fn columns(&self, steps: &Range<u64>) -> Vec<(f64, u64)> {
        steps.clone().map(|k| (LEFT + self.column * ((k - steps.start) as f64 + 0.5), k)).collect()
    }
}
