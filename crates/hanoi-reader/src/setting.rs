use hanoi_core::Peg;
use hanoi_notation::Names;

use crate::Pattern;

/// What the reader is told beforehand.
#[derive(Clone, Debug)]
pub struct Setting {
    /// The number of pegs.
    pub pegs: usize,
    /// The number of disks.
    pub disks: usize,
    /// The peg that "source" means, if the disks start on one peg.
    pub start: Option<Peg>,
    /// The peg that "target" means, if they end on one.
    pub goal: Option<Peg>,
    /// What the pegs are called, where only the user knows.
    pub names: Names,
    /// The wording of a move, where only the user knows.
    pub pattern: Option<Pattern>,
}

impl Setting {
    /// A setting with no names and no pattern.
    pub fn new(
        pegs: usize,
        disks: usize,
        start: impl Into<Option<Peg>>,
        goal: impl Into<Option<Peg>>,
    ) -> Self {
        let (start, goal) = (start.into(), goal.into());
        Self { pegs, disks, start, goal, names: Names::default(), pattern: None }
    }
}
