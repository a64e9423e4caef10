//! An answer that is a position.

use hanoi_core::{Peg, Position};
use hanoi_notation::{Error, parse_position};
use lazy_regex::{regex, regex_replace_all};

use super::Reply;
use crate::task::question::{Answer, Question};

/// How many lines at the end of an output are looked at, and how many bytes at the end of each.
const LINES_IN_SIGHT: usize = 16;
const BYTES_IN_SIGHT: usize = 1000;

pub fn read(questions: &[&Question], texts: &[String]) -> Vec<Reply> {
    let spelled = questions.iter().zip(texts).map(|(question, text)| {
        // A single letter may be the last of a line for each disk.
        last_position(text).filter(|found| found.len() > 1 || question.case().disks == Some(1))
    });
    let spelled = Vec::from_iter(spelled);
    let parsed_by = |parse: fn(&str) -> Result<Position, Error>| {
        spelled.iter().flatten().filter(|text| parse(text).is_ok()).count()
    };
    let parse =
        if parsed_by(parse_from_the_top) > parsed_by(parse) { parse_from_the_top } else { parse };

    // Outputs that follow the input, and of which few can be read, have a spelling of their own.
    let has_own_spelling = 2 * spelled.iter().flatten().count() < texts.len()
        && texts.iter().any(|text| *text != texts[0]);
    let doubt =
        has_own_spelling.then_some("A position is written like BBA, 3/2,1/ or [3] [2, 1] [].");
    let reply = |(spelled, text): (Option<String>, &String)| {
        let Some(spelled) = spelled else { return Reply { doubt, ..Reply::missing(text) } };
        let mut reply = Reply { doubt, ..Reply::new(None, &spelled) };
        match parse(&spelled) {
            Ok(position) => reply.answer = Some(Answer::Position(position)),
            Err(error) => reply.shown += &format!(", where {error}"),
        }
        reply
    };
    spelled.into_iter().zip(texts).map(reply).collect()
}

/// The last part of a text that is written like a position on three pegs.
fn last_position(text: &str) -> Option<String> {
    let spelling = regex!(
        r"(?x) (?: (?-u:\b)[ABC](?:\ ?[ABC])* | \b[abc]+
        | \[? (?: \[[0-9,\ ]*\] ,?\ * ){3} \]?
        | (?: (?:[0-9]+(?:,\ ?[0-9]+)*)? \ ?/\ ? ){2} (?:[0-9]+(?:,\ ?[0-9]+)*)? ) \.?$"
    );
    let at_the_end = |line: &str| {
        let end = &line[line.ceil_char_boundary(line.len().saturating_sub(BYTES_IN_SIGHT))..];
        Some(spelling.find(end.trim())?.as_str().trim_end_matches('.').trim().to_owned())
    };
    text.lines().rev().take(LINES_IN_SIGHT).find_map(at_the_end).or_else(|| {
        // Three lists with labels or line breaks between them.
        let lists = Vec::from_iter(regex!(r"\[[0-9, ]*\]").find_iter(text));
        Some(lists.last_chunk::<3>()?.map(|list| list.as_str()).join(" "))
    })
}

fn parse(text: &str) -> Result<Position, Error> {
    match text.parse::<Peg>() {
        Ok(peg) => Ok(Position::tower(3, 1, peg)?),
        Err(_) => parse_position(text),
    }
}

/// Reads a position in which each peg is listed from the top down.
fn parse_from_the_top(text: &str) -> Result<Position, Error> {
    let reversed = |disks: &str| Vec::from_iter(disks.rsplit(',')).join(",");
    parse(&regex_replace_all!(r"[0-9]+(?:, ?[0-9]+)+", text, |disks: &str| reversed(disks)))
}
