//! The tiled solver tells its sink about each tile, so a sink can write the trace.

use std::convert::Infallible;
use std::ops::ControlFlow::{self, Continue};

use hanoi_notation::Names;
use hanoi_solvers::tiled::Tiled;
use hanoi_solvers::{Move, Sink, Solver, Tower};
use serde_json::json;

use super::row::{tower_json, tower_text};
use super::{Row, Step};

pub fn steps(tower: Tower, names: &Names) -> Vec<Step> {
    let mut watcher = TileWatcher { names, steps: Vec::new() };
    let Continue(()) = Tiled.solve_in_bulk(tower, &mut watcher);
    watcher.steps
}

struct TileWatcher<'a> {
    names: &'a Names,
    steps: Vec<Step>,
}

impl TileWatcher<'_> {
    /// Records a move, with its tile and its place there, unless it lies between tiles.
    fn record(&mut self, made: Move, within: Option<(Tower, usize)>) {
        let (tile, place) = within.unzip();
        let tile_row = Row::new("tile", tile.map(|tile| tower_text(tile, self.names)));
        let copying = within.map_or("between tiles".to_owned(), |(tile, place)| {
            format!("move {place} of {}", tile.steps())
        });
        self.steps.push(Step {
            made,
            brief: tile_row.text.clone(),
            rows: vec![tile_row, Row::new("copying", [copying])],
            json: json!({ "tile": tile.map(tower_json), "place": place }),
        });
    }
}

impl Sink for TileWatcher<'_> {
    type Stop = Infallible;

    fn push(&mut self, made: Move) -> ControlFlow<Infallible> {
        self.record(made, None);
        Continue(())
    }

    fn push_tile(&mut self, tile: Tower, moves: &[Move]) -> ControlFlow<Infallible> {
        (1..).zip(moves).for_each(|(place, &made)| self.record(made, Some((tile, place))));
        Continue(())
    }
}
