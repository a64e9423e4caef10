use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::Error;
use crate::blocks::{Blocks, Group};

/// Two bits for each position, which all threads share.
///
/// A position is *reached* once a move has led to it, and *settled* once its layer is complete.
/// Rayon's joins order the two phases of each layer, so the atomics need no ordering of their own.
pub struct Marks {
    /// Reached and settled, side by side in one cache line. Narrow blocks share a word.
    words: Vec<[AtomicU64; 2]>,
    bits_a_block: u64,
}

impl Marks {
    pub fn new(blocks: &Blocks) -> Result<Self, Error> {
        let bits_a_block = u64::from(blocks.width().next_power_of_two());
        Ok(Self { words: zeroed((blocks.count() * bits_a_block).div_ceil(64))?, bits_a_block })
    }

    /// The members of a group that belong to no complete layer.
    #[inline]
    pub fn unsettled(&self, group: Group) -> Group {
        let ([_, settled], shift) = self.locate(group.block);
        Group { members: group.members & !(settled.load(Relaxed) >> shift), ..group }
    }

    /// Marks a group as reached. Returns true if it is the first of its block in this layer.
    #[inline]
    pub fn reach(&self, group: Group) -> bool {
        let ([reached, settled], shift) = self.locate(group.block);
        let members = group.members << shift;
        // Reading first avoids most of the costly atomic writes.
        members & !reached.load(Relaxed) != 0
            && (reached.fetch_or(members, Relaxed) ^ settled.load(Relaxed)) & self.mask(shift) == 0
    }

    /// Settles the positions of a block that have been reached in this layer, and returns them.
    #[inline]
    pub fn settle(&self, block: u32) -> Group {
        let ([reached, settled], shift) = self.locate(block);
        let members = reached.load(Relaxed) & self.mask(shift);
        let fresh = members & !settled.load(Relaxed);
        settled.fetch_or(fresh, Relaxed);
        Group { block, members: fresh >> shift }
    }

    #[inline]
    fn locate(&self, block: u32) -> (&[AtomicU64; 2], u64) {
        let bit = u64::from(block) * self.bits_a_block;
        (&self.words[(bit / 64) as usize], bit % 64)
    }

    #[inline]
    fn mask(&self, shift: u64) -> u64 {
        u64::MAX >> (64 - self.bits_a_block) << shift
    }
}

/// `length` zeros, or an error if the memory cannot be had.
pub fn zeroed<T: Default>(length: u64) -> Result<Vec<T>, Error> {
    let (mut zeros, length) = (Vec::new(), length.try_into().unwrap_or(usize::MAX));
    zeros.try_reserve_exact(length)?;
    zeros.resize_with(length, T::default);
    Ok(zeros)
}
