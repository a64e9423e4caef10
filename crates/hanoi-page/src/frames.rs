//! The shortest solution, step by step, with what each solver holds.

use hanoi_notation::Names;
use hanoi_solvers::{Algorithm, Error, Position, Solver, Tower};
use hanoi_trace::{Row, Step, TEACHING, trace};
use serde_json::{Value, json};

use crate::listing::Listing;
use crate::positions::number;

pub fn solvers() -> Vec<Value> {
    let solver =
        |solver: Algorithm| json!({ "name": solver.name(), "source": Listing::of(solver).0 });
    TEACHING.map(solver).into()
}

/// The start, and then the frame of each step.
pub fn frames(tower: Tower, start: &Position, names: &Names) -> Result<Vec<Value>, Error> {
    let mut solvers = Vec::new();
    for solver in TEACHING {
        solvers.push((Listing::of(solver), trace(solver, tower)?));
    }
    let rows = |step: &Step| step.state.rows(tower.disks(), names);

    let blank = |(_, steps): &(_, Vec<Step>)| {
        let rows = steps.iter().take(1).flat_map(rows).map(|row| Row { cells: Vec::new(), ..row });
        json!({ "rows": Vec::from_iter(rows.map(row)), "trail": [0] })
    };
    let states = Vec::from_iter(solvers.iter().map(blank));
    let mut frames =
        vec![json!({ "position": number(start), "text": "the start", "states": states })];

    for (index, Step { made, .. }) in solvers[0].1.iter().enumerate() {
        let state = |(listing, steps): &(Listing, Vec<Step>)| {
            let rows = Vec::from_iter(rows(&steps[index]).into_iter().map(row));
            json!({ "rows": rows, "trail": listing.trail(&steps[index].state) })
        };
        frames.push(json!({
            "position": number(&start.after(&tower, index as u128 + 1)),
            "text": names.describe(*made),
            "states": Vec::from_iter(solvers.iter().map(state)),
        }));
    }
    Ok(frames)
}

fn row(row: Row) -> Value {
    let marked = row.cells.iter().position(|cell| cell.is_marked);
    let cells = Vec::from_iter(row.cells.into_iter().map(|cell| cell.text));
    json!({ "label": row.label, "cells": cells, "marked": marked })
}
