//! The Gray-code solver holds a code, and the peg of each disk.

use hanoi_notation::Names;
use hanoi_solvers::gray::plain::gray;
use hanoi_solvers::{Algorithm, Move, Tower};
use serde_json::json;

use super::{Row, Step, Tracer};

pub const TRACER: Tracer = Tracer { solver: Algorithm::Gray, steps };

fn steps(tower: Tower, names: &Names) -> Vec<Step> {
    let bits = usize::from(tower.disks());
    let mut peg_of = vec![tower.route().from(); bits];
    let step = |k: u64| {
        let (code, flipped) = (gray(k), gray(k - 1) ^ gray(k));
        let bit = flipped.trailing_zeros() as usize;
        // The largest disk goes the way of the tower, the next the other way, and so on.
        let way = if (bits - bit) % 2 == 1 { tower.route() } else { tower.route().reversed() };
        let hop = way.rotations().into_iter().find(|hop| hop.from() == peg_of[bit]);
        let hop = hop.expect("a way round leaves each of the three pegs");
        let made = Move::new(bit as u8 + 1, hop.from(), hop.to());
        peg_of[bit] = hop.to();

        let code_row = Row::binary("Gray code", code, flipped, tower.disks());
        let pegs = peg_of.iter().rev().map(|&peg| names.of(peg));
        Step {
            made,
            brief: code_row.text(),
            rows: vec![code_row, Row::new("disks' pegs", pegs, Some(bits - 1 - bit))],
            json: json!({
                "code": format!("{code:0bits$b}"),
                "flipped_bit": bit + 1,
                "peg_of": Vec::from_iter(peg_of.iter().map(|peg| peg.number())),
            }),
        }
    };
    (1..=tower.steps()).map(step).collect()
}
