use rayon::prelude::*;

use crate::Error;
use crate::blocks::{Blocks, Group};
use crate::marks::Marks;

/// How many groups a thread takes at a time. A layer with no more stays on one thread.
const SHARE: usize = 512;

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
    /// of which it brings the first news.
    pub fn advance(&mut self, expand: impl Fn(&Marks, Group, &mut Vec<u32>) + Sync) {
        let reach = |share: &[Group]| {
            let mut blocks = Vec::with_capacity(2 * share.len());
            share.iter().for_each(|&group| expand(&self.marks, group, &mut blocks));
            blocks
        };
        let settle = |&block: &u32| self.marks.settle(block);
        if self.layer.len() <= SHARE {
            self.layer = reach(&self.layer).iter().map(settle).collect();
        } else {
            let blocks = self.layer.par_chunks(SHARE).map(reach).collect::<Vec<_>>().concat();
            blocks.par_iter().with_min_len(SHARE).map(settle).collect_into_vec(&mut self.layer);
        }
    }
}
