//! The six questions of `hanoi quiz --seed S`.

use hanoi_solvers::{Peg, Route, Tower};

use super::{Dice, Question, Result, classic, variants};

pub fn questions(dice: &mut Dice) -> Result<Vec<Question>> {
    let (tower, k) = tower_and_step(dice)?;
    let which_move = classic::move_at_a_step(tower, k)?;

    let (tower, k) = tower_and_step(dice)?;
    let position = classic::position_after_some_moves(tower, k)?;

    let (tower, k) = tower_and_step(dice)?;
    let misplace_a_disk = dice.pick(&[true, false]);
    let step = classic::step_of_a_position(dice, tower, k, misplace_a_disk)?;

    let mut start = dice.position(5)?;
    start.put(5, dice.pick(&[Peg::A, Peg::B]));
    let distance = variants::distance(&start, Peg::C)?;

    let count = variants::count(dice)?;

    let (ask, culprit) = ("Which is the first illegal move, and why?", dice.roll(4, 8));
    let illegal = classic::first_illegal_move(dice, ask, culprit, 9)?;

    Ok(vec![which_move, position, step, distance, count, illegal])
}

fn tower_and_step(dice: &mut Dice) -> Result<(Tower, u64)> {
    let route = dice.pick(&[Route::CLASSIC, Route::CLASSIC.aside()]);
    let tower = Tower::along(dice.roll(5, 7) as usize, route)?;
    Ok((tower, dice.step(tower)))
}
