use std::array;
use std::convert::Infallible;
use std::fmt;
use std::ops::ControlFlow::{self, Continue};

use hanoi_core::{Move, Plan, Route, Sink, Solver, Tower, Window};

/// The checksum of the moves in a window.
pub fn checksum(solver: &impl Solver, plan: &(impl Plan + ?Sized), window: Window) -> Checksum {
    let mut checksum = Checksum::default();
    let Continue(()) = plan.carry_out(window, solver, &mut checksum);
    checksum
}

/// An order-sensitive checksum of moves, after Fletcher: their sum, and the sum of the running
/// sums, which weights each move by its distance from the end.
///
/// It costs two additions per move, so it does not hide the cost of a solver, and the checksums
/// of two runs of moves can be [joined](Self::then), so threads can share it. Changing one move
/// or swapping two changes it. Several faults could cancel, so tests compare move for move instead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Checksum {
    sum: u64,
    weighted: u64,
}

impl Checksum {
    /// The checksum of a list of moves.
    pub fn of(moves: &[Move]) -> Self {
        let mut checksum = Self::default();
        let Continue(()) = checksum.push_all(moves);
        checksum
    }

    /// Adds a move at the end.
    #[inline]
    pub fn add(&mut self, next: Move) {
        self.sum = self.sum.wrapping_add(next.bits().into());
        self.weighted = self.weighted.wrapping_add(self.sum);
    }

    /// The checksum of these moves followed by `later`, which covers `length` moves.
    #[inline]
    pub fn then(self, later: Self, length: u64) -> Self {
        let carried = self.weighted.wrapping_add(self.sum.wrapping_mul(length));
        Self {
            sum: self.sum.wrapping_add(later.sum),
            weighted: carried.wrapping_add(later.weighted),
        }
    }

    /// What the checksum of a tower must be. It takes O(n) joins, and uses no solver.
    pub fn expected(tower: Tower) -> Self {
        Self::of_rotations(tower)[0].1
    }

    /// The checksum of a tower on each rotation of its route.
    fn of_rotations(tower: Tower) -> [(Route, Self); 3] {
        let smaller = tower.split().map(|(aside, ..)| Self::of_rotations(aside));
        let of = |half: Tower| smaller?.into_iter().find(|(route, _)| *route == half.route());
        let join = |tower: Tower| {
            let (aside, largest, back) = tower.split()?;
            let mut checksum = of(aside)?.1;
            checksum.add(largest);
            Some(checksum.then(of(back)?.1, back.steps()))
        };
        let routes = tower.route().rotations();
        routes.map(|route| (route, join(tower.rerouted(route)).unwrap_or_default()))
    }

    /// The checksum of at most [`ROWS`] rows.
    fn of_rows(rows: &[[Move; COLUMNS]]) -> Self {
        // The code that is inlined here is compiled for the widest vectors that the processor has.
        let (sums, weights) = pulp::Arch::new().dispatch(
            #[inline(always)]
            || column_sums(rows),
        );
        let mut total = Self::default();
        for (column, (sum, weight)) in (0..).zip(sums.into_iter().zip(weights)) {
            total.sum += u64::from(sum);
            total.weighted += COLUMNS as u64 * u64::from(weight) - column * u64::from(sum);
        }
        total
    }
}

/// Each column keeps its own two sums, so that a whole row is added at once.
#[inline(always)]
fn column_sums(rows: &[[Move; COLUMNS]]) -> ([u32; COLUMNS], [u32; COLUMNS]) {
    let (mut sums, mut weights) = ([0; COLUMNS], [0; COLUMNS]);
    for row in rows {
        sums = array::from_fn(|column| sums[column] + u32::from(row[column].bits()));
        weights = array::from_fn(|column| weights[column] + sums[column]);
    }
    (sums, weights)
}

const COLUMNS: usize = 16;

/// Few enough that a column's weighted sum fits in 32 bits.
const ROWS: usize = 256;

impl Sink for Checksum {
    type Stop = Infallible;

    #[inline]
    fn push(&mut self, next: Move) -> ControlFlow<Infallible> {
        self.add(next);
        Continue(())
    }

    #[inline]
    fn push_all(&mut self, moves: &[Move]) -> ControlFlow<Infallible> {
        let (rows, rest) = moves.as_chunks();
        for rows in rows.chunks(ROWS) {
            *self = self.then(Self::of_rows(rows), (rows.len() * COLUMNS) as u64);
        }
        rest.iter().try_for_each(|&next| self.push(next))
    }

    fn has_room_for(&self, _moves: u64) -> bool {
        true
    }
}

/// Both sums as one decimal number.
impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (u128::from(self.sum) << 64 | u128::from(self.weighted)).fmt(f)
    }
}
