//! Did a change make a solver faster? This races the old function and the new one in turns, so a
//! machine that drifts slows both alike. Put your own two in their places:
//!
//! ```sh
//! cargo run --release --example change
//! ```

use std::num::NonZero;

use hanoi_compare::Comparison;
use hanoi_solvers::prelude::*;

fn before(n: u8, from: Peg, to: Peg, spare: Peg, move_disk: &mut impl FnMut(Move)) {
    if n > 0 {
        before(n - 1, from, spare, to, move_disk);
        move_disk(Move::new(n, from, to));
        before(n - 1, spare, to, from, move_disk);
    }
}

/// The change: a call that would move no disks is not made.
fn after(n: u8, from: Peg, to: Peg, spare: Peg, move_disk: &mut impl FnMut(Move)) {
    if n > 1 {
        after(n - 1, from, spare, to, move_disk);
    }
    if n > 0 {
        move_disk(Move::new(n, from, to));
    }
    if n > 1 {
        after(n - 1, spare, to, from, move_disk);
    }
}

plain_solver!(Before, "before", before);
plain_solver!(After, "after", after);

const ROUNDS: NonZero<u64> = NonZero::new(41).unwrap();

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let comparison = Comparison::new(Tower::classic(22)?)?.on_one_thread().rounds(ROUNDS);
    let report = comparison.with(Before).with(After).run(|_, _| {});
    print!("{}", report.map_err(|disagreement| disagreement.to_string())?.text());
    Ok(())
}
