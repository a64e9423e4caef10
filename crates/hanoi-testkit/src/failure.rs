use std::fmt;

use hanoi_core::{Position, Tower};
use hanoi_mistakes::Diagnosis;

/// A counter-example: a tower that a solver gets wrong, and the first step at which it does.
#[derive(Clone, PartialEq, Eq)]
pub struct Failure {
    /// The tower, made as small as it can be.
    pub tower: Tower,
    /// The first wrong step, counting from 1.
    pub step: u128,
    /// What is wrong with it.
    pub cause: String,
    /// The known bugs that would make the same moves. [`all`](crate::properties::all) fills this in.
    pub diagnoses: Vec<Diagnosis>,
}

impl Failure {
    pub(crate) fn new(tower: Tower, step: u128, cause: impl Into<String>) -> Self {
        Self { tower, step, cause: cause.into(), diagnoses: Vec::new() }
    }

    /// The position just before the wrong step.
    pub fn position(&self) -> Position {
        position_after(self.tower, self.step - 1)
    }
}

/// The position after `moves` moves, on as many pegs as the tower's route needs.
pub(crate) fn position_after(tower: Tower, moves: u128) -> Position {
    let route = tower.route();
    let pegs = route.from().max(route.to()).max(route.spare()).number();
    let start = Position::tower(pegs, tower.disks().into(), route.from());
    start.expect("a tower's disks and pegs fit in a position").after(&tower, moves)
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "the tower of {} goes wrong at step {}.", self.tower, self.step)?;
        writeln!(f, "{}", self.cause)?;
        for (index, diagnosis) in self.diagnoses.iter().enumerate() {
            let lead = if index == 0 { "The likely bug" } else { "Or else" };
            writeln!(f, "{lead}: {diagnosis}")?;
        }
        writeln!(f, "The board before that step:\n")?;
        f.write_str(&draw(&self.position()))
    }
}

/// A picture of the board, or lists of disks if that would not fit across a terminal.
/// `hanoi-notation` draws boards too, but would add 16 packages to the build of a solver's tests.
fn draw(position: &Position) -> String {
    let (disks, stacks) = (position.disks().max(1), position.stacks());
    if disks > 12 {
        return format!("{stacks:?}\n");
    }
    let width = 2 * disks + 1;
    let row = |cell: &dyn Fn(usize) -> String| {
        let cells = Vec::from_iter((0..stacks.len()).map(|peg| format!("{:^width$}", cell(peg))));
        cells.join("  ").trim_end().to_owned() + "\n"
    };
    let disk = |&disk: &usize| format!("{disk:=^0$}", 2 * disk + 1);
    let level = |level| row(&|peg| stacks[peg].get(level).map_or("|".to_owned(), disk));
    let base = row(&|_| "-".repeat(width)) + &row(&|peg| (peg + 1).to_string());
    String::from_iter((0..disks).rev().map(level)) + &base
}

/// A test that returns an error prints this form.
impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Failure {}
