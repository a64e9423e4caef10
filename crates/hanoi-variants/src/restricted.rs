//! A tower on three pegs, when some moves are forbidden.
//!
//! If the largest disk may go straight to the goal, nothing changes. If it may not, it goes by way
//! of the spare, and the smaller tower has to move three times:
//!
//! ```text
//! straight    n − 1 to the spare,  disk n to the goal,   n − 1 to the goal
//! detour      n − 1 to the goal,   disk n to the spare,  n − 1 to the start,
//!                                  disk n to the goal,   n − 1 to the goal
//! ```
//!
//! The detour is open as long as every peg can reach every other, which 18 sets of moves allow.
//! The same two lines give the count, from a table of six numbers for each height.
//!
//! ```
//! use hanoi_core::{Route, Rules};
//!
//! let moves = hanoi_variants::restricted::count(Rules::adjacent(3)?, 12, Route::CLASSIC)?;
//! assert_eq!(moves, (3_u32.pow(12) - 1).into());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::ops::Add;
use std::ops::ControlFlow::{self, Continue};

use hanoi_closed_form::BigUint;
use hanoi_core::{Move, Peg, Plan, Route, Rules, Sink, Solver, Tower, Window};

use crate::Error;

/// The most disks for [`count`]. Its time grows with n², and this many take a second or two.
pub const COUNT_LIMIT: usize = 100_000;

/// The moves that a tower of one height needs, from each peg to each other.
type Counts<T> = [[T; 3]; 3];

/// Whether the recursion works for these rules: three pegs, each of which can reach every other.
pub fn applies(rules: Rules) -> bool {
    let allows = |route: Route| rules.allows(route.from(), route.to());
    rules.pegs() == 3 && Route::all().all(|r| allows(r) || allows(r.aside()) && allows(r.back()))
}

/// The fewest moves for a tower.
///
/// # Errors
///
/// If this method does not apply to the rules and the route, or there are too many disks.
pub fn count(rules: Rules, disks: usize, route: Route) -> Result<BigUint, Error> {
    check(rules, route)?;
    if disks > COUNT_LIMIT {
        return Err(Error::SlowCount(disks));
    }
    let counts = (0..disks).fold(Counts::<BigUint>::default(), |counts, _| taller(rules, &counts));
    Ok(at(&counts, route).clone())
}

/// The counts for one more disk.
fn taller<T>(rules: Rules, counts: &Counts<T>) -> Counts<T>
where
    T: Default + Clone + From<u8> + for<'a> Add<&'a T, Output = T>,
{
    let mut taller = Counts::default();
    for route in Route::all() {
        let of = |route| at(counts, route);
        taller[route.from().index()][route.to().index()] = if rules.allows(route.from(), route.to())
        {
            of(route.aside()).clone() + &T::from(1) + of(route.back())
        } else {
            of(route).clone() + &T::from(2) + of(route.reversed()) + of(route)
        };
    }
    taller
}

fn at<T>(counts: &Counts<T>, route: Route) -> &T {
    &counts[route.from().index()][route.to().index()]
}

fn check(rules: Rules, route: Route) -> Result<(), Error> {
    let on_three_pegs = Route::all().any(|known| known == route);
    if applies(rules) && on_three_pegs { Ok(()) } else { Err(Error::WrongRules) }
}

/// The shortest solution of a tower under restricted moves.
#[derive(Clone, Debug)]
pub struct Restricted {
    rules: Rules,
    tower: Tower,
    /// The counts for every height up to the tower's.
    counts: Vec<Counts<u128>>,
}

impl Restricted {
    /// Plans the solution.
    ///
    /// # Errors
    ///
    /// If this method does not apply to the rules and the route.
    pub fn new(rules: Rules, tower: Tower) -> Result<Self, Error> {
        check(rules, tower.route())?;
        let counts = std::iter::successors(Some(Counts::default()), |c| Some(taller(rules, c)));
        Ok(Self { rules, tower, counts: counts.take(usize::from(tower.disks()) + 1).collect() })
    }

    /// The recursion itself.
    fn move_tower<S: Sink>(
        &self,
        n: u8,
        [from, to, spare]: [Peg; 3],
        sink: &mut S,
    ) -> ControlFlow<S::Stop> {
        if n == 0 {
            Continue(())
        } else if self.rules.allows(from, to) {
            self.move_tower(n - 1, [from, spare, to], sink)?;
            sink.push(Move::new(n, from, to))?;
            self.move_tower(n - 1, [spare, to, from], sink)
        } else {
            self.move_tower(n - 1, [from, to, spare], sink)?;
            sink.push(Move::new(n, from, spare))?;
            self.move_tower(n - 1, [to, from, spare], sink)?;
            sink.push(Move::new(n, spare, to))?;
            self.move_tower(n - 1, [from, to, spare], sink)
        }
    }

    fn whole(&self) -> Part<'_> {
        Part::Tower(self, self.tower.disks(), self.tower.route())
    }
}

/// A part of the solution. Its length is known, so a window can skip it.
enum Part<'a> {
    Tower(&'a Restricted, u8, Route),
    Move(Move),
}

impl Part<'_> {
    /// One level of the recursion, as data.
    fn split(plan: &Restricted, n: u8, route: Route) -> Vec<Part<'_>> {
        let smaller = |route| Part::Tower(plan, n - 1, route);
        let disk = |route: Route| Part::Move(Move::new(n, route.from(), route.to()));
        if plan.rules.allows(route.from(), route.to()) {
            vec![smaller(route.aside()), disk(route), smaller(route.back())]
        } else {
            let back = smaller(route.reversed());
            vec![smaller(route), disk(route.aside()), back, disk(route.back()), smaller(route)]
        }
    }
}

impl Plan for Part<'_> {
    fn length(&self) -> u128 {
        match *self {
            Self::Tower(plan, n, route) => *at(&plan.counts[usize::from(n)], route),
            Self::Move(single) => single.length(),
        }
    }

    fn carry_out<S: Sink>(
        &self,
        window: Window,
        solver: &impl Solver,
        sink: &mut S,
    ) -> ControlFlow<S::Stop> {
        match *self {
            Self::Tower(plan, n, route) if window.covers(self.length()) => {
                plan.move_tower(n, [route.from(), route.to(), route.spare()], sink)
            }
            Self::Tower(plan, n, route) => {
                Self::split(plan, n, route).carry_out(window, solver, sink)
            }
            Self::Move(single) => single.carry_out(window, solver, sink),
        }
    }

    fn advance(&self, moves: u128, put: &mut dyn FnMut(u8, Peg)) {
        match *self {
            Self::Tower(_, n, route) if moves >= self.length() => {
                (1..=n).for_each(|disk| put(disk, route.to()));
            }
            Self::Tower(plan, n, route) => Self::split(plan, n, route).advance(moves, put),
            Self::Move(single) => single.advance(moves, put),
        }
    }
}

impl Plan for Restricted {
    fn length(&self) -> u128 {
        self.whole().length()
    }

    fn carry_out<S: Sink>(
        &self,
        window: Window,
        solver: &impl Solver,
        sink: &mut S,
    ) -> ControlFlow<S::Stop> {
        self.whole().carry_out(window, solver, sink)
    }

    fn advance(&self, moves: u128, put: &mut dyn FnMut(u8, Peg)) {
        self.whole().advance(moves, put);
    }
}
