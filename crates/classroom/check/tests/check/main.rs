//! The reader and the judge together, on right answers, wrong ones and no answers at all.

mod diagnoses;
mod judging;
mod positions;
mod properties;
mod refusals;
mod series;
mod wordings;
mod wrapped;

use hanoi_check::{Checker, Input, Report};
use hanoi_core::{Move, Peg, Plan, Rules};
use hanoi_solvers::{Algorithm, fill};
use hanoi_variants::Puzzle;

fn tower(pegs: usize, disks: usize) -> Puzzle {
    Puzzle::new(Rules::classic(pegs).unwrap(), disks, Peg::A, Peg::new(pegs).unwrap()).unwrap()
}

fn checker(puzzle: &Puzzle) -> Checker {
    Checker::new(puzzle.clone(), &|_, _| {}).unwrap()
}

fn check(puzzle: &Puzzle, text: impl AsRef<[u8]>) -> Report {
    checker(puzzle).check("test", Input::new(text.as_ref()))
}

fn solution(puzzle: &Puzzle) -> Vec<Move> {
    let solution = puzzle.solve().unwrap();
    let mut moves = vec![Move::BLANK; solution.length() as usize];
    fill(&Algorithm::Tiled, &solution, 0, &mut moves);
    moves
}

fn sentences(moves: &[Move]) -> String {
    moves.iter().map(|next| format!("Move {next}\n")).collect()
}

fn pairs(moves: &[Move]) -> String {
    moves.iter().map(|next| format!("{} {}\n", next.from(), next.to())).collect()
}
