//! What programs print about the board, beside their moves or in place of them.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::LazyLock;

use regex::{Captures, Regex};

macro_rules! regex {
    ($pattern:literal) => {
        LazyLock::new(|| Regex::new($pattern).expect("the expression is well formed"))
    };
}

/// A terminal's colour codes.
static COLOUR: LazyLock<Regex> = regex!(r"\x1b\[[0-9;?]*[A-Za-z]");

/// `[3, 2]`
static STACK: LazyLock<Regex> = regex!(r"\[[0-9 ,]*\]|\([0-9 ,]*\)|\{[0-9 ,]*\}");

/// `Peg A: 3 2` alone on a line, or `A: 3 | B: 2 | C: 1` at its end.
static LABELLED: LazyLock<Regex> = regex!(
    r"(?xi)
      ^\s* (?: (?:\p{L}+[\ _])? (?:[a-p]|left|middle|right|source|spare|aux\p{L}*|target|dest\p{L}*)
             | (?:peg|rod|pole|post|tower|stack)[\ _]?[0-9] )
        \s* [:=|\[] [0-9\s,|\[\]-]* $
    | (?: (?:\p{L}+\ )? \b a \s* [:=] [0-9\s,;|\[\]-]* )
      (?: (?:\p{L}+\ )? \b [b-p] \s* [:=] [0-9\s,;|\[\]-]* ){2,} $"
);

/// `Peg 1: [3] Peg 2: [2] Peg 3: [1]`, or a printed dictionary.
static KEYED: LazyLock<Regex> = regex!(
    r#"(?xi) (?: (?:(?:peg|rod|pole|post|tower|stack)\ )? [\p{L}0-9_]+ ['"]? \s* [:=] \s*
                \[ [0-9\ ,]* \] [\s,;|'"]* ){3,}"#
);

/// `3,1/2/`
static POSITION: LazyLock<Regex> = regex!(r"^[0-9, ]*(?:/[0-9, ]*){2,}$");

/// A row of a picture: a disk, and a bare peg with room on both sides.
static PICTURE: LazyLock<Regex> = regex!(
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
    /// The opening brackets that are ever empty, as those of a move never are.
    brackets: Vec<char>,
    /// Whether each peg has a line to itself.
    are_on_own_lines: bool,
}

impl Contents {
    /// None if the lines show no contents.
    pub fn of<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Option<Self> {
        let stacks = || lines.clone().flat_map(|line| STACK.find_iter(line).map(|s| s.as_str()));
        let is_ever_empty =
            |&bracket: &char| stacks().any(|s| s.starts_with(bracket) && size(s) == 0);
        let stands_alone =
            |disks| lines.clone().any(|line| is_one_stack(line) && size(line) == disks);
        lines.clone().any(shows_contents).then(|| Self {
            brackets: "[({".chars().filter(is_ever_empty).collect(),
            are_on_own_lines: stands_alone(0) && stands_alone(1),
        })
    }

    /// The line with the contents blanked out.
    pub fn remove(&self, line: &str) -> String {
        let line = blank(&KEYED, line);
        let line = blank(if POSITION.is_match(&line) { &POSITION } else { &LABELLED }, &line);
        let mut outside = line.to_string();
        let mut stacks = Vec::new();
        for stack in STACK.find_iter(&line).filter(|s| s.as_str().starts_with(&self.brackets[..])) {
            outside.replace_range(stack.range(), &" ".repeat(stack.len()));
            stacks.push(stack.as_str());
        }
        let is_peg = self.are_on_own_lines && is_one_stack(&line);
        if !is_peg && hold_moves(&stacks, &outside) { line.into() } else { outside }
    }
}

/// Brackets seem to hold moves if they are all of one size, with little else on the line.
fn hold_moves(stacks: &[&str], outside: &str) -> bool {
    let words = outside.split(|c: char| !c.is_alphanumeric());
    let has_pegs_outside = words.filter(|word| word.len() == 1).count() >= 2;
    let are_even = stacks.iter().all(|stack| size(stack) >= 2 && size(stack) == size(stacks[0]));
    // Moves name the same pegs again and again, but a position names each disk once.
    let mut seen = HashSet::new();
    let is_position =
        stacks.len() >= 3 && stacks.iter().flat_map(|s| numbers(s)).all(|n| seen.insert(n));
    are_even && !has_pegs_outside && !is_position
}

fn is_one_stack(line: &str) -> bool {
    STACK.find(line).is_some_and(|stack| stack.as_str() == line.trim())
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
