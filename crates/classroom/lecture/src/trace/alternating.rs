//! The alternating rule looks at the board: which disks are on top, and whose turn it is.

use hanoi_notation::Names;
use hanoi_solvers::{Move, Peg, Tower};
use serde_json::json;

use super::{Row, Step};

pub fn steps(tower: Tower, names: &Names) -> Vec<Step> {
    let route = if tower.disks() % 2 == 1 { tower.route() } else { tower.route().aside() };
    let mut pegs = [route.from(), route.to(), route.spare()];
    // The peg of disk 1 comes first, and then the peg to which it goes next.
    let mut circle = pegs;
    pegs.sort();
    let mut peg_of = vec![route.from(); tower.disks().into()];

    let step = |k: u64| {
        let top = |peg: Peg| peg_of.iter().position(|&on| on == peg).map(|index| index + 1);
        let tops = pegs.map(top);
        let (from, to, rule) = if k % 2 == 1 {
            circle.rotate_left(1);
            (circle[2], circle[0], "disk 1 goes round")
        } else if top(circle[1]).unwrap_or(usize::MAX) > top(circle[2]).unwrap_or(usize::MAX) {
            (circle[2], circle[1], "the only other move")
        } else {
            (circle[1], circle[2], "the only other move")
        };
        let disk = top(from).expect("the rule takes a disk from a peg that has one");
        peg_of[disk - 1] = to;

        let cell = |(peg, top): (Peg, Option<usize>)| {
            format!("{}:{}", names.of(peg), top.map_or("-".to_owned(), |disk| disk.to_string()))
        };
        let cells = pegs.into_iter().zip(tops).map(cell);
        let top_row = Row::new("top disks", cells);
        Step {
            made: Move::new(disk as u8, from, to),
            brief: top_row.text.clone(),
            rows: vec![top_row, Row::new("rule", [rule.to_owned()])],
            json: json!({ "top_disks": tops, "forced": disk != 1 }),
        }
    };
    (1..=tower.steps()).map(step).collect()
}
