//! Solves one tower again and again, for a profiler or an emulator to watch.
//!
//! ```sh
//! cargo run --release --example repeat -- gray:tables buffer 20 100
//! ```

use std::error::Error;
use std::hint::black_box;

use hanoi_solvers::{Algorithm, Checksum, Move, Tower, Window, checksum, fill};

const USAGE: &str = "give a solver, `buffer` or `checksum`, the disks, and the number of repeats";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [solver, sink, disks, repeats] = &arguments[..] else { return Err(USAGE.into()) };
    let (solver, tower): (Algorithm, _) = (solver.parse()?, Tower::classic(disks.parse()?)?);
    let repeats = 0..repeats.parse::<u64>()?;

    let sum = match sink.as_str() {
        "checksum" => repeats.fold(Checksum::default(), |_, _| {
            black_box(checksum(&solver, black_box(&tower), Window::ALL))
        }),
        "buffer" if tower.disks() > 30 => return Err("a buffer holds at most 30 disks".into()),
        "buffer" => {
            let mut buffer = vec![Move::BLANK; tower.steps() as usize];
            repeats.for_each(|_| _ = fill(&solver, black_box(&tower), 0, black_box(&mut buffer)));
            Checksum::of(&buffer)
        }
        _ => return Err(USAGE.into()),
    };
    if sum == Checksum::expected(tower) { Ok(()) } else { Err("the moves are not right".into()) }
}
