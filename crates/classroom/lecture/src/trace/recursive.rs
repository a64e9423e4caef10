//! The state of the recursion is the calls that have not returned.

use hanoi_notation::Names;
use hanoi_solvers::Tower;
use serde_json::json;

use super::row::{tower_json, tower_text};
use super::{Row, Step};

pub fn steps(tower: Tower, names: &Names) -> Vec<Step> {
    (1..=tower.steps()).map(|k| step(tower, k, names)).collect()
}

/// Goes down the tree of calls to the one that makes move `k`.
fn step(mut tower: Tower, mut k: u64, names: &Names) -> Step {
    let mut calls = Vec::new();
    let made = loop {
        calls.push(tower);
        let (aside, largest, back) = tower.split().expect("the step lies within this call");
        if k <= aside.steps() {
            tower = aside;
        } else if k == aside.steps() + 1 {
            break largest;
        } else {
            (tower, k) = (back, k - aside.steps() - 1);
        }
    };
    let texts = calls.iter().map(|&call| tower_text(call, names));
    let stack = Row::new("call stack", texts);
    let json = json!({ "calls": Vec::from_iter(calls.into_iter().map(tower_json)) });
    Step { made, brief: stack.text.clone(), rows: vec![stack], json }
}
