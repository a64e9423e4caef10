//! What the reader is told about the puzzle and by the user.

use hanoi_core::{Peg, Position};
use hanoi_notation::Names;

use super::pattern::Pattern;
use super::pegs::Pegs;

/// For each peg, one bit for each disk on it.
pub type Stacks = [u64; Peg::LIMIT];

#[derive(Clone)]
pub struct Setting {
    pub pegs: usize,
    pub disks: usize,
    pub start: Stacks,
    /// The numbers of the start, the spare and the goal, as far as the puzzle has them.
    pub roles: [Option<u32>; 3],
    /// The labels that the user gave with `--names`.
    pub given: Option<Pegs>,
    pub pattern: Option<Pattern>,
    /// False while flags are being tried, so that one trial starts no other.
    pub offers_flags: bool,
}

impl Setting {
    pub fn new(start: &Position, goal: &Position) -> Self {
        let (pegs, disks, mut stacks) = (start.pegs(), start.disks(), [0; Peg::LIMIT]);
        (0..).zip(start.peg_of()).for_each(|(bit, peg)| stacks[peg.index()] |= 1 << bit);
        let ends = [start.tower_peg(), goal.tower_peg()];
        let spare = Peg::all().find(|&peg| !ends.contains(&Some(peg))).filter(|_| pegs == 3);
        let roles = [ends[0], spare, ends[1]].map(|peg| peg.map(|peg| peg.number() as u32));
        Self { pegs, disks, start: stacks, roles, given: None, pattern: None, offers_flags: true }
    }

    pub fn with(self, names: &Names, pattern: Option<Pattern>) -> Self {
        Self { given: (!names.given().is_empty()).then(|| Pegs::given(names)), pattern, ..self }
    }
}
