use comfy_table::{CellAlignment, Table, presets};
use hanoi_notation::{Names, safe};
use hanoi_solvers::{Algorithm, Error, Solver, Tower};
use serde_json::{Value, json};

use crate::{Call, State, Step, arrow, trace};

/// The traces of some solvers on one tower, side by side.
pub struct Trace {
    tower: Tower,
    solvers: Vec<(Algorithm, Vec<Step>)>,
}

impl Trace {
    /// Runs each solver.
    pub fn new(solvers: &[Algorithm], tower: Tower) -> Result<Self, Error> {
        let solvers = solvers.iter().map(|&solver| Ok((solver, trace(solver, tower)?)));
        Ok(Self { tower, solvers: solvers.collect::<Result<_, Error>>()? })
    }

    /// A table for a terminal. One solver shows all of its state, and several show the gist.
    pub fn text(&self, names: &Names) -> String {
        let mut table = self.table(names, safe::for_terminal);
        table.load_style(presets::NOTHING);
        table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 3)));
        table.trim_fmt() + "\n"
    }

    /// The same table in Markdown.
    pub fn markdown(&self, names: &Names) -> String {
        format!("{}\n", self.table(names, safe::for_markdown).load_style(presets::ASCII_MARKDOWN))
    }

    /// One JSON object, with each solver's state under its name in each step.
    pub fn json(&self) -> String {
        let step = |(index, Step { made, .. }): (usize, &Step)| {
            let mut step = json!({
                "step": (index + 1).to_string(),
                "disk": made.disk(),
                "from": made.from().number(),
                "to": made.to().number(),
            });
            for (solver, steps) in &self.solvers {
                step[solver.name()] = steps[index].state.json(self.tower.disks().into());
            }
            step
        };
        let steps = Vec::from_iter(self.steps().iter().enumerate().map(step));
        format!("{}\n", json!({ "disks": self.tower.disks(), "steps": steps }))
    }

    fn steps(&self) -> &[Step] {
        self.solvers.first().map_or(&[], |(_, steps)| steps)
    }

    fn table(&self, names: &Names, make_safe: fn(&str) -> String) -> Table {
        let disks = self.tower.disks();
        let columns = |index: usize| match &self.solvers[..] {
            [(_, only)] => Vec::from_iter(
                only[index].state.rows(disks, names).iter().map(|row| (row.label, row.text())),
            ),
            all => all
                .iter()
                .map(|(solver, steps)| (solver.name(), steps[index].state.brief(disks, names)))
                .collect(),
        };
        let labels =
            self.steps().first().map(|_| columns(0)).into_iter().flatten().map(|(label, _)| label);
        let mut table = Table::new();
        table.set_header(["step", "disk", "move"].into_iter().chain(labels).collect::<Vec<_>>());
        for (index, Step { made, .. }) in self.steps().iter().enumerate() {
            let cells = [
                (index + 1).to_string(),
                made.disk().to_string(),
                arrow(made.from(), made.to(), names),
            ];
            let states = columns(index).into_iter().map(|(_, text)| text);
            table.add_row(Vec::from_iter(
                cells.into_iter().chain(states).map(|cell| make_safe(&cell)),
            ));
        }
        table
            .column_iter_mut()
            .take(2)
            .for_each(|column| column.set_cell_alignment(CellAlignment::Right));
        table
    }
}

impl State {
    fn json(&self, bits: usize) -> Value {
        let call = |call: &Call| json!({ "disks": call.disks, "from": call.from.number(), "to": call.to.number() });
        match self {
            Self::Recursive { calls } => json!({ "calls": Vec::from_iter(calls.iter().map(call)) }),
            Self::Iterative { waiting, pushed, next } => json!({
                "stack": Vec::from_iter(waiting.iter().map(call)),
                "pushed": pushed,
                "next_call": next.as_ref().map(call),
            }),
            Self::Gray { code, flipped, peg_of } => json!({
                "code": format!("{code:0bits$b}"),
                "flipped_bit": flipped.trailing_zeros() + 1,
                "peg_of": Vec::from_iter(peg_of.iter().map(|peg| peg.number())),
            }),
            Self::ClosedForm { k, terms } => json!({
                "k": format!("{k:0bits$b}"),
                "k_minus_b": terms.cleared,
                "k_plus_b": terms.filled + 1,
            }),
            Self::Tiled { tile } => {
                json!({ "tile": tile.as_ref().map(|(tile, _)| call(tile)), "place": tile.map(|(_, place)| place) })
            }
        }
    }
}
