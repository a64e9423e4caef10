//! The Tower of Hanoi by recursion: move a tower by moving two smaller ones.
//!
//! # Three disks
//!
//! To take three disks from A to C, disk 3 has to go from A to C, and it can only do that while
//! the other two wait on B. So there are three things to do:
//!
//! ```text
//! move_tower(3, A → C)
//! ├── move_tower(2, A → B)    disk 1 A → C,  disk 2 A → B,  disk 1 C → B
//! ├── move_disk (3, A → C)    disk 3 A → C
//! └── move_tower(2, B → C)    disk 1 B → A,  disk 2 B → C,  disk 1 A → C
//! ```
//!
//! # The idea
//!
//! The first and the last of those are the same puzzle with one disk fewer. Move n − 1 disks
//! aside, move disk n, and move n − 1 disks back on top. A tower of no disks needs no moves.
//!
//! # Why it is right
//!
//! Suppose that it works for n − 1 disks. Larger disks are never in the way of smaller ones, so
//! both inner calls work whatever lies beneath. Between them, disk n is uncovered and the goal
//! holds nothing smaller, so its move is legal too.
//!
//! Nothing is shorter. Disk n must move at least once. Before its first move, the other disks
//! must all go to one other peg, and after its last they must all come from one other peg.
//!
//! # Cost
//!
//! The moves number f(n) = 2f(n − 1) + 1 = 2ⁿ − 1. There are two calls per move, so the time per
//! move is O(1) on average. The calls nest n + 1 deep: O(n) space, on the call stack.
//!
//! ```
//! use hanoi_core::Peg;
//! use hanoi_recursive::plain::move_tower;
//!
//! let mut pairs = Vec::new();
//! move_tower(3, Peg::A, Peg::C, Peg::B, &mut |m| pairs.push(format!("{}{}", m.from(), m.to())));
//! assert_eq!(pairs, ["13", "12", "32", "13", "21", "23", "13"]);
//! ```

pub mod plain;
pub mod tuned;

use std::ops::ControlFlow;

use hanoi_core::{Move, Solver, Tower, solve_in_small_towers};

/// The solver `recursive`, which runs [`plain::move_tower`].
///
/// Here the trait is implemented by hand, to show how. The other solvers get this same struct and
/// `impl` from one line with [`plain_solver!`](hanoi_core::plain_solver).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Recursive;

impl Solver for Recursive {
    fn name(&self) -> &'static str {
        "recursive"
    }

    // The caller wants every move, so the plain function makes them all.
    fn for_each(&self, tower: Tower, mut visit: impl FnMut(Move)) {
        let route = tower.route();
        plain::move_tower(tower.disks(), route.from(), route.to(), route.spare(), &mut visit);
    }

    // The caller may stop early, and the plain function cannot. So it is given small towers in turn.
    fn solve<B>(
        &self,
        tower: Tower,
        mut visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        solve_in_small_towers(self, tower, &mut visit)
    }
}
