use hanoi_solvers::{Algorithm, Form, Solver};

use crate::{Memory, Samples};

/// One solver on one number of threads.
#[derive(Clone, Debug)]
pub struct Measurement {
    /// The solver's name.
    pub solver: String,
    /// The number of threads.
    pub threads: usize,
    /// The median of the rounds.
    pub ns_per_move: f64,
    /// The nanoseconds per move in each round.
    pub samples: Samples,
    /// What the solver needs on one thread. It is not known for a solver in another process.
    pub memory: Option<Memory>,
}

impl Measurement {
    pub(crate) fn new(solver: &str, threads: usize, memory: Option<Memory>) -> Self {
        let (solver, samples) = (solver.to_owned(), Samples::default());
        Self { solver, threads, ns_per_move: f64::NAN, samples, memory }
    }

    pub(crate) fn add(&mut self, sample: f64) {
        self.samples.0.push(sample);
        self.ns_per_move = self.samples.median();
    }

    /// The built-in solver of this name, if there is one.
    pub(super) fn built_in(&self) -> Option<Algorithm> {
        Algorithm::ALL.into_iter().find(|solver| solver.name() == self.solver)
    }

    /// The name of the solver's algorithm. A solver of your own is an algorithm by itself.
    pub fn algorithm(&self) -> &str {
        self.built_in().map_or(&self.solver, |solver| solver.family().untuned().name())
    }

    /// The rung's own name, if the solver is a rung.
    pub(super) fn rung(&self) -> Option<&'static str> {
        match self.built_in()?.form() {
            Form::Untuned => None,
            Form::Rung(name) => Some(name),
        }
    }

    /// The solver's name, with its threads if it has several.
    pub(super) fn label(&self) -> String {
        match self.threads {
            1 => self.solver.clone(),
            threads => format!("{}, {threads} threads", self.solver),
        }
    }

    pub(super) fn is_bulk(&self) -> bool {
        self.memory.is_some_and(|memory| memory.is_bulk)
    }

    pub(super) fn is_a_rung(&self) -> bool {
        self.rung().is_some()
    }

    pub(super) fn seconds_for_64_disks(&self) -> f64 {
        self.ns_per_move * 1e-9 * u64::MAX as f64
    }
}
