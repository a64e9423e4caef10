//! Which bug in the recursion made these moves.

use hanoi_core::{Peg, Tower};
use hanoi_mistakes::{Line, Recursion, Role};

use super::{Dice, Question, Result, short_moves};

/// How many bugs the student chooses from: enough that a guess seldom pays.
const OPTIONS: usize = 12;
const DISKS: usize = 3;

const PARAMETERS: [&str; 3] = ["from", "to", "spare"];
type Body = [Line; 3];

const RIGHT: Body = Recursion::RIGHT_BODY;

/// What the sheet calls the lines of the body.
const LABELS: [&str; 3] = ["X", "Y", "Z"];

fn code(line: Line) -> String {
    let name = |role: Role| PARAMETERS[role as usize];
    match line {
        Line::Call(pegs) => format!("move_tower(n - 1, {})", pegs.map(name).join(", ")),
        Line::Move(pegs) => format!("print(n, {})", pegs.map(name).join(", ")),
    }
}

/// Every bug, in words and as a body. With three disks, no two of them print the same moves.
fn bugs() -> Vec<(String, Body)> {
    let mut bugs = Vec::new();
    for (place, right) in RIGHT.into_iter().enumerate() {
        for [a, b, c] in Role::ORDERS {
            let mut body = RIGHT;
            body[place] = match right {
                Line::Call(_) => Line::Call([a, b, c]),
                Line::Move(_) => Line::Move([a, b]),
            };
            if body != RIGHT {
                bugs.push((format!("Line {} is `{}`", LABELS[place], code(body[place])), body));
            }
        }
    }
    for (one, other) in [(0, 1), (0, 2), (1, 2)] {
        let mut body = RIGHT;
        body.swap(one, other);
        bugs.push((format!("Lines {} and {} change places", LABELS[one], LABELS[other]), body));
    }
    bugs
}

pub fn ask(dice: &mut Dice) -> Result<Question> {
    let (route, mut options) = (dice.route(), bugs());
    while options.len() > OPTIONS {
        options.remove(dice.roll(1, options.len() as u32) as usize - 1);
    }
    let culprit = dice.roll(1, OPTIONS as u32);

    let pegs = [route.from(), route.to(), route.spare()];
    let tower = Tower::along(DISKS, route)?;
    let prints = |body| short_moves(&Vec::from_iter(Recursion::new(body).moves(tower)));
    let (mut list, mut table) = (String::new(), String::new());
    for (number, (words, body)) in (1..).zip(&options) {
        list += &format!("\n{number}. {words}.");
        table += &format!("| {number} | `{}` |\n", prints(*body));
    }
    let line = |(label, line): (_, Line)| format!("        {:<37}# {label}\n", code(line));
    let body: String = LABELS.into_iter().zip(RIGHT).map(line).collect();
    let [from, to, spare] = pegs.map(Peg::letter);
    Ok(Question {
        text: format!(
            "This function is right. It prints `2:A→B` when disk 2 goes from A to B.\n\n\
             ```text\nmove_tower(n, from, to, spare):\n    if n > 0:\n{body}```\n\n\
             In a copy with one bug, `move_tower({DISKS}, {from}, {to}, {spare})` prints `{}`.\n\
             Which bug is it?\n{list}",
            prints(options[culprit as usize - 1].1),
        ),
        answer: format!("bug {culprit}"),
        working: format!(
            "Compare the moves of disks 3 and 2 with the right ones. If they come in another order, two lines\n\
             have changed places. If disk 3 has the wrong pegs, the bug is in line Y. Otherwise the first move\n\
             of disk 2 shows the pegs that line X passes on, and the second those of line Z.\n\n\
             | Bug | It prints |\n| --- | --- |\n| none | `{}` |\n{table}",
            prints(RIGHT),
        ),
    })
}
