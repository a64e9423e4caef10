//! The closed form stores only the number of the step, so the trace shows its arithmetic.

use hanoi_notation::Names;
use hanoi_solvers::{Move, Tower};
use serde_json::json;

use super::{Row, Step};

pub fn steps(tower: Tower, _: &Names) -> Vec<Step> {
    let route = if tower.disks() % 2 == 1 { tower.route() } else { tower.route().aside() };
    let peg = |number: u64| [route.from(), route.spare(), route.to()][(number % 3) as usize];
    let sum = |label, number| Row::new(label, [format!("{number} mod 3 = {}", number % 3)]);
    let step = |k: u64| {
        let (b, bits) = (1 << k.trailing_zeros(), usize::from(tower.disks()));
        let k_row = Row::binary("k", k, b, tower.disks());
        Step {
            made: Move::new(k.trailing_zeros() as u8 + 1, peg(k - b), peg(k + b)),
            brief: format!("{} {}→{}", k_row.text, k - b, k + b),
            rows: vec![k_row, sum("from: k−b", k - b), sum("to: k+b", k + b)],
            json: json!({ "k": format!("{k:0bits$b}"), "k_minus_b": k - b, "k_plus_b": k + b }),
        }
    };
    (1..=tower.steps()).map(step).collect()
}
