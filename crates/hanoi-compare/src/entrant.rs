use std::ops::ControlFlow::Continue;
use std::time::Duration;

use hanoi_core::{Plan, Solver, Tower, Window};
use hanoi_solvers::{WrongStepFinder, parallel};

use crate::consumer::Job;
use crate::{Disagreement, Memory};

/// What a comparison asks of a solver. Unlike [`Solver`], it can be used with `dyn`, so that
/// solvers of different types can share a list.
pub trait Entrant {
    fn name(&self) -> &'static str;
    fn time(&self, job: &mut Job, is_shared: bool, repeats: u64) -> Option<Duration>;
    fn memory(&self, tower: Tower) -> Memory;
    fn disagreement(&self, tower: Tower, threads: usize) -> Disagreement;
}

impl<S: Solver + Sync> Entrant for S {
    fn name(&self) -> &'static str {
        Solver::name(self)
    }

    fn time(&self, job: &mut Job, is_shared: bool, repeats: u64) -> Option<Duration> {
        job.time(self, is_shared, repeats)
    }

    fn memory(&self, tower: Tower) -> Memory {
        Memory::of(self, tower)
    }

    fn disagreement(&self, tower: Tower, threads: usize) -> Disagreement {
        // The fault may show only in the smaller towers that the threads were given.
        let bits = if threads == 1 { tower.disks() } else { parallel::SHARE_BITS };
        let mut finder = WrongStepFinder::new(tower, Window::ALL);
        for part in Window::first(tower.length()).parts(bits) {
            let Continue(()) = tower.carry_out(part, self, &mut finder);
        }
        Disagreement { solver: Solver::name(self), first_difference: finder.finish() }
    }
}
