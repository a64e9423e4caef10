//! A race between solvers that run in other processes, and so in any language.

use std::num::NonZero;
use std::time::Duration;

use hanoi_core::Tower;

use crate::rounds::Rounds;
use crate::{Consumer, Measurement, Report};

/// How long after its start a race may still add a round. One sample may take a second.
const PATIENCE: Duration = Duration::from_secs(10);

/// A race whose samples the caller takes. Each solver runs on one thread, and adds its moves to a
/// checksum, which the caller must check.
///
/// ```
/// use hanoi_compare::ExternalRace;
/// use hanoi_solvers::Tower;
///
/// let race = ExternalRace::new(Tower::classic(16)?, "Python", ["recursive", "gray"]);
/// let report = race.run(|_, _| {}, |solver| Ok::<_, std::io::Error>([100.0, 170.0][solver]))?;
/// assert!(report.text().contains("170.00 ns"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct ExternalRace {
    empty_report: Report,
    rounds: Rounds,
}

impl ExternalRace {
    /// A race between the solvers with these names. Speeds are given against the one that is named
    /// `recursive`, or else the first. The language is named as people write it: `Python`.
    pub fn new(tower: Tower, language: &str, solvers: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let results = solvers.into_iter().map(|name| Measurement::new(name.as_ref(), 1, None));
        let empty_report = Report::new(tower, language, Consumer::Checksum, results.collect());
        Self { empty_report, rounds: Rounds::UntilSettled(PATIENCE) }
    }

    /// Takes just this many rounds, whether or not the figures settle.
    pub fn rounds(self, rounds: NonZero<u64>) -> Self {
        Self { rounds: Rounds::Exactly(rounds), ..self }
    }

    /// Times the solvers in turns. `sample` is given a solver's index, and returns the nanoseconds
    /// per move of one run. After five rounds, there are more until every speed is known to ±5%
    /// or ten seconds have passed, or thirty if a figure is still useless. `progress` is told how
    /// many rounds are done, and how many there are at least.
    ///
    /// # Errors
    ///
    /// The first error of `sample`.
    pub fn run<E>(
        self,
        mut progress: impl FnMut(u64, u64),
        mut sample: impl FnMut(usize) -> Result<f64, E>,
    ) -> Result<Report, E> {
        self.rounds.take(self.empty_report, &mut progress, |report| {
            for (solver, result) in report.results.iter_mut().enumerate() {
                result.add(sample(solver)?);
            }
            Ok(())
        })
    }
}
