//! Carrying on by the alternating rule.

use hanoi_solvers::closed_form::{move_at, position_after};
use hanoi_solvers::{Move, Route};

use super::{Dice, Question, Result, short_moves, solution_of};

pub fn ask(dice: &mut Dice) -> Result<Question> {
    let tower = dice.tower(6, 7)?;
    // Larger disks seldom move. Draw a step of one, and start up to three steps before it.
    let k = (dice.step(tower) & !3) - u64::from(dice.roll(1, 4));
    let position = |k: u64| position_after(tower.disks().into(), tower.route(), &k.into());

    let mut moves: Vec<Move> = Vec::new();
    let mut table =
        "| Step | Rule | Move | Position after it |\n| --- | --- | --- | --- |\n".to_owned();
    for step in k + 1..=k + 4 {
        let made = move_at(tower, step)?;
        let rule = if made.disk() == 1 { "disk 1 goes round" } else { "the only other move" };
        table +=
            &format!("| {step} | {rule} | {} | `{}` |\n", short_moves(&[made]), position(step)?);
        moves.push(made);
    }
    let first = move_at(tower, 1)?;
    let circle = Route::new(first.from(), first.to())?;
    let [a, b, c] = [circle.from(), circle.to(), circle.spare()].map(|peg| peg.letter());
    Ok(Question {
        text: format!(
            "After {k} moves, {} is at `{}`.\nUse the alternating rule to give the next four moves.",
            solution_of(tower),
            position(k)?,
        ),
        answer: format!("`{}`", short_moves(&moves)),
        working: format!(
            "Disk 1 moves at the odd steps. With {} disks, it goes round {a} → {b} → {c} → {a}.\n\n{table}",
            tower.disks()
        ),
    })
}
