//! A right solution with a second one before or after it, such as a demonstration with three disks.

use hanoi_core::{Board, Peg, Position, Tower};

use crate::replay::{EVIDENCE, Fault, ParsedMove, Replay, play};

/// The line on which a second solution starts, if that is why a move is illegal.
pub fn second_solution(replay: &Replay, start: &Board) -> Option<u64> {
    let (illegal, fault) = replay.fault?;
    let Replay { oracle, evidence, from_fault, .. } = replay;

    // The second solution may have more disks than the puzzle.
    let (rules, disks) = (oracle.puzzle.rules(), oracle.puzzle.disks());
    let first_peg = Peg::new(illegal.seen.from as usize).ok().filter(|_| disks == 0);
    let peg = oracle.start.tower_peg().or(first_peg);
    let tallest = peg.and_then(|peg| Position::tower(rules.pegs(), Tower::LIMIT, peg).ok());
    let tallest = Board::new(tallest.as_ref().unwrap_or(&oracle.start), rules).ok()?;
    let are_legal = |moves: &[ParsedMove]| {
        let mut board = tallest.clone();
        moves.iter().all(|parsed| play(&mut board, parsed.seen).is_ok())
    };
    let goal = Board::new(&oracle.goal, rules).ok()?;
    let after_a_solution = |moves| after_a_solution(moves, start.clone(), &goal);

    // One move alone is more likely a slip, unless a title stands above it or it solves the puzzle.
    let follows_a_title = |parsed: &ParsedMove| {
        evidence.windows(2).any(|pair| pair[1] == *parsed && pair[0].line + 1 < parsed.line)
    };
    let starts_again = |moves: &[ParsedMove]| {
        let opening = &moves[..moves.len().min(3)];
        are_legal(opening) && (opening.len() > 1 || opening.iter().all(follows_a_title))
    };
    let is_solved_again = disks > 0 && after_a_solution(from_fault).is_some();
    let is_a_jump = matches!(fault, Fault::Jump(_));
    if replay.board == goal && (is_a_jump || is_solved_again || starts_again(from_fault)) {
        return Some(illegal.line);
    }

    // The solution for a taller tower holds this one, but is only one solution.
    if disks == 0 || are_legal(evidence) {
        return None;
    }
    let is_the_answer = |&at: &usize| {
        (at > 2 || follows_a_title(&evidence[at]))
            && after_a_solution(&evidence[at..]).is_some_and(starts_again)
    };
    (1..evidence.len().min(EVIDENCE / 2)).find(is_the_answer).map(|at| evidence[at].line)
}

/// The moves that follow a solution, if these begin with one. Half of the evidence is enough of it.
fn after_a_solution<'a>(
    mut moves: &'a [ParsedMove],
    mut board: Board,
    goal: &Board,
) -> Option<&'a [ParsedMove]> {
    for _ in 0..EVIDENCE / 2 {
        if board == *goal {
            return Some(moves);
        }
        play(&mut board, moves.split_off_first()?.seen).ok()?;
    }
    Some(&[])
}
