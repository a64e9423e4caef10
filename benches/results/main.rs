//! Measures, and writes `docs/results.md` with its charts and its raw data.
//!
//! ```sh
//! # Measure every group. Add `-- ladder` for only that group, `-- --reuse` for none, or
//! # `-- --add NAME` to put this machine's race beside the others.
//! cargo run --release -p hanoi-benches --features results --example results
//! ```
//!
//! The data goes one way: [`measure`] writes the files that [`data`] and [`race`] describe, and
//! [`page`] reads them.

mod data;
mod measure;
mod page;
mod race;
mod settings;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use data::Data;
use measure::{GROUPS, Group};

fn main() -> Result<()> {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs");
    let data = Data(docs.join("results"));
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["--reuse"] => {}
        ["--add", name] => measure::add(&data, name)?,
        [] => measure_all(&GROUPS.each_ref(), &data)?,
        ref names => {
            measure_all(&names.iter().map(|&name| group(name)).collect::<Result<Vec<_>>>()?, &data)?
        }
    }
    page::write(&data, &docs.join("results.md"))?;
    eprintln!("Wrote docs/results.md");
    Ok(())
}

fn group(name: &str) -> Result<&'static Group> {
    let names = || GROUPS.map(|group| group.name).join(" ");
    let found = GROUPS.iter().find(|group| group.name == name);
    found.with_context(|| format!("give --reuse, --add NAME, or some of: {}", names()))
}

fn measure_all(groups: &[&Group], data: &Data) -> Result<()> {
    ensure!(!cfg!(debug_assertions), "measure with --release");
    for group in groups {
        eprintln!("Measuring {}", group.name);
        group.measure(data)?;
    }
    Ok(())
}
