//! Numbers, pegs and positions as people type them.

use hanoi_core::{Peg, Position};
use hanoi_solvers::BigUint;

use crate::Error;

/// Reads a whole number of any size.
///
/// # Errors
/// If it is negative, or no number.
pub fn parse_number(text: &str) -> Result<BigUint, Error> {
    match text.trim().strip_prefix('-') {
        Some(rest) if rest.parse::<f64>().is_ok() => Err(Error::Negative),
        _ => text.trim().parse().map_err(|_| Error::NotANumber),
    }
}

/// Reads a peg: a number from 1, or a letter from A in either case.
///
/// # Errors
/// If it is neither.
pub fn parse_peg(text: &str) -> Result<Peg, Error> {
    text.trim().parse().map_err(|_| Error::NotAPeg)
}

/// Reads a position. These are all the same one, and blanks are ignored:
///
/// ```
/// use hanoi_notation::parse_position;
///
/// for text in ["[3] [2, 1] []", "[[3],[2,1],[]]", "BBA"] {
///     assert_eq!(parse_position(text)?, parse_position("3/2,1/")?);
/// }
/// # Ok::<(), hanoi_notation::Error>(())
/// ```
///
/// Letters give the peg of each disk from disk 1 up, on three pegs or as many as they need. A
/// single letter is a peg, and no position.
///
/// # Errors
/// If the text is none of these, or a disk is missing or lies on a smaller one.
pub fn parse_position(text: &str) -> Result<Position, Error> {
    let text: String = text.split_whitespace().collect();
    if text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        let peg = |letter: char| parse_peg(&letter.to_string()).map_err(|_| Error::NotAPosition);
        let peg_of: Vec<Peg> = text.chars().map(peg).collect::<Result<_, _>>()?;
        let pegs = peg_of.iter().map(|peg| peg.number()).fold(3, usize::max);
        return Ok(Position::new(pegs, peg_of)?);
    }
    let stacks: Option<Vec<Vec<usize>>> = if text.starts_with("[[") {
        serde_json::from_str(&text).ok()
    } else if text.starts_with('[') {
        serde_json::from_str(&format!("[{}]", text.replace("][", "],["))).ok()
    } else {
        text.split('/').map(parse_stack).collect()
    };
    let stacks = stacks.filter(|stacks| stacks.len() > 1).ok_or(Error::NotAPosition)?;
    Ok(Position::from_stacks(&stacks)?)
}

fn parse_stack(text: &str) -> Option<Vec<usize>> {
    text.split_terminator(',').map(|disk| disk.parse().ok()).collect()
}
