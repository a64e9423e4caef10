use std::num::NonZero;
use std::time::{Duration, Instant};

use hanoi_core::{Solver, Tower};
use hanoi_solvers::Algorithm;

use crate::consumer::Job;
use crate::entrant::Entrant;
use crate::{Consumer, Disagreement, Measurement, Report, Samples, Unfit};

/// A small tower is solved again and again for this long, so that the clock is precise enough.
const SHORTEST_SAMPLE: Duration = Duration::from_millis(3);

/// The fewest and the most rounds, unless the caller gives a number.
const FEWEST_ROUNDS: u64 = 5;
const MOST_ROUNDS: u64 = 41;

/// How long after its start a race may still add a round, to let its figures settle.
const PATIENCE: Duration = Duration::from_millis(3200);

/// The most disks in the short trial that picks an algorithm's fastest rung.
const TRIAL_DISKS: usize = 18;

/// A tower, and the solvers that are to be timed on it.
pub struct Comparison {
    tower: Tower,
    consumer: Consumer,
    rounds: Option<NonZero<u64>>,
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
        match tower.disks().into() {
            1..=Self::LIMIT => Ok(Self { tower, consumer, rounds: None, threads: None, entrants }),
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

    /// Enters built-in solvers. Unlike [`with_all`](Self::with_all) it is not generic, so the timed
    /// code is compiled once, in this crate, however the caller is compiled.
    pub fn with_built_in(self, solvers: Vec<Algorithm>) -> Self {
        self.with_all(solvers)
    }

    /// Says what is done with the moves.
    pub fn consumer(self, consumer: Consumer) -> Self {
        Self { consumer, ..self }
    }

    /// Takes just this many rounds, whether or not the figures settle.
    pub fn rounds(self, rounds: NonZero<u64>) -> Self {
        Self { rounds: Some(rounds), ..self }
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
    pub fn fastest_step(&self, algorithm: Algorithm) -> Result<Option<Algorithm>, Disagreement> {
        let disks = TRIAL_DISKS.min(self.tower.disks().into());
        let mut job = Job::new(Tower::classic(disks).expect("a trial is small"), self.consumer);
        let mut lanes = Vec::from_iter(algorithm.steps().map(|rung| (rung, Lane::default())));
        for _ in 0..3 {
            for (rung, lane) in &mut lanes {
                lane.run(rung, &mut job, 1)?;
            }
        }
        let best = |lane: &Lane| lane.times.0.iter().copied().fold(f64::MAX, f64::min);
        Ok(lanes.iter().min_by(|a, b| best(&a.1).total_cmp(&best(&b.1))).map(|(rung, _)| *rung))
    }

    /// Times every solver on one thread and on all the threads of the current rayon pool. After
    /// five rounds, it takes more until the figures settle or about three seconds have passed.
    /// `progress` is told how many rounds are done, and how many there are at least.
    ///
    /// # Errors
    ///
    /// If a solver makes a wrong move.
    pub fn run(&self, mut progress: impl FnMut(u64, u64)) -> Result<Report, Disagreement> {
        let (start, mut job) = (Instant::now(), Job::new(self.tower, self.consumer));
        let mut thread_counts =
            vec![1, self.threads.map_or_else(rayon::current_num_threads, NonZero::get)];
        thread_counts.dedup();
        let (mut lanes, mut floor) = (Vec::new(), Lane::default());
        let memories =
            Vec::from_iter(self.entrants.iter().map(|entrant| entrant.memory(self.tower)));
        for threads in thread_counts {
            for (entrant, memory) in self.entrants.iter().zip(&memories) {
                lanes.push((&**entrant, threads, *memory, Lane::default()));
            }
        }

        let _inherited = rayon::broadcast(|_| use_up_inherited_blocks());

        // The solvers take turns, so that a busy moment on the machine slows them all alike.
        let fewest = self.rounds.map_or(FEWEST_ROUNDS, NonZero::get);
        for rounds in 1.. {
            progress(rounds - 1, fewest.max(rounds));
            for (entrant, threads, _, lane) in &mut lanes {
                lane.run(*entrant, &mut job, *threads)?;
            }
            if self.consumer == Consumer::Buffer {
                floor.sample(self.tower, |repeats| Some(job.time_floor(repeats)));
            }
            let results = lanes.iter().map(|&(entrant, threads, memory, ref lane)| {
                Measurement::new(entrant.name(), threads, lane.times.clone(), memory)
            });
            let floor = (self.consumer == Consumer::Buffer).then(|| floor.times.clone());
            let report = Report {
                tower: self.tower,
                consumer: self.consumer,
                rounds,
                results: results.collect(),
                floor,
            };
            let may_go_on =
                self.rounds.is_none() && rounds < MOST_ROUNDS && start.elapsed() < PATIENCE;
            if rounds >= fewest && (report.has_settled() || !may_go_on) {
                return Ok(report);
            }
        }
        unreachable!("the rounds are limited")
    }
}

/// A new thread reuses small blocks of memory that its parent gave it, and those of two threads may
/// share a cache line. A solver with a small `Vec` would then be slower on two threads than on one,
/// by the luck of the allocator. Holding on to those blocks makes each thread take its own.
fn use_up_inherited_blocks() -> Vec<Vec<u8>> {
    (1..=32).flat_map(|size| [16 * size; 8]).map(Vec::with_capacity).collect()
}

/// The times of one solver on one number of threads, in nanoseconds per move.
#[derive(Default)]
struct Lane {
    times: Samples,
    repeats: u64,
}

impl Lane {
    fn run(
        &mut self,
        entrant: &dyn Entrant,
        job: &mut Job,
        threads: usize,
    ) -> Result<(), Disagreement> {
        let tower = job.tower();
        let timed = self.sample(tower, |repeats| entrant.time(job, threads > 1, repeats));
        timed.ok_or_else(|| entrant.disagreement(tower, threads))
    }

    /// Adds one sample, with as many repeats as make it long enough.
    fn sample(
        &mut self,
        tower: Tower,
        mut time: impl FnMut(u64) -> Option<Duration>,
    ) -> Option<()> {
        self.repeats = self.repeats.max(1);
        loop {
            let elapsed = time(self.repeats)?;
            if elapsed >= SHORTEST_SAMPLE {
                self.times
                    .0
                    .push(elapsed.as_nanos() as f64 / (self.repeats * tower.steps()) as f64);
                return Some(());
            }
            self.repeats *= 2;
        }
    }
}
