//! Runs the benchmarks and writes `docs/results.md`, with its charts and its raw data.
//!
//! ```sh
//! cargo run --release -p hanoi-benches --example results             # measure, then write
//! cargo run --release -p hanoi-benches --example results -- --reuse  # write from the kept data
//! ```

mod chart;
mod data;
mod measure;
mod page;
mod targets;
mod work;

use std::path::Path;

use anyhow::{Result, bail};
use data::Data;

fn main() -> Result<()> {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs");
    let folder = docs.join("results");
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        [] => measure::everything()?.save(&folder)?,
        ["--reuse"] => {}
        [work::PROBE, solver, disks] => return work::probe(solver, disks.parse()?),
        _ => bail!("give no arguments to measure, or --reuse to write the page from the kept data"),
    }
    let data = Data::load(&folder)?;
    chart::draw_all(&data, &folder)?;
    std::fs::write(docs.join("results.md"), page::write(&data)?)?;
    eprintln!("Wrote docs/results.md");
    Ok(())
}
