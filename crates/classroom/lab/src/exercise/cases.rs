//! Reads `cases.txt`, in which each line is a case, such as `3 4 -> BBC`.

use hanoi_core::{Peg, Position};
use hanoi_grade::task::Answer;
use regex::regex;

/// The most cases of an exercise. Each is one run of the student's program.
const MOST_CASES: usize = 200;

/// The most values on each side of the arrow. The driver for C has room for no more.
const MOST_VALUES: usize = 64;

/// The most disks in a tower to move. A driver stops a function after 5,000 moves.
const MOST_DISKS: u64 = 12;

/// One call of a student's function.
#[derive(Clone, Debug)]
pub struct Case {
    /// The line that the student's `main` reads.
    pub input: String,
    /// The same as numbers, for the driver.
    pub numbers: Vec<u64>,
    /// What the function must return. Nothing if it must move a tower.
    pub expected: Option<Answer>,
}

impl Case {
    /// A case with only one number.
    pub fn of(number: u64) -> Self {
        Self { input: number.to_string(), numbers: vec![number], expected: None }
    }

    /// Whether its only number is 0, as with no disks.
    pub fn is_zero(&self) -> bool {
        self.numbers == [0]
    }
}

pub fn read(text: &str, makes_moves: bool) -> Result<Vec<Case>, String> {
    let mut cases = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let line = line.split('#').next().unwrap_or_default().trim();
        if !line.is_empty() {
            let case = if makes_moves { tower(line) } else { question(line) };
            cases.push(case.map_err(|cause| format!("cases.txt, line {number}: {cause}"))?);
        }
        if cases.len() > MOST_CASES {
            return Err(format!("cases.txt has more than {MOST_CASES} cases"));
        }
    }
    if cases.is_empty() { Err("cases.txt has no case".to_owned()) } else { Ok(cases) }
}

fn tower(line: &str) -> Result<Case, String> {
    let disks = line.parse().ok().filter(|&disks| disks <= MOST_DISKS);
    disks.map(Case::of).ok_or(format!("give a number of disks, from 0 to {MOST_DISKS}"))
}

fn question(line: &str) -> Result<Case, String> {
    let [input, answer] = Vec::from_iter(regex!(r"->|=>|→").split(line))[..] else {
        return Err("write the input, `->` and the answer, or start a comment with `#`".to_owned());
    };
    let numbers = values(input)?.into_iter().map(u64::try_from).collect::<Result<_, _>>();
    let expected = match pegs(answer.trim()).and_then(|pegs| Position::new(3, pegs).ok()) {
        Some(position) if position.disks() <= MOST_VALUES => Answer::Position(position),
        _ => Answer::Numbers(values(answer)?),
    };
    Ok(Case {
        input: Vec::from_iter(input.split_whitespace()).join(" ").to_uppercase(),
        numbers: numbers.map_err(|_| "an input must be from 0 to 2^64 - 1")?,
        expected: Some(expected),
    })
}

/// Whole numbers with blanks between them. A word such as `BBC` stands for 2 2 3.
fn values(text: &str) -> Result<Vec<i128>, String> {
    let mut values = Vec::new();
    for word in text.split_whitespace() {
        match (word.parse(), pegs(word)) {
            (Ok(number), _) => values.push(number),
            (_, Some(pegs)) => values.extend(pegs.iter().map(|peg| peg.number() as i128)),
            _ => return Err(format!("`{word}` is no whole number, and no word of A, B and C")),
        }
    }
    match values.len() {
        1..=MOST_VALUES => Ok(values),
        _ => Err(format!("each side of the arrow needs from 1 to {MOST_VALUES} values")),
    }
}

fn pegs(word: &str) -> Option<Vec<Peg>> {
    let peg =
        |letter: char| Peg::all().take(3).find(|peg| peg.letter().eq_ignore_ascii_case(&letter));
    word.chars().map(peg).collect::<Option<Vec<_>>>().filter(|pegs| !pegs.is_empty())
}
