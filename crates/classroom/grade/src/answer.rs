//! Numbers and positions as students and their programs write them. The whole text must fit.

use hanoi_core::{Peg, Position};
use hanoi_notation::parse_position;
use regex::regex;

/// The text in lower case, with single blanks, every arrow as `>`, and no full stop. The other
/// functions here take such text.
pub fn tidy(text: &str) -> String {
    // Keyboards for Chinese and Japanese type a wide form of each ASCII character.
    let narrow = |c: char| match c {
        '！'..='～' => char::from(b'!' + (c as u32 - '！' as u32) as u8),
        '−' | '–' | '—' => '-',
        '`' | '“' | '”' => ' ',
        _ => c,
    };
    let text = String::from_iter(text.chars().map(narrow)).to_lowercase();
    let text = regex!(r"[-=]*>|[→⟶⇒➔➜]").replace_all(&text, ">");
    let text = Vec::from_iter(text.split_whitespace()).join(" ");
    text.trim_start_matches("answer:").trim_end_matches(['.', '!']).trim().to_owned()
}

/// `1023`, `1,023`, `1 023` or `1023.00`, in any base up to 10.
pub fn number(text: &str, base: u32) -> Option<u64> {
    let (_, [digits]) =
        regex!(r"^(\d+|\d{1,3}(?:[,.' ]\d{3})+)(?:[.,]00?|\.0{4,})?$").captures(text)?.extract();
    u64::from_str_radix(&digits.replace([',', '.', '\'', ' '], ""), base).ok()
}

/// Any spelling of a position on three pegs, and also `5 4 | - | 3 2 1` and `a: 5,4 b: c: 3,2,1`.
pub fn position(text: &str) -> Option<Position> {
    let text = match regex!(r"^a ?[:=](.*?)[,;/ ]*b ?[:=](.*?)[,;/ ]*c ?[:=](.*)$").captures(text) {
        Some(pegs) => [&pegs[1], &pegs[2], &pegs[3]].join("/").replace(['[', ']'], ""),
        None => text.replace('|', "/"),
    };
    let text = regex!(r"\b(\d+) +\b").replace_all(&text, "$1,");
    let position = match text.replace("empty", "").replace(['-', '_'], "").as_str() {
        letter @ ("a" | "b" | "c") => Position::tower(3, 1, letter.parse::<Peg>().ok()?).ok(),
        text => parse_position(text).ok(),
    };
    position.filter(|position| position.pegs() == 3 && position.disks() > 0)
}
