//! What the explicit stack holds after a step.

use std::cmp::Ordering;

use hanoi_solvers::Tower;

use super::{Dice, Question, Result, short, solution_of};

pub fn ask(dice: &mut Dice) -> Result<Question> {
    let tower = dice.tower(5, 6)?;
    // A step with few 0s leaves next to nothing on the stack.
    let steps = (5..tower.steps()).filter(|k| k.count_ones() + 2 <= tower.disks().into());
    let k = dice.pick(&Vec::from_iter(steps));
    let (stack, table) = descend(tower, k);
    Ok(Question {
        text: format!(
            "The explicit stack is making {}.\n\
             Which tasks are on it just after step {k}? Write `2:B→C` for a tower of two disks, and `(3:A→C)` for\n\
             the move of disk 3 alone. Leave out towers of no disks.",
            solution_of(tower)
        ),
        answer: format!("`{}`", stack.join(" ")),
        working: format!(
            "Each tower splits into a smaller tower, the move of its largest disk, and another smaller tower.\n\
             Follow the part that holds the step. The parts that come after it wait on the stack.\n\n{table}"
        ),
    })
}

/// The stack after step `k`, from the bottom up, and a table of the towers that hold that step.
fn descend(mut tower: Tower, mut k: u64) -> (Vec<String>, String) {
    let mut stack = Vec::new();
    let mut table =
        "| Tower | Its step | That is in | Left waiting |\n| --- | --- | --- | --- |\n".to_owned();
    while let Some((aside, _, back)) = tower.split() {
        let largest = Some(format!("({})", task(tower)));
        let second = (back.disks() > 0).then(|| task(back));
        let (part, waiting, next) = match k.cmp(&(aside.steps() + 1)) {
            Ordering::Less => ("the first tower", [second, largest], Some((aside, k))),
            Ordering::Equal => ("the move", [second, None], None),
            Ordering::Greater => {
                ("the second tower", [None, None], Some((back, k - aside.steps() - 1)))
            }
        };
        let waiting = Vec::from_iter(waiting.into_iter().flatten());
        let shown = if waiting.is_empty() { "nothing".to_owned() } else { waiting.join(" ") };
        table += &format!("| {} | {k} of {} | {part} | {shown} |\n", task(tower), tower.steps());
        stack.extend(waiting);
        let Some(next) = next else { break };
        (tower, k) = next;
    }
    (stack, table)
}

fn task(tower: Tower) -> String {
    short(tower.disks(), tower.route().from(), tower.route().to())
}
