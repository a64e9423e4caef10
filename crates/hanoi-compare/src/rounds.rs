//! The loop of every race: the solvers take turns, until their figures settle.

use std::num::NonZero;
use std::time::{Duration, Instant};

use crate::{Report, Samples};

/// The most rounds, unless the caller gives a number.
const MOST: u64 = 41;

/// A race with a useless figure goes on for this many times as long as one with a rough figure.
const MORE_PATIENCE: u32 = 3;

/// How many rounds a race takes. In a round every solver is timed once, so a busy moment on the
/// machine slows them all alike.
#[derive(Clone, Copy)]
pub enum Rounds {
    Exactly(NonZero<u64>),
    /// Five, and then more until every margin is narrow or the race has taken this long.
    UntilSettled(Duration),
}

impl Rounds {
    /// Calls `round` again and again, and each time it adds one sample to every result.
    /// `progress` is told how many rounds are done, and how many there are at least.
    pub fn take<E>(
        self,
        mut report: Report,
        progress: &mut dyn FnMut(u64, u64),
        mut round: impl FnMut(&mut Report) -> Result<(), E>,
    ) -> Result<Report, E> {
        let (fewest, patience) = match self {
            Self::Exactly(rounds) => (rounds.get(), Duration::ZERO),
            Self::UntilSettled(patience) => (Samples::FEWEST, patience),
        };
        let start = Instant::now();
        let needs_more = |report: &Report| {
            let patience = if report.has_settled() { patience } else { MORE_PATIENCE * patience };
            !report.is_precise() && report.rounds < MOST && start.elapsed() < patience
        };
        while report.rounds < fewest || needs_more(&report) {
            progress(report.rounds, fewest.max(report.rounds + 1));
            round(&mut report)?;
            report.rounds += 1;
        }
        Ok(report)
    }
}
