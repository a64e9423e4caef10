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
//! The moves number f(n) = 2f(n − 1) + 1 = 2ⁿ − 1. Each takes two calls, so time is O(1) a move
//! on average. The calls nest n + 1 deep: O(n) space, on the call stack.
//!
//! ```
//! use hanoi_core::{Solver, Tower};
//! use hanoi_recursive::Recursive;
//!
//! let mut pairs = Vec::new();
//! Recursive.for_each(Tower::classic(3)?, |m| pairs.push(format!("{}{}", m.from(), m.to())));
//! assert_eq!(pairs, ["13", "12", "32", "13", "21", "23", "13"]);
//! # Ok::<(), hanoi_core::Error>(())
//! ```

use std::ops::ControlFlow;

use hanoi_core::{Move, Peg, Sink, Solver, Tower};

/// Moves the smallest `n` disks from one peg to another.
pub fn move_tower<H: Hand>(n: u8, from: Peg, to: Peg, spare: Peg, hand: &mut H) -> Outcome<H> {
    hand.note_call(n, from, to);
    if n > 0 {
        move_tower(n - 1, from, spare, to, hand)?;
        hand.move_disk(n, from, to)?;
        move_tower(n - 1, spare, to, from, hand)?;
    }
    ControlFlow::Continue(())
}

/// Whoever moves the disks as the recursion directs.
pub trait Hand {
    /// What the hand says when it wants to stop.
    type Stop;

    /// Moves one disk.
    fn move_disk(&mut self, disk: u8, from: Peg, to: Peg) -> Outcome<Self>;

    /// Hears of each call, for traces and counts. Left empty, it compiles to nothing.
    fn note_call(&mut self, _disks: u8, _from: Peg, _to: Peg) {}
}

/// Go on, or stop: `?` passes a stop up through all the calls.
pub type Outcome<H> = ControlFlow<<H as Hand>::Stop>;

impl<S: Sink> Hand for S {
    type Stop = S::Stop;

    fn move_disk(&mut self, disk: u8, from: Peg, to: Peg) -> Outcome<Self> {
        self.push(Move::new(disk, from, to))
    }
}

/// The recursive solver.
#[derive(Clone, Copy, Debug)]
pub struct Recursive;

impl Solver for Recursive {
    fn name(&self) -> &'static str {
        "recursive"
    }

    fn solve<B>(
        &self,
        tower: Tower,
        mut visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.solve_in_bulk(tower, &mut visit)
    }

    fn solve_in_bulk<S: Sink>(&self, tower: Tower, sink: &mut S) -> ControlFlow<S::Stop> {
        let route = tower.route();
        move_tower(tower.disks(), route.from(), route.to(), route.spare(), sink)
    }
}

/// This file, for showing beside the solver at work.
pub const SOURCE: &str = include_str!("lib.rs");
