//! The Tower of Hanoi by counting in Gray code: the bit that flips names the disk that moves.
//!
//! # Three disks
//!
//! The Gray code of k is `k ^ (k >> 1)`. From one number to the next, exactly one bit flips:
//!
//! ```text
//! step   code   bit   move
//!        000
//!  1     001     1    disk 1 A → C
//!  2     011     2    disk 2 A → B
//!  3     010     1    disk 1 C → B
//!  4     110     3    disk 3 A → C
//!  5     111     1    disk 1 B → A
//!  6     101     2    disk 2 B → C
//!  7     100     1    disk 1 A → C
//! ```
//!
//! # The idea
//!
//! The code says which disk moves, and an array says where that disk is. As for where it goes,
//! set the pegs in a circle and follow one disk: disk 1 goes A → C → B → A → C, always the same
//! way round. The largest disk goes the way that leads from the start straight to the goal, the
//! next goes the other way, and so on in turn.
//!
//! # Why it is right
//!
//! The n-bit code lists the (n − 1)-bit code, flips bit n, and lists the (n − 1)-bit code
//! backwards. That flips the same bits in reverse order, which is the same order: by induction,
//! the list of flips reads the same both ways. So it has the shape of the recursion: the smaller
//! tower, disk n, the smaller tower.
//!
//! A tower going A → C sends its smaller tower A → B and then B → C. Both of those go the other
//! way round the circle. So all towers of one size go the same way, as do their largest disks,
//! and the way alternates with the size.
//!
//! # Cost
//!
//! O(1) time for every move, with no stack. O(n) space, for the peg of each disk.
//!
//! ```
//! use hanoi_core::{Solver, Tower};
//! use hanoi_gray::Gray;
//!
//! let disks: Vec<u8> = Gray.to_vec(Tower::classic(3)?).iter().map(|m| m.disk()).collect();
//! assert_eq!(disks, [1, 2, 1, 3, 1, 2, 1]);
//! # Ok::<(), hanoi_core::Error>(())
//! ```

pub mod plain;
pub mod tuned;

// This declares a struct and its `impl Solver`. The same is written out in `recursive/src/lib.rs`.
hanoi_core::plain_solver!(pub Gray, "gray", plain::move_tower);
