use comfy_table::{CellAlignment, Table, presets};
use hanoi_notation::{Names, safe};
use hanoi_solvers::{Algorithm, Solver, Tower};
use serde_json::json;

use super::{Error, Step, arrow, steps};

/// The traces of some solvers on one tower, side by side.
#[derive(Clone, Debug)]
pub struct Trace {
    tower: Tower,
    names: Names,
    solvers: Vec<(Algorithm, Vec<Step>)>,
}

impl Trace {
    /// Traces each solver.
    ///
    /// # Errors
    ///
    /// As [`steps`].
    pub fn new(solvers: &[Algorithm], tower: Tower, names: &Names) -> Result<Self, Error> {
        let solvers = solvers.iter().map(|&solver| Ok((solver, steps(solver, tower, names)?)));
        Ok(Self { tower, names: names.clone(), solvers: solvers.collect::<Result<_, Error>>()? })
    }

    /// A table for a terminal. One solver shows all of its state, and several show a summary.
    pub fn text(&self) -> String {
        let mut table = self.table(safe::for_terminal);
        table.load_style(presets::NOTHING);
        table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 3)));
        table.trim_fmt() + "\n"
    }

    /// The same table in Markdown.
    pub fn markdown(&self) -> String {
        format!("{}\n", self.table(safe::for_markdown).load_style(presets::ASCII_MARKDOWN))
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
                step[solver.name()] = steps[index].json.clone();
            }
            step
        };
        let steps = Vec::from_iter(self.steps().iter().enumerate().map(step));
        format!("{}\n", json!({ "disks": self.tower.disks(), "steps": steps }))
    }

    fn steps(&self) -> &[Step] {
        self.solvers.first().map_or(&[], |(_, steps)| steps)
    }

    fn table(&self, make_safe: fn(&str) -> String) -> Table {
        let columns = |index: usize| match &self.solvers[..] {
            [(_, only)] => {
                Vec::from_iter(only[index].rows.iter().map(|row| (row.label, row.text())))
            }
            all => all
                .iter()
                .map(|(solver, steps)| (solver.name(), steps[index].brief.clone()))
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
                arrow(made.from(), made.to(), &self.names),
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
