//! The Tower of Hanoi on an explicit stack: the recursion, with its unfinished calls as data.
//!
//! # Three disks
//!
//! A call cannot move its largest disk until the smaller ones are aside, so it waits on a stack.
//! Here `3:A→C` is the call that takes three disks from A to C, and the top is on the right:
//!
//! ```text
//! step   what happens                  move            waiting calls    next call
//!  1     enter 3:A→C, 2:A→B, 1:A→C     disk 1 A → C    3:A→C  2:A→B
//!  2     resume 2:A→B                  disk 2 A → B    3:A→C            1:C→B
//!  3     enter 1:C→B                   disk 1 C → B    3:A→C
//!  4     resume 3:A→C                  disk 3 A → C                     2:B→C
//!  5     enter 2:B→C, 1:B→A            disk 1 B → A    2:B→C
//!  6     resume 2:B→C                  disk 2 B → C                     1:A→C
//!  7     enter 1:A→C                   disk 1 A → C
//! ```
//!
//! # The idea
//!
//! Of the two recursive calls, only the first leaves work to do when it returns. A push remembers
//! that work. The second is the last thing that its caller does, so it simply becomes the next
//! call. A call for one disk has nothing to wait for, and never goes on the stack.
//!
//! The whole state is now a value, so the solver can pause after any move: it is an [`Iterator`].
//!
//! # Why it is right
//!
//! At every moment, the moves still to come are those of the next call, and then, for each
//! waiting call from the top down, its largest disk's move and its smaller disks' way back. That
//! is true at the start. A push leaves that list as it is, and each move is taken from its front.
//!
//! # Cost
//!
//! Every second move is pushed once and popped once: O(1) a move on average, and O(n) at worst.
//! Waiting calls get smaller towards the top, so there are fewer than n of them: O(n) space.
//!
//! ```
//! use hanoi_core::Tower;
//! use hanoi_iterative::Moves;
//!
//! let disks: Vec<u8> = Moves::new(Tower::classic(64)?).map(|m| m.disk()).take(8).collect();
//! assert_eq!(disks, [1, 2, 1, 3, 1, 2, 1, 4]);
//! # Ok::<(), hanoi_core::Error>(())
//! ```

use std::ops::ControlFlow;

use hanoi_core::{Move, Peg, Solver, Tower};

/// The moves of a tower, one at a time.
#[derive(Clone, Debug)]
pub struct Moves {
    next_call: Call,
    must_resume: bool,
    /// Not a `Vec`: a push that might allocate keeps the compiler from using registers.
    stack: Box<[Call; Tower::LIMIT]>,
    depth: usize,
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if self.must_resume {
            self.depth = self.depth.checked_sub(1)?; // Pop.
            let Call { n, from, to, spare } = self.stack[self.depth];
            self.next_call = Call { n: n - 1, from: spare, to, spare: from };
            self.must_resume = false;
            return Some(Move::new(n, from, to));
        }
        let Call { mut n, from, mut to, mut spare } = self.next_call;
        while n > 1 {
            self.stack[self.depth] = Call { n, from, to, spare }; // Push.
            self.depth += 1;
            (n, to, spare) = (n - 1, spare, to);
        }
        self.must_resume = true;
        Some(Move::new(1, from, to))
    }
}

/// The arguments of one call of the recursion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "they are those of `move_tower`")]
pub struct Call {
    pub n: u8,
    pub from: Peg,
    pub to: Peg,
    pub spare: Peg,
}

impl Moves {
    /// Starts on a tower.
    #[inline]
    pub fn new(tower: Tower) -> Self {
        let (n, route) = (tower.disks(), tower.route());
        let call = Call { n, from: route.from(), to: route.to(), spare: route.spare() };
        let stack = Box::new([call; Tower::LIMIT]);
        Self { next_call: call, must_resume: n == 0, stack, depth: 0 }
    }

    /// The call that is to be entered next, unless a waiting one is to be resumed.
    pub fn next_call(&self) -> Option<Call> {
        (!self.must_resume).then_some(self.next_call)
    }

    /// The calls whose largest disk has yet to move, from the bottom of the stack up.
    pub fn waiting(&self) -> &[Call] {
        &self.stack[..self.depth]
    }
}

/// The solver with an explicit stack.
#[derive(Clone, Copy, Debug)]
pub struct Iterative;

impl Solver for Iterative {
    fn name(&self) -> &'static str {
        "iterative"
    }

    fn solve<B>(
        &self,
        tower: Tower,
        mut visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        // Entering and resuming take turns. With two moves to a lap, the compiler sees that, and
        // never has to test `must_resume`.
        let mut moves = Moves::new(tower);
        while let Some(entered) = moves.next() {
            visit(entered)?;
            let Some(resumed) = moves.next() else { break };
            visit(resumed)?;
        }
        ControlFlow::Continue(())
    }
}

/// This file, for showing beside the solver at work.
pub const SOURCE: &str = include_str!("lib.rs");
