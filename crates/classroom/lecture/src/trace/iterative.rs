//! The explicit stack holds the tasks that are still to do.

use hanoi_notation::Names;
use hanoi_solvers::{Move, Piece, Plan, Tower};
use serde_json::{Value, json};

use super::row::{tower_json, tower_text};
use super::{Row, Step, arrow};

pub fn steps(tower: Tower, names: &Names) -> Vec<Step> {
    let (mut tasks, mut splits, mut steps) = (vec![Piece::Tower(tower)], 0, Vec::new());
    while let Some(task) = tasks.pop() {
        match task {
            Piece::Move(made) => steps.push(step(made, &tasks, std::mem::take(&mut splits), names)),
            Piece::Tower(tower) => {
                if let Some((aside, largest, back)) = tower.split() {
                    tasks.extend([Piece::Tower(back), Piece::Move(largest), Piece::Tower(aside)]);
                    splits += 1;
                }
            }
        }
    }
    steps
}

/// The stack after a move, and how many towers were split since the last one.
fn step(made: Move, tasks: &[Piece], splits: usize, names: &Names) -> Step {
    // As in the trace of the recursion, towers of no disks are left out.
    let tasks = || tasks.iter().filter(|task| task.length() > 0);
    let stack = Row::new("stack", tasks().map(|task| text(task, names)));
    Step {
        made,
        brief: stack.text.clone(),
        rows: vec![stack, Row::new("pushes", [(3 * splits).to_string()])],
        json: json!({ "stack": Vec::from_iter(tasks().map(json)), "pushed": 3 * splits }),
    }
}

/// A tower is `2:A→B`, and a single disk is `(2:A→B)`.
fn text(task: &Piece, names: &Names) -> String {
    match *task {
        Piece::Tower(tower) => tower_text(tower, names),
        Piece::Move(next) => format!("({}:{})", next.disk(), arrow(next.from(), next.to(), names)),
    }
}

fn json(task: &Piece) -> Value {
    match *task {
        Piece::Tower(tower) => tower_json(tower),
        Piece::Move(next) => {
            json!({ "disk": next.disk(), "from": next.from().number(), "to": next.to().number() })
        }
    }
}
