//! The Gray-code solver stores a code, and the peg of each disk.

use hanoi_notation::Names;
use hanoi_solvers::gray::plain::gray;
use hanoi_solvers::{Move, Tower};
use serde_json::json;

use super::{Row, Step};

pub fn steps(tower: Tower, names: &Names) -> Vec<Step> {
    let bits = usize::from(tower.disks());
    let mut peg_of = vec![tower.route().from(); bits];
    let step = |k: u64| {
        let (code, flipped) = (gray(k), gray(k - 1) ^ gray(k));
        let bit = flipped.trailing_zeros() as usize;
        // The largest disk circles in the direction of the tower, the next one backwards, and so on.
        let direction =
            if (bits - bit) % 2 == 1 { tower.route() } else { tower.route().reversed() };
        let hop = direction.rotations().into_iter().find(|hop| hop.from() == peg_of[bit]);
        let hop = hop.expect("a circle leaves each of the three pegs");
        let made = Move::new(bit as u8 + 1, hop.from(), hop.to());
        peg_of[bit] = hop.to();

        let code_row = Row::binary("Gray code", code, flipped, tower.disks());
        let pegs = peg_of.iter().rev().map(|&peg| names.of(peg));
        Step {
            made,
            brief: code_row.text.clone(),
            rows: vec![code_row, Row::new("disks' pegs", pegs)],
            json: json!({
                "code": format!("{code:0bits$b}"),
                "flipped_bit": bit + 1,
                "peg_of": Vec::from_iter(peg_of.iter().map(|peg| peg.number())),
            }),
        }
    };
    (1..=tower.steps()).map(step).collect()
}
