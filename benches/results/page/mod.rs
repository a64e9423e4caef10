//! Fills in `page.md`, and draws its charts. Every figure on the page comes from the data.

mod cells;
mod charts;
mod findings;
mod groups;
mod ladders;
mod machines;

use std::path::Path;

use anyhow::{Context, Result, bail};
use hanoi_compare::Consumer;
use hanoi_notation::human::three_digits;
use hanoi_solvers::{Algorithm, Form};

use crate::data::Data;
use crate::race::{Race, our_ladder};

/// Replaces each `{{request}}` with its answer. Nothing is written unless every request has one.
pub fn write(data: &Data, path: &Path) -> Result<()> {
    let mut parts = include_str!("../page.md").split("{{");
    let mut page = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (request, text) = part.split_once("}}").context("a request is not closed")?;
        page += &(answer(request, data)? + text);
    }
    charts::draw_all(data)?;
    Ok(std::fs::write(path, link_rungs(page))?)
}

/// Makes the name of each rung a link to its file.
fn link_rungs(mut page: String) -> String {
    for solver in Algorithm::ALL {
        if let Form::Rung(rung) = solver.form() {
            let (family, module) = (solver.family(), rung.replace('-', "_"));
            let file = format!("../crates/algorithms/{family}/src/tuned/{module}.rs");
            page = page.replace(&format!("`{solver}`"), &format!("[`{solver}`]({file})"));
        }
    }
    page
}

fn answer(request: &str, data: &Data) -> Result<String> {
    let ours = |consumer| Race::named(data, &our_ladder(consumer));
    Ok(match Vec::from_iter(request.split('|'))[..] {
        ["general findings"] => findings::general(&Race::all(data)?),
        ["other findings"] => findings::others(&Race::all(data)?),
        ["machines"] => machines::list(&Race::all(data)?),
        ["plain forms"] => machines::plain_forms(&Race::all(data)?),
        ["fastest rungs"] => machines::fastest_rungs(&Race::all(data)?),
        ["machine"] => ours(Consumer::Checksum)?.report.machine.processor,
        ["criterion"] => ladders::criterion(&data.load("solvers")?, &ours(Consumer::Checksum)?)?,
        ["languages"] => ladders::languages(data)?,
        ["toolchains"] => ladders::toolchains(data)?,
        ["ladder", consumer] => ladders::ladder(&ours(consumer.parse()?)?, &data.load("work")?)?,
        ["consumers"] => ladders::consumers(data)?,
        ["threads"] => groups::threads(data)?,
        ["per move", group] => groups::sweep(&data.load(group)?, three_digits),
        ["per run", group] => groups::sweep(&data.load(group)?, cells::duration),
        ["pairs", group, name] => groups::pairs(&data.load(group)?, name),
        ["footprints"] => groups::footprints(&data.load("memory")?),
        ["korf"] => groups::korf(&data.load("memory")?)?,
        ["runs"] => groups::runs(data)?,
        _ => bail!("the page asks for {request}"),
    })
}
