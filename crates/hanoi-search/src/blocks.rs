//! Up to 64 positions at a time.
//!
//! Positions that differ only in their few smallest disks form a block, and any set of them is one
//! word, with a bit for each. On four pegs, three small disks make a block of 4³ = 64.
//!
//! - A small disk's move stays in the block. It is the same in every block, so a table knows it.
//! - A large disk's move leads to another block and leaves the small disks, and so the bit, alone.
//!   It is open to the positions with no small disk on either of its pegs: one mask.

use hanoi_core::{Move, Peg, Position, Rules};

use crate::packing::ones;
use crate::{Error, Packing};

/// Some of the positions in one block.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(4))] // A wide layer holds millions.
pub struct Group {
    pub block: u32,
    pub members: u64,
}

pub struct Blocks {
    small_disks: usize,
    small: Packing,
    large: Packing,
    /// For each peg, the members of a block that have no small disk on it.
    clear: [u64; Peg::LIMIT],
    /// For each byte of a word and each value of it, where small moves lead from those members.
    small_moves: Box<[[u64; 256]; 8]>,
}

impl Blocks {
    pub fn new(rules: Rules, disks: usize) -> Result<Self, Error> {
        let small_disks = disks.min(64_usize.ilog(rules.pegs()) as usize);
        let small = Packing::new(rules, small_disks)?;
        let large = Packing::new(rules, disks - small_disks)?;

        let (mut clear, mut reach) = ([u64::MAX; Peg::LIMIT], [0_u64; 64]);
        for member in 0..small.size() as u32 {
            small.unpack(member).for_each(|peg| clear[peg.index()] &= !(1 << member));
            small.for_each_move(member, |_, next| reach[member as usize] |= 1 << next);
        }
        let mut small_moves = Box::new([[0; 256]; 8]);
        for (table, reach) in small_moves.iter_mut().zip(reach.chunks(8)) {
            for byte in 1..256_usize {
                table[byte] = table[byte & (byte - 1)] | reach[byte.trailing_zeros() as usize];
            }
        }
        Ok(Self { small_disks, small, large, clear, small_moves })
    }

    /// The number of blocks.
    pub fn count(&self) -> u64 {
        self.large.size()
    }

    /// The number of positions in a block.
    pub fn width(&self) -> u32 {
        self.small.size() as u32
    }

    /// The group that holds just this position.
    pub fn group_of(&self, position: &Position) -> Group {
        let (small, large) = position.peg_of().split_at(self.small_disks);
        Group { block: self.large.pack(large), members: 1 << self.small.pack(small) }
    }

    /// The number that a [`Packing`] of all the disks gives to each member of a group.
    pub fn numbers(&self, Group { block, members }: Group) -> impl Iterator<Item = u32> {
        ones(members).map(move |member| block * self.width() + member)
    }

    /// Visits the positions that are one move from any in a group.
    #[inline]
    pub fn for_each_neighbour(&self, group: Group, mut visit: impl FnMut(Group)) {
        let bytes = group.members.to_le_bytes().into_iter().zip(self.small_moves.iter());
        let members = bytes.fold(0, |members, (byte, table)| members | table[usize::from(byte)]);
        visit(Group { members, ..group });
        self.for_each_large_move(group, |_, reached| visit(reached));
    }

    /// The same, but slower, for those who need to know which pegs each move is between.
    pub fn for_each_move(&self, group: Group, mut visit: impl FnMut(Move, Group)) {
        for member in ones(group.members) {
            let reached = |next: u32| Group { members: 1 << next, ..group };
            self.small.for_each_move(member, |made, next| visit(made, reached(next)));
        }
        self.for_each_large_move(group, visit);
    }

    #[inline]
    fn for_each_large_move(&self, group: Group, mut visit: impl FnMut(Move, Group)) {
        self.large.for_each_move(group.block, |made, block| {
            let open = self.clear[made.from().index()] & self.clear[made.to().index()];
            if group.members & open != 0 {
                visit(made, Group { block, members: group.members & open });
            }
        });
    }
}
