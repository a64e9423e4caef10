use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use hanoi_core::{Move, Position, Rules};

use crate::blocks::{Blocks, Group};
use crate::frontier::Frontier;
use crate::marks::{Marks, zeroed};
use crate::{Error, Packing, Survey};

/// Is told from time to time how many positions have been visited, and how many there are.
pub type Progress<'a> = &'a (dyn Fn(u64, u64) + Sync);

/// The tuned search from a start to a goal. It runs on the current rayon pool.
pub struct Search<'a> {
    rules: Rules,
    start: &'a Position,
    goal: &'a Position,
    packing: Packing,
    progress: Progress<'a>,
}

impl<'a> Search<'a> {
    /// Prepares a search, or refuses it before any memory is taken.
    ///
    /// # Errors
    /// If the positions do not fit the rules, or are too many to search.
    pub fn new(rules: Rules, start: &'a Position, goal: &'a Position) -> Result<Self, Error> {
        start.fits(rules.pegs(), start.disks())?;
        goal.fits(rules.pegs(), start.disks())?;
        let packing = Packing::new(rules, start.disks())?;
        Ok(Self { rules, start, goal, packing, progress: &|_, _| {} })
    }

    /// Reports progress while the search runs.
    pub fn watched(self, progress: Progress<'a>) -> Self {
        Self { progress, ..self }
    }

    /// The fewest moves from the start to the goal, if it can be reached.
    ///
    /// # Errors
    /// If the memory runs out.
    pub fn distance(&self) -> Result<Option<u64>, Error> {
        let blocks = Blocks::new(self.rules, self.start.disks())?;
        self.distance_between([self.start, self.goal], &blocks, counting(&blocks))
    }

    /// Visits every position that can be reached from the start.
    ///
    /// # Errors
    /// If the memory runs out, or there are too many layers to list.
    pub fn explore(&self) -> Result<Survey, Error> {
        let blocks = Blocks::new(self.rules, self.start.disks())?;
        let goal = blocks.group_of(self.goal);
        let mut survey = Survey { layers: Vec::new(), shortest: None };
        let note = |frontier: &Frontier, depth, width| {
            if let Err(error) = survey.layers.try_reserve(1) {
                return Break(error.into());
            }
            survey.layers.push(width);
            survey.shortest = survey.shortest.or(frontier.has_passed(goal).then_some(depth));
            if survey.layers.len() > Survey::LIMIT { Break(Error::TooDeep) } else { Continue(()) }
        };
        self.run(self.start, &blocks, counting(&blocks), note)?.map_or(Ok(survey), Err)
    }

    /// A shortest path, if the goal can be reached. It is the same path on any number of threads.
    ///
    /// The search runs backwards from the goal, and stores one byte for each
    /// position: the pegs of a move that leads one layer nearer.
    ///
    /// # Errors
    /// If the memory runs out.
    pub fn path(&self) -> Result<Option<Vec<Move>>, Error> {
        let blocks = Blocks::new(self.rules.reversed(), self.start.disks())?;
        let signposts: Vec<AtomicU8> = zeroed(self.packing.size())?;
        let pegs = |made: Move| made.bits() as u8;
        let signposting = |marks: &Marks, group, news: &mut Vec<u32>| {
            blocks.for_each_move(group, |made, reached| {
                let fresh = marks.unsettled(reached);
                for number in blocks.numbers(fresh) {
                    // Of several moves the largest byte is kept, so the order of the threads does not matter.
                    signposts[number as usize].fetch_max(pegs(made.reversed()), Relaxed);
                }
                news.extend(marks.reach(fresh).then_some(fresh.block));
            });
        };
        let Some(length) = self.distance_between([self.goal, self.start], &blocks, signposting)?
        else {
            return Ok(None);
        };

        let (mut path, mut here) = (Vec::new(), self.packing.pack(self.start.peg_of()));
        path.try_reserve_exact(length as usize)?;
        for _ in 0..length {
            let signpost = signposts[here as usize].load(Relaxed);
            self.packing.for_each_move(here, |made, next| {
                if pegs(made) == signpost {
                    path.push(made);
                    here = next;
                }
            });
        }
        Ok(Some(path))
    }

    fn distance_between(
        &self,
        [start, goal]: [&Position; 2],
        blocks: &Blocks,
        expand: impl Fn(&Marks, Group, &mut Vec<u32>) + Sync,
    ) -> Result<Option<u64>, Error> {
        let goal = blocks.group_of(goal);
        self.run(start, blocks, expand, |frontier, depth, _| {
            if frontier.has_passed(goal) { Break(depth) } else { Continue(()) }
        })
    }

    /// Visits each layer, with its depth and its width, until there are no more or `visit` breaks.
    fn run<B>(
        &self,
        start: &Position,
        blocks: &Blocks,
        expand: impl Fn(&Marks, Group, &mut Vec<u32>) + Sync,
        mut visit: impl FnMut(&Frontier, u64, u64) -> ControlFlow<B>,
    ) -> Result<Option<B>, Error> {
        let mut frontier = Frontier::new(blocks, blocks.group_of(start))?;
        let (mut depth, mut visited) = (0, 0);
        while let width @ 1.. = frontier.width() {
            if let Break(outcome) = visit(&frontier, depth, width) {
                return Ok(Some(outcome));
            }
            if visited >> 16 != (visited + width) >> 16 {
                (self.progress)(visited + width, self.packing.size());
            }
            frontier.advance(&expand)?;
            (depth, visited) = (depth + 1, visited + width);
        }
        Ok(None)
    }
}

/// Expands a group when only the sizes of the layers matter.
fn counting(blocks: &Blocks) -> impl Fn(&Marks, Group, &mut Vec<u32>) + Sync {
    |marks, group, news| {
        blocks.for_each_neighbour(group, |reached| {
            if marks.reach(reached) {
                news.push(reached.block);
            }
        });
    }
}
