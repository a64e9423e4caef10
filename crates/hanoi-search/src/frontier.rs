use hanoi_core::Peg;
use rayon::prelude::*;

use crate::Error;
use crate::blocks::{Blocks, Group};
use crate::marks::Marks;

/// How many groups a thread takes at a time. A layer with no more stays on one thread.
const SHARE: usize = 512;

/// The most blocks next to a group: one for each pair of pegs, and its own.
const MOST_NEIGHBOURS: usize = Peg::LIMIT * Peg::LIMIT;

/// A search under way: the newest layer, and the marks of all the layers before it.
pub struct Frontier {
    pub marks: Marks,
    layer: Vec<Group>,
}

impl Frontier {
    pub fn new(blocks: &Blocks, start: Group) -> Result<Self, Error> {
        let marks = Marks::new(blocks)?;
        marks.reach(start);
        Ok(Self { layer: vec![marks.settle(start.block)], marks })
    }

    /// The number of positions in the newest layer.
    pub fn width(&self) -> u64 {
        self.layer.iter().map(|group| u64::from(group.members.count_ones())).sum()
    }

    /// Whether a group lies within the layers so far.
    pub fn has_passed(&self, group: Group) -> bool {
        self.marks.unsettled(group).members == 0
    }

    /// Goes on to the next layer. `expand` marks the neighbours of a group, and lists each block
    /// that it is the first to reach in this layer.
    ///
    /// A layer may be too wide for the memory, so every allocation is one that can fail.
    pub fn advance(
        &mut self,
        expand: impl Fn(&Marks, Group, &mut Vec<u32>) + Sync,
    ) -> Result<(), Error> {
        let reach = |share: &[Group]| {
            let mut blocks = Vec::new();
            blocks.try_reserve(2 * share.len() + MOST_NEIGHBOURS)?;
            for &group in share {
                blocks.try_reserve(MOST_NEIGHBOURS)?;
                expand(&self.marks, group, &mut blocks);
            }
            Ok::<_, Error>(blocks)
        };
        let settle = |&block: &u32| self.marks.settle(block);
        if self.layer.len() <= SHARE {
            self.layer = reach(&self.layer)?.iter().map(settle).collect();
            return Ok(());
        }
        let mut shares = Vec::new();
        shares.try_reserve_exact(self.layer.len().div_ceil(SHARE))?;
        self.layer.par_chunks(SHARE).map(reach).collect_into_vec(&mut shares);
        let mut blocks = Vec::new();
        blocks.try_reserve_exact(shares.iter().flatten().map(Vec::len).sum())?;
        for share in shares {
            blocks.extend(share?);
        }
        self.layer.clear();
        self.layer.try_reserve_exact(blocks.len())?;
        blocks.par_iter().with_min_len(SHARE).map(settle).collect_into_vec(&mut self.layer);
        Ok(())
    }
}
