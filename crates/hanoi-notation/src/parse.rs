//! Numbers, pegs and positions as people type them.

use hanoi_core::{BigUint, Peg, Position};

use crate::Error;

/// Reads a whole number of any size.
pub fn parse_number(text: &str) -> Result<BigUint, Error> {
    match text.trim().strip_prefix('-') {
        Some(rest) if rest.parse::<f64>().is_ok() => Err(Error::Negative),
        _ => text.trim().parse().map_err(|_| Error::NotANumber),
    }
}

/// Reads a peg: a number from 1, or a letter from A in either case.
pub fn parse_peg(text: &str) -> Result<Peg, Error> {
    let text = text.trim();
    let named = |peg: &Peg| {
        text.parse() == Ok(peg.number()) || text.eq_ignore_ascii_case(&peg.letter().to_string())
    };
    Peg::all().find(named).ok_or(Error::NotAPeg)
}

/// Reads a position, spelled `3,1/2/` or `[[3,1],[2],[]]`. Blanks are ignored.
pub fn parse_position(text: &str) -> Result<Position, Error> {
    let text: String = text.split_whitespace().collect();
    let stacks: Option<Vec<Vec<usize>>> = if text.starts_with('[') {
        serde_json::from_str(&text).ok()
    } else {
        text.split('/').map(parse_stack).collect()
    };
    let stacks = stacks.filter(|stacks| stacks.len() > 1).ok_or(Error::NotAPosition)?;
    Ok(Position::from_stacks(&stacks)?)
}

fn parse_stack(text: &str) -> Option<Vec<usize>> {
    text.split_terminator(',').map(|disk| disk.parse().ok()).collect()
}
