//! Answers as students type them.
//!
//! The whole text must fit the form. Nothing is picked out of a longer sentence, since the rest of
//! it might be "or 32".

use hanoi_grade::answer::{self, number, tidy};
use hanoi_solvers::Position;
use regex::regex;

use crate::quiz::Form;

/// What an answer says, however it was spelled.
#[derive(Debug, PartialEq)]
pub enum Answer {
    Number(u64),
    No,
    Position(Position),
    Moves(Vec<Item>),
    Stack(Vec<Item>),
    /// `factor` f(n − `back`) + `constant`.
    Recurrence {
        factor: u64,
        back: u64,
        constant: u64,
    },
}

/// A move, or a task on the stack: `2:A→C` or `(2:A→C)`.
#[derive(Debug, PartialEq)]
pub struct Item {
    number: Option<u64>,
    pegs: String,
    in_brackets: bool,
}

impl Answer {
    /// `None`, if a person has to read it.
    pub fn read(text: &str, form: Form) -> Option<Self> {
        let text = &tidy(text);
        match form {
            Form::NumberOrNo if is_no(text) => Some(Self::No),
            Form::Number | Form::NumberOrNo => count(text).map(Self::Number),
            Form::Bits => bits(text).map(Self::Number),
            Form::Position => position(text).map(Self::Position),
            Form::Moves => items(text).map(Self::Moves),
            Form::Stack => stack(text).map(Self::Stack),
            Form::Recurrence => recurrence(text),
        }
    }

    /// Whether this agrees with the key. A move need not name its disk, since its pegs decide that.
    pub fn agrees_with(&self, key: &Self) -> bool {
        let (Self::Moves(given), Self::Moves(right)) = (self, key) else { return self == key };
        let agrees = |(given, right): (&Item, &Item)| {
            given.pegs == right.pegs && given.number.is_none_or(|disk| Some(disk) == right.number)
        };
        given.len() == right.len() && given.iter().zip(right).all(agrees)
    }
}

/// Whether a text only says that the student does not know. Other words may be an answer.
pub fn gives_up(text: &str) -> bool {
    regex!(
        r"(?x) ^ [?¿.…,;:!()*/_\ ]* (?: (?:sorry|i|i.?m|i\ am|i\ have|really)[,\ ]+ )*
          (?: idk | dunno | (?:do|did)\ ?n.?t\ (?:know|understand) | no\ (?:idea|clue|answer|time)
            | not\ sure | unsure | unknown | skip(?:ped)? | pass | give\ up | blank | todo | tbd | sorry )?
          (?:[,\ ]+sorry)? [?.…,;:!()*/_\ ]* $"
    )
    .is_match(&tidy(text))
}

fn is_no(text: &str) -> bool {
    regex!(r"^(no|n|never|none|false|-1|no,? (it does ?n.?t|never))$").is_match(text)
}

/// `31 moves`, `move (5)`, `the 5th` or `yes, after 31 moves`.
fn count(text: &str) -> Option<u64> {
    let form = regex!(
        r"(?x) ^ (?:yes[,.:;]?\ ?)? (?:(?:after|at|the|move|step|bug|option|number)\ ?)*
          [(\#]? (\d[\d,.'\ ]*?) (?:st|nd|rd|th|\))? (?:\ ?(?:moves?|steps?))? $"
    );
    number(&form.captures(text)?[1], 10)
}

/// `0110 1001` or `0b1101001`. A spreadsheet may have made it `1,101,001`.
fn bits(text: &str) -> Option<u64> {
    number(&text.trim_start_matches("0b").replace([' ', '_', '₂'], ""), 2)
}

/// No sheet has ten disks, so each digit is a disk. Nor has any just one.
fn position(text: &str) -> Option<Position> {
    let text = regex!(r"\d+").replace_all(text, |digits: &regex::Captures| {
        Vec::from_iter(digits[0].matches(char::is_numeric)).join(",")
    });
    answer::position(&text).filter(|position| position.disks() > 1)
}

/// A list of `2:A->C`, `2 A C`, `(2:A->C)`, `A->C` or `move disk 2 from peg A to peg C`.
fn items(text: &str) -> Option<Vec<Item>> {
    let item = regex!(
        r"(?x) (?<open>\(\ ?)? (?:move\ )? (?:(?:dis[ck]\ ?)? (?<number>\d) [:,\ ]* | \b)
          (?:from\ )? (?:peg\ )? (?<from>[abc]) \ ?(?:>|-|,|to)?\ ? (?:peg\ )? (?<to>[abc]) \b
          (?:,?\ \(?dis[ck]\ (?<last>\d)\)?$)? (?<close>\ ?\))?"
    );
    let only_separators = |between| regex!(r"^([ ,;\[\]]|and|then)*$").is_match(between);
    if !item.is_match(text) || !item.split(text).all(only_separators) {
        return None;
    }
    let read = |found: regex::Captures| {
        let number = found.name("number").or(found.name("last"));
        let number = number.map(|digits| digits.as_str().parse()).transpose().ok()?;
        let (pegs, in_brackets) =
            ([&found["from"], &found["to"]].concat(), found.name("open").is_some());
        (in_brackets == found.name("close").is_some()).then_some(Item { number, pegs, in_brackets })
    };
    item.captures_iter(text).map(read).collect()
}

fn stack(text: &str) -> Option<Vec<Item>> {
    let mut tasks = items(text)?;
    // The real stack also holds towers of no disks, so it is no mistake to write them.
    tasks.retain(|task| task.number != Some(0));
    // Only brackets tell a disk from a tower, so `disk 3 A->C` is for a person to judge.
    (!text.contains("dis") && tasks.iter().all(|task| task.number.is_some())).then_some(tasks)
}

/// `8 f(n-3) + 7`, or `f(n) = 2^3 * f(n - 3) + 4 + 2 + 1`.
fn recurrence(text: &str) -> Option<Answer> {
    let form = regex!(r"^(?:f ?\(n\))? ?=?(.+?)[*×·x]? ?f ?\( ?n ?- ?(\d+) ?\) ?\+(.+)$");
    let (_, [factor, back, constant]) = form.captures(text)?.extract();
    Some(Answer::Recurrence {
        factor: sum(factor)?,
        back: back.parse().ok()?,
        constant: sum(constant)?,
    })
}

/// The value of a sum of products of powers, without brackets.
fn sum(text: &str) -> Option<u64> {
    let power = |text: &str| {
        let (base, exponent) = text.split_once('^').unwrap_or((text, "1"));
        number(base.trim(), 10)?.checked_pow(exponent.trim().parse().ok()?)
    };
    let product = |text: &str| {
        text.split(['*', '×', '·'])
            .try_fold(1_u64, |product, factor| product.checked_mul(power(factor)?))
    };
    text.split('+').try_fold(0_u64, |sum, term| sum.checked_add(product(term)?))
}
