//! A tower on four pegs or more: the method of Frame and Stewart.
//!
//! Park the k smallest disks on some peg, using all p pegs. Take the other n − k to the goal with
//! the p − 1 pegs that remain. Then fetch the parked disks. Choose the k that makes
//!
//! ```text
//! f(n, p) = 2 f(k, p) + f(n − k, p − 1)
//! ```
//!
//! least. With three pegs left, it is a classic tower, and any solver will do.
//!
//! Nothing shorter exists on four pegs: Bousch proved that in 2014. On five or more the result is
//! only *presumed* optimal.
//!
//! The count needs no table. Each disk adds a power of two to it, and 2ᵗ is added by exactly
//! C(t + p − 3, t) disks: on four pegs 1, 2, 2, 4, 4, 4, 8, ….
//!
//! ```
//! let counts = (1..=6).map(|n| hanoi_variants::frame_stewart::count(4, n).unwrap());
//! assert!(counts.eq([1_u8, 3, 5, 9, 13, 17].map(Into::into)));
//! ```

use std::ops::ControlFlow;

use hanoi_closed_form::BigUint;
use hanoi_core::{Error, Move, Peg, Plan, Route, Rules, Sink, Solver, Tower, Window};

/// The number of moves that the method takes.
///
/// # Errors
///
/// Unless there are 3 to 16 pegs, and at most a million disks.
pub fn count(pegs: usize, disks: usize) -> Result<BigUint, Error> {
    Rules::classic(pegs)?;
    Error::check_disks(disks, hanoi_closed_form::COUNT_LIMIT)?;
    if pegs == 3 {
        return hanoi_closed_form::count(disks);
    }
    let (mut moves, mut left, mut t, mut binomial) = (BigUint::ZERO, disks as u64, 0_u64, 1);
    while left > 0 {
        moves += BigUint::from(binomial.min(left)) << t;
        left = left.saturating_sub(binomial);
        t += 1;
        binomial = binomial * (t + pegs as u64 - 3) / t;
    }
    Ok(moves)
}

/// The solution, as a list of towers on three pegs each.
///
/// # Errors
///
/// Unless there are 3 to 16 pegs and at most 64 disks, and `from` and `to` are two of the pegs.
pub fn plan(pegs: usize, disks: usize, from: Peg, to: Peg) -> Result<Vec<Slab>, Error> {
    Rules::classic(pegs)?;
    Error::check_disks(disks, Tower::LIMIT)?;
    let (from, to) = (from.among(pegs)?, to.among(pegs)?);
    if from == to {
        return Err(Error::SamePeg(from));
    }
    let spares: Vec<_> = Peg::all().take(pegs).filter(|&peg| peg != from && peg != to).collect();
    let mut planner = Planner { parked: best_splits(pegs, disks), slabs: Vec::new() };
    planner.take(0, disks, from, to, &spares)?;
    Ok(planner.slabs)
}

/// For each number of pegs and each number of disks, how many disks are best parked.
fn best_splits(pegs: usize, disks: usize) -> Vec<Vec<usize>> {
    let mut parked = vec![vec![0; disks + 1]; pegs + 1];
    let mut with_one_fewer: Vec<u128> = (0..=disks).map(|n| (1 << n) - 1).collect();
    for parked in &mut parked[4..] {
        let mut f = with_one_fewer.clone();
        for n in 1..=disks {
            let splits = (0..n).map(|k| (2 * f[k] + with_one_fewer[n - k], k));
            (f[n], parked[n]) = splits.min().unwrap_or_default();
        }
        with_one_fewer = f;
    }
    parked
}

struct Planner {
    parked: Vec<Vec<usize>>,
    slabs: Vec<Slab>,
}

impl Planner {
    /// Takes the `n` disks that come after the `smaller` ones from one peg to another.
    fn take(
        &mut self,
        smaller: usize,
        n: usize,
        from: Peg,
        to: Peg,
        spares: &[Peg],
    ) -> Result<(), Error> {
        let (park, others) = (spares[0], &spares[1..]);
        let k = self.parked[spares.len() + 2][n];
        if others.is_empty() || n <= 1 {
            let tower = Tower::along(n, Route::with_spare(from, to, park)?)?;
            self.slabs.extend((n > 0).then_some(Slab { tower, smaller: smaller as u8 }));
            return Ok(());
        }
        self.take(smaller, k, from, park, &[others, &[to]].concat())?;
        self.take(smaller + k, n - k, from, to, others)?;
        self.take(smaller, k, park, to, &[others, &[from]].concat())
    }
}

/// Consecutive disks that move as a classic tower while the smaller disks are parked elsewhere.
#[derive(Clone, Copy, Debug)]
pub struct Slab {
    tower: Tower,
    smaller: u8,
}

impl Plan for Slab {
    fn length(&self) -> u128 {
        self.tower.length()
    }

    fn carry_out<S: Sink>(
        &self,
        window: Window,
        solver: &impl Solver,
        sink: &mut S,
    ) -> ControlFlow<S::Stop> {
        // These solutions are short. With `dyn`, a solver is not compiled again for each sink.
        let mut renumber: &mut dyn FnMut(Move) -> ControlFlow<S::Stop> =
            &mut |m| sink.push(Move::new(m.disk() + self.smaller, m.from(), m.to()));
        self.tower.carry_out(window, solver, &mut renumber)
    }

    fn advance(&self, moves: u128, put: &mut dyn FnMut(u8, Peg)) {
        self.tower.advance(moves, &mut |disk, peg| put(disk + self.smaller, peg));
    }
}
