//! What programs print about the board, beside their moves or in place of them.

use std::borrow::Cow;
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

/// The line with the contents of the pegs blanked out. Brackets stay if they seem to hold moves:
/// all of one size, and with little else on the line.
pub fn without_contents(line: &str) -> String {
    let line = blank(&KEYED, line);
    let line = blank(if POSITION.is_match(&line) { &POSITION } else { &LABELLED }, &line);
    let sizes: Vec<_> = STACK.find_iter(&line).map(|stack| size(stack.as_str())).collect();
    let outside = blank(&STACK, &line);
    let words = outside.split(|c: char| !c.is_alphanumeric());
    let pegs_outside = words.filter(|word| word.len() == 1).count() >= 2;
    let hold_moves = !pegs_outside && sizes.iter().all(|&size| size >= 2 && size == sizes[0]);
    if hold_moves { line.to_string() } else { outside.into_owned() }
}

fn size(stack: &str) -> usize {
    stack.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()).count()
}

/// Blanks keep every other character in its place.
fn blank<'a>(what: &Regex, line: &'a str) -> Cow<'a, str> {
    what.replace_all(line, |found: &Captures| " ".repeat(found[0].len()))
}
