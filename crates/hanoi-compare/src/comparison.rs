use std::num::NonZero;
use std::time::Duration;

use hanoi_core::{Solver, Tower};
use hanoi_solvers::{Algorithm, Family};

use crate::consumer::Job;
use crate::entrant::Entrant;
use crate::rounds::Rounds;
use crate::{Consumer, Disagreement, Measurement, Report, Samples, Unfit};

/// A small tower is solved again and again for this long, so that the clock is precise enough.
const SHORTEST_SAMPLE: Duration = Duration::from_millis(3);

/// How long after its start a race may still add a round, to let its figures settle.
const PATIENCE: Duration = Duration::from_millis(3200);

/// The most disks in the short trial that picks an algorithm's fastest rung.
const TRIAL_DISKS: usize = 18;

/// A tower, and the solvers that are to be timed on it.
pub struct Comparison {
    tower: Tower,
    consumer: Consumer,
    rounds: Rounds,
    threads: Option<NonZero<usize>>,
    entrants: Vec<Box<dyn Entrant>>,
}

impl Comparison {
    /// The most disks. That many take the built-in solvers some minutes.
    pub const LIMIT: usize = 32;

    /// A comparison with no solvers yet.
    ///
    /// # Errors
    ///
    /// If the tower has no disks, or more than [`Self::LIMIT`].
    pub fn new(tower: Tower) -> Result<Self, Unfit> {
        let (consumer, entrants) = (Consumer::default(), Vec::new());
        let rounds = Rounds::UntilSettled(PATIENCE);
        match tower.disks().into() {
            1..=Self::LIMIT => Ok(Self { tower, consumer, rounds, threads: None, entrants }),
            disks => Err(Unfit(disks)),
        }
    }

    /// Enters a solver.
    pub fn with(mut self, solver: impl Solver + Sync + 'static) -> Self {
        self.entrants.push(Box::new(solver));
        self
    }

    /// Enters several solvers.
    pub fn with_all(self, solvers: impl IntoIterator<Item: Solver + Sync + 'static>) -> Self {
        solvers.into_iter().fold(self, Self::with)
    }

    /// Says what is done with the moves.
    pub fn consumer(self, consumer: Consumer) -> Self {
        Self { consumer, ..self }
    }

    /// Takes just this many rounds, whether or not the figures settle.
    pub fn rounds(self, rounds: NonZero<u64>) -> Self {
        Self { rounds: Rounds::Exactly(rounds), ..self }
    }

    /// Leaves out the runs on all threads.
    pub fn on_one_thread(self) -> Self {
        Self { threads: Some(NonZero::<usize>::MIN), ..self }
    }

    /// The rung of an algorithm that is fastest in a short trial with this consumer, if it has any.
    ///
    /// # Errors
    ///
    /// If a rung makes a wrong move.
    pub fn fastest_rung(&self, family: Family) -> Result<Option<Algorithm>, Disagreement> {
        let disks = TRIAL_DISKS.min(self.tower.disks().into());
        let mut job = Job::new(Tower::classic(disks).expect("a trial is small"), self.consumer);
        let mut trials = Vec::from_iter(family.rungs().map(|rung| (rung, f64::MAX)));
        for _ in 0..3 {
            for (rung, best) in &mut trials {
                *best = best.min(Stopwatch::default().time(rung, &mut job, 1)?);
            }
        }
        Ok(trials.iter().min_by(|a, b| a.1.total_cmp(&b.1)).map(|(rung, _)| *rung))
    }

    /// Times every solver on one thread and on all the threads of the current rayon pool. After
    /// five rounds, it takes more until every speed is known to ±5% or about three seconds have
    /// passed, or ten if a figure is still useless.
    /// `progress` is told how many rounds are done, and how many there are at least.
    ///
    /// # Errors
    ///
    /// If a solver makes a wrong move.
    pub fn run(&self, mut progress: impl FnMut(u64, u64)) -> Result<Report, Disagreement> {
        let mut job = Job::new(self.tower, self.consumer);
        let mut stopwatches = Vec::new();
        let mut results = Vec::new();
        let memories =
            Vec::from_iter(self.entrants.iter().map(|entrant| entrant.memory(self.tower)));
        for threads in self.thread_counts() {
            for (entrant, &memory) in self.entrants.iter().zip(&memories) {
                stopwatches.push((&**entrant, Stopwatch::default()));
                results.push(Measurement::new(entrant.name(), threads, Some(memory)));
            }
        }
        let mut report = Report::new(self.tower, "Rust", self.consumer, results);
        report.is_debug_build = cfg!(debug_assertions);
        report.floor = (self.consumer == Consumer::Buffer).then(Samples::default);
        let mut floor_stopwatch = Stopwatch::default();

        let _inherited = rayon::broadcast(|_| use_up_inherited_blocks());
        self.rounds.take(report, &mut progress, |report| {
            for ((entrant, stopwatch), result) in stopwatches.iter_mut().zip(&mut report.results) {
                result.add(stopwatch.time(*entrant, &mut job, result.threads)?);
            }
            if let Some(floor) = &mut report.floor {
                let time = |repeats| Some(job.time_floor(repeats));
                floor.0.extend(floor_stopwatch.sample(self.tower, time));
            }
            Ok(())
        })
    }

    fn thread_counts(&self) -> Vec<usize> {
        let most = self.threads.map_or_else(rayon::current_num_threads, NonZero::get);
        if most == 1 { vec![1] } else { vec![1, most] }
    }
}

/// A new thread reuses small blocks of memory that its parent gave it, and those of two threads may
/// share a cache line. A solver with a small `Vec` would then be slower on two threads than on one,
/// by the luck of the allocator. Holding on to those blocks makes each thread take its own.
fn use_up_inherited_blocks() -> Vec<Vec<u8>> {
    (1..=32).flat_map(|size| [16 * size; 8]).map(Vec::with_capacity).collect()
}

/// Takes the samples of one solver, in nanoseconds per move. It remembers how many solutions make
/// a sample long enough.
#[derive(Default)]
struct Stopwatch {
    doublings: u32,
}

impl Stopwatch {
    fn time(
        &mut self,
        entrant: &dyn Entrant,
        job: &mut Job,
        threads: usize,
    ) -> Result<f64, Disagreement> {
        let tower = job.tower();
        let sample = self.sample(tower, |repeats| entrant.time(job, threads > 1, repeats));
        sample.ok_or_else(|| entrant.disagreement(tower, threads))
    }

    fn sample(
        &mut self,
        tower: Tower,
        mut time: impl FnMut(u64) -> Option<Duration>,
    ) -> Option<f64> {
        loop {
            let repeats = 1 << self.doublings;
            let elapsed = time(repeats)?;
            if elapsed >= SHORTEST_SAMPLE {
                return Some(elapsed.as_nanos() as f64 / (repeats * tower.steps()) as f64);
            }
            self.doublings += 1;
        }
    }
}
