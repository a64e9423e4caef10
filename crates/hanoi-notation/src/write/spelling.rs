use std::sync::OnceLock;

use hanoi_core::{Move, Peg};

use super::snippet::Snippet;
use crate::{Field, Format, Names, Part, Template};

/// A format and the names of the pegs: all that decides how a move is written.
#[derive(Debug)]
pub struct Spelling {
    template: Template,
    names: Names,
    /// The line of each move that has come up so far: by its disk, and then by its pair of pegs.
    lines: [OnceLock<Box<LinesOfOneDisk>>; 256],
}

type LinesOfOneDisk = [OnceLock<Line>; 256];

/// The text of a move, cut wherever its step number goes.
#[derive(Debug)]
pub(super) struct Line {
    pub start: Snippet,
    pub after_each_step: Vec<Snippet>,
}

impl Spelling {
    /// Writes moves in this format, with these names.
    pub fn new(format: &Format, names: &Names) -> Self {
        let lines = [const { OnceLock::new() }; 256];
        Self { template: format.template(), names: format.quote(names), lines }
    }

    /// The line of one move, with its line end.
    pub fn spell(&self, step: u128, next: Move) -> String {
        self.around_steps(next).join(&step.to_string())
    }

    /// An upper bound on the bytes in a line, up to this step.
    pub(super) fn longest_line(&self, last_step: u128) -> usize {
        let widest = Peg::all().max_by_key(|&peg| self.names.of(peg).len()).unwrap_or(Peg::A);
        self.spell(last_step, Move::new(64, widest, widest)).len()
    }

    pub(super) fn steps_in_a_line(&self) -> usize {
        self.template.parts().iter().filter(|&part| *part == Part::Field(Field::Step)).count()
    }

    #[inline]
    pub(super) fn line(&self, next: Move) -> &Line {
        let [disk, pegs] = next.bits().to_be_bytes().map(usize::from);
        let lines = self.lines[disk].get_or_init(|| Box::new([const { OnceLock::new() }; 256]));
        lines[pegs].get_or_init(|| {
            let segments = self.around_steps(next);
            let after_each_step = segments[1..].iter().map(|text| Snippet::new(text)).collect();
            Line { start: Snippet::new(&segments[0]), after_each_step }
        })
    }

    /// The parts of a move's line before, between and after its step numbers.
    fn around_steps(&self, next: Move) -> Vec<String> {
        let (mut segments, mut text) = (Vec::new(), String::new());
        for part in self.template.parts() {
            match part {
                Part::Text(words) => text += words,
                Part::Field(Field::Disk) => text += &next.disk().to_string(),
                Part::Field(Field::From) => text += &self.names.of(next.from()),
                Part::Field(Field::To) => text += &self.names.of(next.to()),
                Part::Field(Field::Step) => segments.push(std::mem::take(&mut text)),
            }
        }
        segments.push(text + "\n");
        segments
    }
}
