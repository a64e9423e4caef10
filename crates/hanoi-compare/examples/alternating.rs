//! A solver of your own, in one file: `docs/your-own-solver.md` is the guide.
//!
//! This one follows a rule that a child can keep to. On every other move, take the smallest disk
//! one peg on, always the same way round. In between, make the only move that leaves it alone.

use std::ops::ControlFlow;

use hanoi_compare::Comparison;
use hanoi_solvers::{Algorithm, Move, Solver, Tower};

struct Alternating;

impl Solver for Alternating {
    fn name(&self) -> &'static str {
        "alternating"
    }

    fn solve<B>(
        &self,
        tower: Tower,
        mut visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        // The pegs in the order in which the smallest disk visits them.
        let route = if tower.disks() % 2 == 1 { tower.route() } else { tower.route().aside() };
        let pegs = [route.from(), route.to(), route.spare()];
        let mut stacks = [Vec::from_iter((1..=tower.disks()).rev()), Vec::new(), Vec::new()];
        let mut smallest = 0;

        for step in 1..=tower.steps() {
            let (next, other) = ((smallest + 1) % 3, (smallest + 2) % 3);
            let top = |peg: usize| stacks[peg].last().copied().unwrap_or(u8::MAX);
            let (from, to) = if step % 2 == 1 {
                (std::mem::replace(&mut smallest, next), next)
            } else if top(next) < top(other) {
                (next, other)
            } else {
                (other, next)
            };
            let disk = stacks[from].pop().expect("the peg holds a disk");
            stacks[to].push(disk);
            visit(Move::new(disk, pegs[from], pegs[to]))?;
        }
        ControlFlow::Continue(())
    }
}

hanoi_testkit::test_solver!(properties, Alternating);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let comparison = Comparison::new(Tower::classic(22)?)?;
    let report = comparison.with_all(Algorithm::ALL).with(Alternating).run(|_, _| {});
    print!("{}", report.map_err(|disagreement| disagreement.to_string())?.text());
    Ok(())
}
