//! From any position to any other, on three pegs.
//!
//! To *gather* disks on a peg, look at the largest. If it is there already, forget it. If not,
//! gather the others on the third peg, move it, and bring them after it as a tower. A disk d that
//! has to move thus costs 2ᵈ⁻¹: its own move, and a tower of d − 1. To *scatter* a tower into a
//! position, play a gathering backwards.
//!
//! Between two positions, only the largest disk that differs leaves a choice:
//!
//! - It moves once. Gather the smaller disks on the spare, move it, and scatter them.
//! - It moves twice, by way of the spare. Gather the smaller disks on its goal, move it, take them
//!   to its start as a tower, move it again, and scatter them.
//!
//! The second sounds wasteful, but wins if the smaller disks start near one end of that tower's
//! trip and finish near the other. Work out both, in O(n), and take the shorter.
//!
//! ```
//! use hanoi_core::Position;
//!
//! let start = Position::from_stacks(&[vec![3], vec![], vec![2, 1]])?;
//! let goal = Position::from_stacks(&[vec![2, 1], vec![], vec![3]])?;
//! assert_eq!(hanoi_variants::between::distance(&start, &goal)?, 5_u8.into());
//! # Ok::<(), hanoi_core::Error>(())
//! ```

use hanoi_closed_form::BigUint;
use hanoi_core::{Error, Move, Peg, Piece, Position, Route, Tower};

/// Like a [`Piece`], but for any number of disks.
#[derive(Clone, Copy)]
enum Leg {
    Disk(usize, Route),
    Tower(usize, Route),
}

/// The fewest moves from one position to another.
///
/// # Errors
///
/// Unless both positions have three pegs and the same number of disks.
pub fn distance(start: &Position, goal: &Position) -> Result<BigUint, Error> {
    Ok(length(&shortest(start, goal)?))
}

/// A shortest path, as at most 4n towers and single moves.
///
/// # Errors
///
/// As [`distance`], or if there are more than 64 disks.
pub fn path(start: &Position, goal: &Position) -> Result<Vec<Piece>, Error> {
    Error::check_disks(start.disks(), Tower::LIMIT)?;
    pieces(shortest(start, goal)?)
}

/// The shortest path to a whole tower on a peg, with one move and one tower for each disk that is
/// out of place.
///
/// # Errors
///
/// Unless there are three pegs, `peg` among them, and at most 64 disks.
pub fn gathering(start: &Position, peg: Peg) -> Result<Vec<Piece>, Error> {
    Error::check_disks(start.disks(), Tower::LIMIT)?;
    start.fits(3, start.disks())?;
    pieces(gather(start.peg_of(), peg.among(3)?))
}

fn pieces(legs: Vec<Leg>) -> Result<Vec<Piece>, Error> {
    let piece = |leg| match leg {
        Leg::Disk(disk, route) => Ok(Piece::Move(Move::new(disk as u8, route.from(), route.to()))),
        Leg::Tower(disks, route) => Tower::along(disks, route).map(Piece::Tower),
    };
    legs.into_iter().map(piece).collect()
}

fn shortest(start: &Position, goal: &Position) -> Result<Vec<Leg>, Error> {
    start.fits(3, start.disks())?;
    goal.fits(3, start.disks())?;
    let (start, goal) = (start.peg_of(), goal.peg_of());
    let Some(smaller) = (0..start.len()).rfind(|&index| start[index] != goal[index]) else {
        return Ok(Vec::new());
    };
    let (disk, route) = (smaller + 1, Route::new(start[smaller], goal[smaller])?);
    let (start, goal) = (&start[..smaller], &goal[..smaller]);

    let direct = vec![Leg::Disk(disk, route)];
    let detour = vec![
        Leg::Disk(disk, route.aside()),
        Leg::Tower(smaller, route.reversed()),
        Leg::Disk(disk, route.back()),
    ];
    let once = [gather(start, route.spare()), direct, scatter(route.spare(), goal)].concat();
    let twice = [gather(start, route.to()), detour, scatter(route.from(), goal)].concat();
    Ok(if length(&twice) < length(&once) { twice } else { once })
}

/// Brings disks together on one peg. The last legs are found first.
fn gather(peg_of: &[Peg], mut target: Peg) -> Vec<Leg> {
    let mut legs = Vec::new();
    for (smaller, &peg) in peg_of.iter().enumerate().rev() {
        // There is no route for a disk that is on its target already.
        if let Ok(route) = Route::new(peg, target) {
            legs.extend([Leg::Tower(smaller, route.back()), Leg::Disk(smaller + 1, route)]);
            target = route.spare();
        }
    }
    legs.reverse();
    legs
}

fn scatter(tower: Peg, peg_of: &[Peg]) -> Vec<Leg> {
    let backwards = |leg| match leg {
        Leg::Disk(disk, route) => Leg::Disk(disk, route.reversed()),
        Leg::Tower(disks, route) => Leg::Tower(disks, route.reversed()),
    };
    gather(peg_of, tower).into_iter().rev().map(backwards).collect()
}

fn length(legs: &[Leg]) -> BigUint {
    let moves = |leg: &Leg| match *leg {
        Leg::Disk(..) => BigUint::from(1_u8),
        Leg::Tower(disks, _) => (BigUint::from(1_u8) << disks) - 1_u8,
    };
    legs.iter().map(moves).sum()
}
