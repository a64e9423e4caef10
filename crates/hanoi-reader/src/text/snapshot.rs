//! What programs print about the board, beside their moves or in place of them.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::words;
use crate::lazy_regex;

/// A terminal's colour codes.
static COLOUR: LazyLock<Regex> = lazy_regex!(r"\x1b\[[0-9;?]*[A-Za-z]");

/// `[3, 2]`
static STACK: LazyLock<Regex> = lazy_regex!(r"\[[0-9 ,]*\]|\([0-9 ,]*\)|\{[0-9 ,]*\}");

/// `[3, 2]` alone on a line, perhaps after a name: `1: [3, 2]`.
static ONE_STACK: LazyLock<Regex> =
    lazy_regex!(r"^\s*(?:(?:\p{L}+ )?\w+\s*[:=]\s*)?([\[({][0-9 ,]*[\])}])\s*$");

/// `Peg A: 3 2` alone on a line, or `A: 3 | B: 2 | C: 1` at its end.
static LABELLED: LazyLock<Regex> = lazy_regex!(
    r"(?xi)
      ^\s* (?: (?:(?:\p{L}{2,}|\p{Lo})[\ _])? (?:[a-p]|left|middle|right|source|spare|aux\p{L}*|target|dest\p{L}*)
             | (?:peg|rod|pole|post|tower|stack)[\ _]?[0-9] )
        \s* [:=|\[] [0-9\s,|\[\]-]* $
    | (?: (?:\p{L}+\ )? \b a \s* [:=] [0-9\s,;|\[\]-]* )
      (?: (?:\p{L}+\ )? \b [b-p] \s* [:=] [0-9\s,;|\[\]-]* ){2,} $"
);

/// `Peg 1: [3] Peg 2: [2] Peg 3: [1]`, or a printed dictionary.
static KEYED: LazyLock<Regex> = lazy_regex!(
    r#"(?xi) (?: (?:(?:peg|rod|pole|post|tower|stack)\ )? [\p{L}0-9_]+ ['"]? \s* [:=] \s*
                \[ [0-9\ ,]* \] [\s,;|'"]* ){3,}"#
);

/// `3,1/2/`
static POSITION: LazyLock<Regex> = lazy_regex!(r"^[0-9, ]*(?:/[0-9, ]*){2,}$");

/// A row of a picture: a disk, and a bare peg with room on both sides.
static PICTURE: LazyLock<Regex> = lazy_regex!(
    r"^[^\p{L}]*(?:[=*#█▄■_+\[-][^\p{L}]*\s\s[|│](?:\s\s|\s*$)|\s\s[|│]\s\s[^\p{L}]*[=*#█▄■_+\[-])[^\p{L}]*$"
);

pub fn is_picture(line: &str) -> bool {
    PICTURE.is_match(line)
}

/// Whether a line shows what a peg holds. Some peg is always empty sooner or later.
pub fn shows_contents(line: &str) -> bool {
    LABELLED.is_match(line)
        || STACK.find_iter(line).any(|stack| size(stack.as_str()) == 0)
        || POSITION.is_match(line) && line.split('/').any(|stack| size(stack) == 0)
}

/// The line with its colour codes blanked out.
pub fn without_colour(line: &str) -> Cow<'_, str> {
    if line.contains('\x1b') { blank(&COLOUR, line) } else { line.into() }
}

/// How an input shows the contents of its pegs.
pub struct Contents {
    /// The opening brackets that hold them.
    brackets: Vec<char>,
    /// Whether each peg has a line to itself.
    are_on_own_lines: bool,
}

impl Contents {
    /// None if the lines show no contents.
    pub fn of(lines: &[&str]) -> Option<Self> {
        let brackets = Vec::from_iter("[({".chars().filter(|&bracket| hold_disks(bracket, lines)));
        let stands_alone = |disks| {
            let mut stacks = lines.iter().filter_map(|line| ONE_STACK.captures(line));
            stacks.any(|stack| size(&stack[1]) == disks)
        };
        let are_shown = !brackets.is_empty() || lines.iter().any(|line| shows_contents(line));
        are_shown.then(|| Self { brackets, are_on_own_lines: stands_alone(0) && stands_alone(1) })
    }

    /// The line with the contents blanked out.
    pub fn remove(&self, line: &str) -> String {
        if self.are_on_own_lines && ONE_STACK.is_match(line) {
            return " ".repeat(line.len());
        }
        let line = blank(&KEYED, line);
        let line = blank(if POSITION.is_match(&line) { &POSITION } else { &LABELLED }, &line);
        let (stacks, outside) = take_out(&self.brackets, &line);
        if hold_moves(&stacks, &outside) { line.into() } else { outside }
    }
}

/// Unlike a move, a peg is sometimes empty. If only one peg is shown beside each move, it may
/// never be, but it keeps changing its size.
fn hold_disks(bracket: char, lines: &[&str]) -> bool {
    let mut sizes = Vec::new();
    for (stacks, outside) in lines.iter().map(|line| take_out(&[bracket], line)) {
        if stacks.iter().any(|stack| size(stack) == 0) {
            return true;
        }
        sizes.extend(stacks.first().filter(|_| has_two_pegs(&outside)).map(|stack| size(stack)));
    }
    4 * sizes.array_windows().filter(|[above, below]| above != below).count() > sizes.len()
}

/// Brackets seem to hold moves if they are all of one size, with little else on the line.
fn hold_moves(stacks: &[&str], outside: &str) -> bool {
    let are_even = stacks.iter().all(|stack| size(stack) >= 2 && size(stack) == size(stacks[0]));
    // Moves name the same pegs again and again, but a position names each disk once.
    let mut seen = HashSet::new();
    let is_position =
        stacks.len() >= 3 && stacks.iter().flat_map(|s| numbers(s)).all(|n| seen.insert(n));
    are_even && !has_two_pegs(outside) && !is_position
}

/// The lists of numbers in these brackets, and the line with those blanked out.
fn take_out<'a>(brackets: &[char], line: &'a str) -> (Vec<&'a str>, String) {
    let (mut stacks, mut outside) = (Vec::new(), line.to_owned());
    for stack in STACK.find_iter(line).filter(|stack| stack.as_str().starts_with(brackets)) {
        outside.replace_range(stack.range(), &" ".repeat(stack.len()));
        stacks.push(stack.as_str());
    }
    (stacks, outside)
}

/// Whether two words could be pegs: `1`, `C`, `left`, `Pole3`.
fn has_two_pegs(text: &str) -> bool {
    let is_peg = |word: &&str| {
        word.len() == 1
            || word.starts_with(char::is_alphabetic) && word.ends_with(char::is_numeric)
            || words::for_pegs().any(|peg| peg.eq_ignore_ascii_case(word))
    };
    text.split(|c: char| !c.is_alphanumeric()).filter(is_peg).count() >= 2
}

fn numbers(stack: &str) -> impl Iterator<Item = &str> {
    stack.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty())
}

fn size(stack: &str) -> usize {
    numbers(stack).count()
}

/// Blanks keep every other character in its place.
fn blank<'a>(what: &Regex, line: &'a str) -> Cow<'a, str> {
    what.replace_all(line, |found: &Captures| " ".repeat(found[0].len()))
}
