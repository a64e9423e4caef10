//! The verdict on a list of moves. It comes from the rules and the count, never from a solver.

use std::ops::ControlFlow::{self, Break, Continue};
use std::panic::{AssertUnwindSafe, catch_unwind};

use hanoi_core::{Board, Move, Plan, Rules, Solver, Tower, Window};

use crate::Failure;
use crate::failure::position_after;

/// What a solver's moves are pushed into.
pub type Visit<'a> = &'a mut dyn FnMut(Move) -> ControlFlow<()>;

/// Judges the moves in a window of a tower's solution: they are legal, there are as many as the
/// window holds, and they end on the right position. The shortest solution is unique, so no other
/// list passes.
pub fn judge(tower: Tower, window: Window, moves: &[Move]) -> Result<(), Failure> {
    let Window { skip, take } = window.within(tower.length());
    let mut board = board_after(tower, skip);
    let legal = moves.iter().all(|&next| board.play(next).is_ok());
    if legal && moves.len() as u128 == take && board == board_after(tower, skip + take) {
        Ok(())
    } else {
        Err(explain(tower, Window { skip, take }, moves))
    }
}

/// Gathers the moves that `run` makes in a window, and judges them. A solver that would never end
/// is stopped one move too late, and one that panics is blamed for the next step.
pub fn judge_run(
    tower: Tower,
    window: Window,
    run: impl FnOnce(Visit) -> ControlFlow<()>,
) -> Result<Vec<Move>, Failure> {
    let due = window.within(tower.length());
    let mut moves = Vec::new();
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        run(&mut |next| {
            moves.push(next);
            if moves.len() as u128 > due.take { Break(()) } else { Continue(()) }
        })
    }));
    if outcome.is_err() {
        judge(tower, Window { take: moves.len() as u128, ..due }, &moves)?;
        let step = due.skip + moves.len() as u128 + 1;
        return Err(Failure { tower, step, cause: "The solver panics.".into() });
    }
    judge(tower, window, &moves).map(|()| moves)
}

/// The whole solution of a tower, if the solver gets it right.
pub fn solution(solver: &impl Solver, tower: Tower) -> Result<Vec<Move>, Failure> {
    judge_run(tower, Window::ALL, |visit| solver.solve(tower, visit))
}

fn board_after(tower: Tower, moves: u128) -> Board {
    let position = position_after(tower, moves);
    let board = Rules::classic(position.pegs()).and_then(|rules| Board::new(&position, rules));
    board.expect("a tower fits on a board")
}

/// Finds the first step at which moves that have failed leave the shortest solution.
fn explain(tower: Tower, window: Window, moves: &[Move]) -> Failure {
    let due = |index: usize| {
        let step = (window.skip + index as u128 + 1).try_into().ok()?;
        tower.descend_to(step).filter(|_| (index as u128) < window.take)
    };
    let index = (0..moves.len()).find(|&i| Some(moves[i]) != due(i)).unwrap_or(moves.len());
    let before = window.skip + index as u128;
    let made = match moves.get(index).map(|&made| (made, board_after(tower, before).play(made))) {
        None => "It makes no move.".to_owned(),
        Some((made, Ok(()))) => format!("It moves {made}, which is legal but wasted."),
        Some((made, Err(illegal))) => format!("It moves {made}, but {illegal}."),
    };
    let cause = match due(index) {
        Some(due) => format!("{made}\nThe right move is {due}."),
        None => format!("{made}\nIt should have stopped."),
    };
    Failure { tower, step: before + 1, cause }
}
