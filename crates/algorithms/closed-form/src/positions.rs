//! The count, the position after k moves, and the step of a position, for towers of any height.
//!
//! Disk n moves once, at step 2ⁿ⁻¹. So the top bit of k says whether it has moved. If not, it is
//! on the start, and the smaller disks are on their way aside. If so, it is on the goal, and they
//! are on their way back. Either way, the remaining bits count the moves of that smaller tower.
//! One bit of the step is one disk of the position, and it can be read in both directions.

use hanoi_core::{Error, Position, Route};
use num_bigint::BigUint;

/// The most disks for [`count`]. The answer then has 301,030 digits.
pub const COUNT_LIMIT: usize = 1_000_000;

/// The number of moves in the shortest solution: 2ⁿ − 1.
///
/// # Errors
///
/// If there are more than [`COUNT_LIMIT`] disks.
pub fn count(disks: usize) -> Result<BigUint, Error> {
    Error::check_disks(disks, COUNT_LIMIT)?;
    Ok((BigUint::from(1_u8) << disks) - 1_u8)
}

/// The position on three pegs after `moves` moves of the shortest solution.
///
/// # Errors
///
/// If the solution has fewer moves, there are more than [`Position::LIMIT`] disks, or the route
/// leaves the first three pegs.
pub fn position_after(disks: usize, mut route: Route, moves: &BigUint) -> Result<Position, Error> {
    let mut position = Position::tower(3, disks, route.from())?;
    route.to().among(3).and(route.spare().among(3))?;
    if moves.bits() > disks as u64 {
        return Err(Error::PastTheEnd { disks });
    }
    for disk in (1..=disks).rev() {
        let has_moved = moves.bit(disk as u64 - 1);
        position.put(disk, if has_moved { route.to() } else { route.from() });
        route = if has_moved { route.back() } else { route.aside() };
    }
    Ok(position)
}

/// After how many moves the shortest solution reaches a position, if it ever does.
pub fn step_of(position: &Position, mut route: Route) -> Option<BigUint> {
    let mut step = BigUint::ZERO;
    for (bit, &peg) in position.peg_of().iter().enumerate().rev() {
        let has_moved = peg == route.to();
        if !has_moved && peg != route.from() {
            return None; // The largest disk of a tower never visits the spare.
        }
        step.set_bit(bit as u64, has_moved);
        route = if has_moved { route.back() } else { route.aside() };
    }
    Some(step)
}
