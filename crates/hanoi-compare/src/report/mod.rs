//! The outcome of a comparison, for people ([`tables`], [`chart`]) and for programs ([`records`]).

mod chart;
mod layout;
mod measurement;
mod records;
mod sweep;
mod tables;

pub use chart::{Width, colour_of_solver};
use hanoi_core::Tower;
use hanoi_notation::safe;
use hanoi_solvers::parallel::SHARE_BITS;
use hanoi_solvers::{Algorithm, Solver};
pub use measurement::Measurement;
pub use sweep::Sweep;

use crate::{Consumer, Machine, Samples, Speed};

const FLOOR: &str = "floor: slice::fill";

/// A margin of this size needs no more rounds.
const NARROW_MARGIN: f64 = 0.05;

/// The outcome of a comparison in which every solver made the right moves.
#[derive(Clone, Debug)]
pub struct Report {
    /// The tower that was solved.
    pub tower: Tower,
    /// The language of the solvers, as people write it: `Rust`.
    pub language: String,
    /// Where they ran.
    pub machine: Machine,
    /// Whether they are Rust without optimisation, whose times mean nothing.
    pub is_debug_build: bool,
    /// What was done with the moves.
    pub consumer: Consumer,
    /// How many times each solver was timed.
    pub rounds: u64,
    /// Every solver on one thread, and then on all.
    pub results: Vec<Measurement>,
    /// For a buffer, the nanoseconds per move of `slice::fill`, which no solver can beat.
    pub floor: Option<Samples>,
}

impl Report {
    /// A report of no rounds yet.
    pub(crate) fn new(
        tower: Tower,
        language: &str,
        consumer: Consumer,
        results: Vec<Measurement>,
    ) -> Self {
        Self {
            tower,
            language: language.to_owned(),
            machine: Machine::current(),
            is_debug_build: false,
            consumer,
            rounds: 0,
            results,
            floor: None,
        }
    }

    /// Whether every figure is of some use.
    pub fn has_settled(&self) -> bool {
        self.results.iter().all(|result| self.is_settled(result))
    }

    /// Whether a result's margin is not too wide, and it is possible. A small tower stays on one
    /// thread, so if T threads seem more than T times as fast at it, the single thread was disturbed.
    pub fn is_settled(&self, result: &Measurement) -> bool {
        let mut own = self.results.iter().filter(|other| other.solver == result.solver);
        let is_impossible = !self.is_shared_out() && own.any(|own| self.beats_its_threads(own));
        self.judged(result).have_settled() && !is_impossible
    }

    /// Whether more rounds would add little.
    pub(crate) fn is_precise(&self) -> bool {
        let is_narrow = |samples: &Samples| samples.margin().is_some_and(|m| m <= NARROW_MARGIN);
        self.has_settled() && self.results.iter().all(|result| is_narrow(&self.speed(result).0))
    }

    /// What a result is judged by: its speeds, or for the baseline, its own times.
    fn judged(&self, result: &Measurement) -> Samples {
        match self.baseline() {
            Some(baseline) if baseline.label() != result.label() => self.speed(result).0,
            _ => result.samples.clone(),
        }
    }

    fn doubt(&self, result: &Measurement) -> &'static str {
        if self.is_settled(result) { "" } else { "?" }
    }

    fn is_shared_out(&self) -> bool {
        self.tower.disks() > SHARE_BITS
    }

    /// Whether T threads are more than T times as fast as one.
    fn beats_its_threads(&self, result: &Measurement) -> bool {
        let most = result.threads as f64 * (1.0 + NARROW_MARGIN);
        let one = self.find(&result.solver, 1);
        one.is_some_and(|one| result.samples.speed_against(&one.samples).factor() > most)
    }

    /// Threads do not solve the same tower, and a solver may be faster on theirs.
    fn note_on_threads(&self) -> Option<String> {
        let result = self.results.iter().find(|result| self.beats_its_threads(result))?;
        let (solver, threads) = (&result.solver, result.threads);
        self.is_shared_out().then(|| {
            format!(
                "{solver} gains more than {threads}× from {threads} threads. Threads solve smaller towers, \
                 of at most {SHARE_BITS} disks,\nand a solver that keeps its moves in memory is faster on those."
            )
        })
    }

    fn title(&self) -> String {
        format!("Time per move in {}", self.language)
    }

    /// The result of a solver on a number of threads.
    pub fn find(&self, solver: &str, threads: usize) -> Option<&Measurement> {
        self.results.iter().find(|result| result.solver == solver && result.threads == threads)
    }

    fn serial(&self) -> impl Iterator<Item = &Measurement> {
        self.results.iter().filter(|result| result.threads == 1)
    }

    /// Each algorithm once, in the order of the results.
    fn algorithms(&self) -> Vec<&str> {
        let mut algorithms = Vec::new();
        for algorithm in self.results.iter().map(Measurement::algorithm) {
            if !algorithms.contains(&algorithm) {
                algorithms.push(algorithm);
            }
        }
        algorithms
    }

    fn rungs_of(&self, algorithm: &str) -> impl Iterator<Item = &Measurement> {
        self.serial().filter(move |result| result.is_a_rung() && result.algorithm() == algorithm)
    }

    /// Whether some algorithm has more in the race than its plain form and one rung, or a rung alone.
    fn has_ladders(&self) -> bool {
        let is_a_ladder = |name| self.rungs_of(name).count() > 1 || self.find(name, 1).is_none();
        self.algorithms().into_iter().any(is_a_ladder)
    }

    /// `recursive` on one thread, or else the first solver.
    fn baseline(&self) -> Option<&Measurement> {
        self.find(Algorithm::Recursive.name(), 1).or(self.results.first())
    }

    fn baseline_name(&self) -> String {
        safe::for_terminal(self.baseline().map_or("the first solver", |result| &result.solver))
    }

    /// How many times as fast a result is as `recursive` on one thread, or else as the first solver.
    pub fn speed(&self, result: &Measurement) -> Speed {
        result.samples.speed_against(&self.baseline().unwrap_or(result).samples)
    }

    /// How many times as fast a rung is as its own plain form.
    pub fn gain(&self, result: &Measurement) -> Option<Speed> {
        let plain = self.find(result.algorithm(), 1).filter(|_| result.is_a_rung())?;
        Some(result.samples.speed_against(&plain.samples))
    }
}
