//! The Tower of Hanoi on an explicit stack: the recursion, with the work still to do as data.
//!
//! # Three disks
//!
//! Keep a stack of tasks. Here `3:A→C` is the task of moving three disks from A to C, `(3:A→C)` is
//! the task of moving disk 3 alone, and the top is on the right. Towers of no disks are left out.
//!
//! ```text
//! the stack                                    the top task
//! 3:A→C                                        splits in three
//! 2:B→C  (3:A→C)  2:A→B                        splits in three
//! 2:B→C  (3:A→C)  1:C→B  (2:A→B)  1:A→C        splits, and moves disk 1 A → C
//! 2:B→C  (3:A→C)  1:C→B  (2:A→B)               moves disk 2 A → B
//! 2:B→C  (3:A→C)  1:C→B                        splits, and moves disk 1 C → B
//! 2:B→C  (3:A→C)                               moves disk 3 A → C
//! 2:B→C                                        and so on
//! ```
//!
//! # The idea
//!
//! Pop a task. If it is one disk, move it. If it is a tower, push the three things that the
//! recursion would do. A stack gives back the last thing first, so push them in reverse.
//!
//! # Why it is right
//!
//! At every moment, the moves still to come are those of the tasks, from the top of the stack down.
//! That is true at the start. Splitting a tower leaves that list as it is, and each move is taken
//! from its front.
//!
//! # Cost
//!
//! There are three pushes per move: O(1) time per move on average, and O(n) at worst. Two tasks
//! wait for each size of tower, so the stack holds at most 2n + 1: O(n) space.
//!
//! ```
//! use hanoi_core::{Solver, Tower};
//! use hanoi_iterative::Iterative;
//!
//! let disks: Vec<u8> = Iterative.to_vec(Tower::classic(3)?).iter().map(|m| m.disk()).collect();
//! assert_eq!(disks, [1, 2, 1, 3, 1, 2, 1]);
//! # Ok::<(), hanoi_core::Error>(())
//! ```

pub mod plain;
pub mod tuned;

// This declares a struct and its `impl Solver`. The same is written out in `recursive/src/lib.rs`.
hanoi_core::plain_solver!(pub Iterative, "iterative", plain::move_tower);
