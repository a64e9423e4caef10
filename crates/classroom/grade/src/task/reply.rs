//! Reads the answers that a program printed.
//!
//! The answer is the last line. The right answer has no say in how that line is read: it can only
//! turn a failure into a case for a person to look at.

use anstream::adapter::strip_str;
use hanoi_check::Direction;
use hanoi_core::Peg;
use regex::regex;

use super::question::{Answer, Question};
use crate::answer::{self, tidy};

/// The most characters at the end of a line that are read, and the most that are quoted.
const LINE_LIMIT: usize = 1000;
const QUOTE_LIMIT: usize = 100;

const ELSEWHERE: &str =
    "The right answer may be in the output, but it is not plainly the last line.";
const IN_WORDS: &str = "The answer may be in words, but only numbers and A, B and C are read.";
const NO_DIRECTION: &str = "The line must say which peg the disk leaves, as in \"3 from A to C\".";
const SPELLING: &str = "The last line must be a position, like BBA, 3/2,1/ or [3] [2, 1] [].";

/// What a program gave as its answer.
pub struct Reply {
    /// Nothing if it is missing, or no answer of the right kind.
    pub answer: Option<Answer>,
    /// The same, as a message quotes it.
    pub shown: String,
    /// Why it may be right even if `answer` is not.
    pub doubt: Option<&'static str>,
}

impl Reply {
    /// `text` is where the answer was looked for.
    pub fn new(answer: Option<Answer>, text: &str, doubt: Option<&'static str>) -> Self {
        let shown = match (&answer, text) {
            (Some(answer), _) => end_of(&answer.to_string(), QUOTE_LIMIT).to_owned(),
            (None, "") => "nothing".to_owned(),
            (None, text) => format!("\"{}\"", end_of(text, QUOTE_LIMIT)),
        };
        Self { answer, shown, doubt }
    }
}

/// Reads all the outputs of one program. Together they show what is a prompt, and what an echo.
pub fn read(outputs: &[(&Question, &[u8])]) -> Vec<Reply> {
    let text = |output: &[u8]| strip_str(&String::from_utf8_lossy(output)).to_string();
    let (questions, texts): (Vec<&Question>, Vec<String>) =
        outputs.iter().map(|&(question, output)| (question, text(output))).unzip();
    let lines = Vec::from_iter(texts.iter().map(|text| last_line(text)));
    let readings = match questions.first() {
        Some(Question::Position { .. }) => positions(&questions, &texts, &lines),
        _ => numbers(&questions, &texts, &lines),
    };
    let reply = |((answer, doubt), line)| Reply::new(answer, line, doubt);
    readings.into_iter().zip(lines).map(reply).collect()
}

/// An answer, and a doubt.
type Reading = (Option<Answer>, Option<&'static str>);

fn last_line(text: &str) -> &str {
    end_of(text.trim().rsplit(['\n', '\r']).next().unwrap_or_default(), LINE_LIMIT).trim()
}

fn end_of(line: &str, characters: usize) -> &str {
    &line[line.char_indices().nth_back(characters).map_or(0, |(at, _)| at)..]
}

fn positions(questions: &[&Question], texts: &[String], lines: &[&str]) -> Vec<Reading> {
    // A prompt or a label may come first, so the longest end of the line that is a position counts.
    let at_the_end = |line: &str| {
        let line = tidy(end_of(line, LINE_LIMIT));
        let starts = regex!(r"^|[ :=>?]").find_iter(&line).map(|gap| gap.end());
        starts.take(32).find_map(|start| answer::position(&line[start..])).map(Answer::Position)
    };
    let answers = Vec::from_iter(lines.iter().map(|line| at_the_end(line)));
    let has_all_disks = |(question, answer): &(&&Question, &Option<Answer>)| matches!(answer, Some(Answer::Position(got)) if Some(got.disks()) == question.case().disks);
    // A line in another spelling may end like a position of one disk.
    let has_own_spelling =
        2 * questions.iter().zip(&answers).filter(has_all_disks).count() < lines.len();

    let reading = |(case, answer): (usize, Option<Answer>)| {
        let right = Some(questions[case].answer());
        let is_unclear = !lines[case].is_empty() && (answer.is_none() || has_own_spelling);
        let is_elsewhere =
            || texts[case].lines().rev().take(100).any(|line| at_the_end(line) == right);
        (answer, is_unclear.then_some(SPELLING).or_else(|| is_elsewhere().then_some(ELSEWHERE)))
    };
    answers.into_iter().enumerate().map(reading).collect()
}

fn numbers(questions: &[&Question], texts: &[String], lines: &[&str]) -> Vec<Reading> {
    let has_pegs = matches!(questions.first(), Some(Question::Move { .. }));
    let prompt = prompt(lines);
    let lines = Vec::from_iter(lines.iter().map(|line| &line[prompt..]));
    let mut all_values = Vec::from_iter(lines.iter().map(|line| values(line, has_pegs)));
    drop_echoes(questions, &mut all_values);
    let wordings = Vec::from_iter(lines.iter().map(|line| wording(line)));

    let reading = |(case, mut values): (usize, Vec<&str>)| {
        let Answer::Numbers(right) = questions[case].answer() else { return (None, None) };
        let (line, wording) = (lines[case], &wordings[case]);
        if let [disk, from, to] = &mut values[..]
            && has_pegs
        {
            match Direction::of(between(line, disk, from), between(line, from, to)) {
                Direction::Forwards => {}
                Direction::Backwards => std::mem::swap(from, to),
                Direction::Unclear => return (None, Some(NO_DIRECTION)),
            }
        }
        let alike = wordings.iter().filter(|&other| other == wording).count();
        // Words that no other case has, such as "n must be greater than 0", may be no answer.
        let is_plain = values.len() == right.len() && (alike > 1 || wording.is_empty());
        let numbers = values.iter().map(|value| number(value)).collect::<Option<_>>();

        let order_is_sure = wording.is_empty() || regex!(r"(?i)dis[ck].*from.*to").is_match(line);
        let is_in_words = values.len() < right.len() && !wording.is_empty() && alike < lines.len();
        let is_elsewhere = holds(&texts[case], &right, has_pegs, order_is_sure);
        let doubt = is_elsewhere.then_some(ELSEWHERE).or(is_in_words.then_some(IN_WORDS));
        (numbers.filter(|_| is_plain).map(Answer::Numbers), doubt)
    };
    all_values.into_iter().enumerate().map(reading).collect()
}

/// The text between two slices of a line.
fn between<'a>(line: &'a str, one: &str, other: &str) -> &'a str {
    let start = |part: &str| part.as_ptr().addr() - line.as_ptr().addr();
    &line[start(one) + one.len()..start(other)]
}

/// The length of the prompts and labels with which every line begins, such as `Enter n (0-64):`.
/// A number that follows one may be an answer, so they end there.
fn prompt(lines: &[&str]) -> usize {
    let parts = lines.first().into_iter().flat_map(|line| line.split_inclusive([':', '?', '=']));
    let mut length = 0;
    for part in parts {
        let is_shared = lines.iter().all(|line| line[length..].starts_with(part));
        if !is_shared || !regex!(r"^\W*[^\W\d].*[:?=]$").is_match(part) {
            break;
        }
        length += part.len();
    }
    length
}

/// The numbers in a text, and the letters A, B and C where pegs are expected.
fn values(text: &str, has_pegs: bool) -> Vec<&str> {
    let value = regex!(
        r"(?x) (?-u:\b) (?: [ABC] | 0[bx][[:xdigit:]]+ ) (?-u:\b) | (?:(?-u:\B)[-−])?
          (?: [0-9]{1,3} (?:,[0-9]{3})+ (?-u:\b) | [0-9]+ (?:\.[0-9]+)? (?:[eE][-+]?[0-9]+)? )"
    );
    let found = value.find_iter(text).map(|found| found.as_str());
    found.filter(|value| has_pegs || !value.starts_with(char::is_alphabetic)).collect()
}

/// The letters of a line, without those of pegs. "1 move" is worded like "3 moves".
fn wording(line: &str) -> String {
    let words = regex!(r"\pL{2,}|[\pL--[A-Ca-z]]").find_iter(line);
    let words = words.map(|word| word.as_str()).filter(|word| !regex!("^[ABC]+$").is_match(word));
    words.map(|word| word.trim_end_matches('s')).collect()
}

fn number(value: &str) -> Option<i128> {
    if let Some(digits) = value.strip_prefix(['-', '−']) {
        return Some(-number(digits)?);
    }
    let peg = || Some(value.parse::<Peg>().ok()?.number() as i128);
    let whole = answer::number(value, 10).map(i128::from).or_else(|| value.parse().ok());
    whole.or_else(peg).or_else(|| float(value))
}

fn float(value: &str) -> Option<i128> {
    value.parse::<f64>().ok().filter(|x| x.fract() == 0.0).map(|x| x as i128)
}

/// Takes out each value that repeats a number of the input on all the lines of the usual length.
fn drop_echoes(questions: &[&Question], lines: &mut [Vec<&str>]) {
    let with =
        |length: usize| Vec::from_iter((0..lines.len()).filter(|&at| lines[at].len() == length));
    let usual = lines.iter().map(|line| with(line.len())).max_by_key(Vec::len).unwrap_or_default();
    if usual.len() < 3 {
        return;
    }
    for column in (0..lines[usual[0]].len()).rev() {
        let repeats = |case: usize, word: usize| {
            questions[case].case().input.split(' ').nth(word) == Some(lines[case][column])
        };
        if (0..2).any(|word| usual.iter().all(|&case| repeats(case, word))) {
            usual.iter().for_each(|&case| _ = lines[case].remove(column));
        }
    }
}

/// Whether all the right numbers are in a text, in any base and with their digits in any groups.
fn holds(text: &str, right: &[i128], has_pegs: bool, in_order: bool) -> bool {
    let may_be = |value: &str, wanted: i128| {
        let in_base =
            |prefix, base| i128::from_str_radix(value.trim_start_matches(prefix), base).ok();
        [number(value), float(value), in_base("0b", 2), in_base("0x", 16)].contains(&Some(wanted))
    };
    let ungrouped = regex!(r"[,.'_\p{Zs}]([0-9]{2})").replace_all(text, "$1");
    let words = Vec::from_iter(text.split(|c: char| !c.is_alphanumeric() && c != '-'));
    [values(text, has_pegs), values(&ungrouped, has_pegs), words].into_iter().any(|mut values| {
        right.iter().all(|&wanted| {
            let Some(place) = values.iter().position(|value| may_be(value, wanted)) else {
                return false;
            };
            values.drain(if in_order { 0 } else { place }..=place);
            true
        })
    })
}
