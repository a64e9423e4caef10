//! The Tower of Hanoi by tiling: solve a few small towers once, then copy them.
//!
//! # Three disks
//!
//! Call the solution of a small tower a tile. With tiles of one disk, three disks go like this:
//!
//! ```text
//! [A → C]  disk 2  [C → B]  disk 3  [B → A]  disk 2  [A → C]
//! ```
//!
//! The fourth tile is the first again. With tiles of ten disks the pattern is the same, but each
//! bracket holds 1,023 moves, and only one move in 1,024 is computed.
//!
//! # The idea
//!
//! Run the recursion, but stop at the height of the tiles and hand over a ready-made one. The
//! tiles are made the same way: each is two smaller tiles with one move between them.
//!
//! A [`Sink`] is told which tower each tile solves. One that writes text formats a tile the first
//! time that it sees it, and from then on copies the text.
//!
//! # Why it is right
//!
//! A tower's moves depend only on its height and its route, not on the larger disks beneath it.
//! Six routes exist, but with the pegs in a circle, all the towers of one height go the same way
//! round. So three tiles are enough.
//!
//! # Cost
//!
//! Still O(1) per move, since every move is handed over. But the constant is that of copying
//! memory. The tiles take at most 6 KiB, and the recursion above them O(n) space.
//!
//! ```
//! use hanoi_core::{Solver, Tower};
//! use hanoi_tiled::Tiled;
//!
//! let mut moves_of_disk_1 = 0;
//! Tiled.for_each(Tower::classic(16)?, |m| moves_of_disk_1 += u32::from(m.disk() == 1));
//! assert_eq!(moves_of_disk_1, 1 << 15);
//! # Ok::<(), hanoi_core::Error>(())
//! ```

use std::ops::ControlFlow;

use hanoi_core::{Move, Sink, Tower, bulk_solver};

/// Hands over a tower as tiles, with the moves of the larger disks between them.
fn lay<S: Sink>(tower: Tower, tiles: &Tiles, sink: &mut S) -> ControlFlow<S::Stop> {
    if let Some(tile) = tiles.get(tower) {
        sink.push_tile(tower, tile)?;
    } else if let Some((aside, largest, back)) = tower.split() {
        lay(aside, tiles, sink)?;
        sink.push(largest)?;
        lay(back, tiles, sink)?;
    }
    ControlFlow::Continue(())
}

/// The three towers of one height that a solution is made of, each with its moves.
struct Tiles([(Tower, Vec<Move>); 3]);

impl Tiles {
    /// The tiles of `height` disks that occur in the solution of a tower.
    fn new(tower: Tower, height: u8) -> Self {
        match tower.split() {
            None => Self(rotations(tower).map(|empty| (empty, Vec::new()))),
            Some((aside, ..)) if tower.disks() > height => Self::new(aside, height),
            Some((aside, ..)) => {
                let smaller = Self::new(aside, height);
                Self(rotations(tower).map(|taller| (taller, smaller.join(taller))))
            }
        }
    }

    /// The moves of a tower that is one disk taller than these tiles: a tile, a move and a tile.
    fn join(&self, tower: Tower) -> Vec<Move> {
        let (aside, largest, back) = tower.split().expect("a taller tower has a disk");
        let tile = |half| self.get(half).expect("both halves go the way of the smaller tiles");
        [tile(aside), &[largest], tile(back)].concat()
    }

    #[inline]
    fn get(&self, tower: Tower) -> Option<&[Move]> {
        self.0.iter().find(|(solved, _)| *solved == tower).map(|(_, moves)| &moves[..])
    }
}

/// A tower, and the two others of its height that go the same way round.
fn rotations(tower: Tower) -> [Tower; 3] {
    tower.route().rotations().map(|route| tower.rerouted(route))
}

/// The height of a tower's tiles. Making them costs 2ʰ and copying them 2ⁿ⁻ʰ, so the height
/// grows with the tower, up to what the fastest cache holds with room to spare.
fn tile_height(tower: Tower) -> u8 {
    (tower.disks() * 2 / 3).min(10)
}

fn move_tower<S: Sink>(tower: Tower, sink: &mut S) -> ControlFlow<S::Stop> {
    lay(tower, &Tiles::new(tower, tile_height(tower)), sink)
}

// This declares the struct `Tiled` and its `impl Solver`, whose methods call `move_tower`.
bulk_solver!(pub Tiled, "tiled", move_tower);
