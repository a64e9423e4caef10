//! What a sample holds: moves, positions or nothing.

use std::collections::BTreeSet;

use bstr::ByteSlice;
use regex::bytes::regex as bytes_regex;

use super::choose::{self, Rival};
use super::columns::Wording;
use super::error::{SAMPLE_LIMIT, Unreadable};
use super::pattern::Pattern;
use super::pegs::Pegs;
use super::positions::Positions;
use super::reading::{Placement, Reading};
use super::sample::Sample;
use super::token::{Kind, Line, SharedWith};
use super::words::NO_VALUE;
use super::{labels, lookalikes, wording};

/// How many lines before the moves are searched for one more. A board may stand in between.
const PROMPT_LINES: usize = 32;

pub enum Form<'a> {
    Moves(Reading, Vec<Rival>),
    Positions(Positions<'a>),
    Empty,
}

/// Works out the form of the input.
pub fn learn<'a>(sample: &Sample<'a>) -> Result<Form<'a>, Unreadable> {
    let all = sample.lines();
    if let Some(pattern) = &sample.setting.pattern {
        return with_pattern(sample, pattern, &all);
    }
    let boards = Positions::learn(&all, sample);
    let is_board = |line: &Line| boards.rows.contains(&line.number) || lookalikes::is_drawn(line);
    let lines = Vec::from_iter(all.iter().filter(|line| !is_board(line)).cloned());
    let lines = wording::cut(lines, boards.count < 2, sample);
    let wordings = wordings(sample, &lines);

    let sorted = choose::sort_out(&wordings);
    let count = sorted.as_ref().map_or(0, |(moves, _)| moves[0].lines.len());
    // Where both are printed the moves are judged, unless they are too few to be all there.
    if let Some(positions) = boards.reader.filter(|_| count == 0 || 2 * count < boards.count) {
        return Ok(Form::Positions(positions));
    }
    lookalikes::rule_out_own_names(&lines, 2 * count, sample)?;
    let Some((moves, left_out)) = sorted else {
        return without_moves(sample, &all, Unreadable::NoMoves);
    };
    lookalikes::rule_out_parts(&moves, &lines, sample)?;
    let (mut reading, mut rivals) = choose::readings(&moves, &left_out, sample)?;

    // The patterns must read the lines from which they were made, and no board or legend.
    let read = reading.learn_from(sample);
    let numbers = BTreeSet::from_iter(read.iter().map(|parsed| parsed.line));
    let mut meant = Vec::from_iter(moves.iter().flat_map(|wording| &wording.lines));
    meant.sort_by_key(|line| line.span().start);
    let is_meant =
        |line: &Line| meant.binary_search_by_key(&line.number, |line| line.number).is_ok();
    let is_misread = |line: &&Line| match numbers.contains(&line.number) {
        true => !is_meant(line) && !line.has(Kind::Word),
        false => is_meant(line),
    };
    if let Some(line) = all.iter().find(is_misread) {
        return Err(Unreadable::BrokenMove(sample.quote(line)));
    }

    // A line that comes before the moves may end with the first of them, after a prompt.
    let earlier = all.iter().rev().skip_while(|line| line.span().end > reading.start);
    for line in earlier.take(PROMPT_LINES) {
        let start = line.span().find(|&at| reading.whole_line(&sample.text[at..]).is_some());
        rivals.extend(start.map(|start| Rival::new(reading.starting_at(start), line)));
    }

    // Lines that were left out may hold the same wording, with something before it or after it.
    for pattern in &reading.patterns {
        let (patterns, placement) = (vec![pattern.clone()], Placement::Anywhere);
        let anywhere = Reading { patterns, placement, ..reading.starting_at(0) };
        if anywhere.moves_in(sample, |_| {}).len() >= read.len() {
            rivals.push(Rival::new(anywhere, meant[0]));
        }
    }

    // A first move that follows other text may be a part of a title.
    if let ([first, second, ..], [one, two, ..]) = (&meant[..], &read[..])
        && matches!(first.shared_with, SharedWith::Prompt | SharedWith::Label | SharedWith::Words)
    {
        // A whole solution has an odd number of moves, and none twice in a row.
        let is_extra =
            sample.is_whole && read.len().is_multiple_of(2) || one.seen.to == two.seen.to;
        let is_a_title = match first.shared_with {
            SharedWith::Words => one.seen.disk != Some(1),
            SharedWith::Label => is_extra && reading.could_be_the_task(one.seen),
            _ => false,
        };
        let mut other = reading.starting_at(second.span().start);
        if is_a_title {
            for rival in &mut rivals {
                rival.reading.start = rival.reading.start.max(other.start);
            }
            std::mem::swap(&mut reading, &mut other);
        }
        rivals.push(Rival::new(other, first));
    }
    Ok(Form::Moves(reading, rivals))
}

/// The wordings that name two pegs.
fn wordings(sample: &Sample, lines: &[Line]) -> Vec<Wording> {
    let mut groups = wording::group(lines);
    // With no other line, `1 2 3` is a move.
    groups.retain(|group| lines.len() == 1 || !lookalikes::is_legend(group, sample.setting.pegs));
    let wording = |group: Vec<Line>| {
        let above =
            &lines[..lines.partition_point(|line| line.span().end <= group[0].span().start)];
        let is_text =
            |line: &&Line| (line.has(Kind::Word) || line.has(Kind::Name)) && !line.says(NO_VALUE);
        Wording::new(group, above.iter().rev().take(3).find(is_text), sample)
    };
    groups.into_iter().filter_map(wording).collect()
}

fn with_pattern<'a>(
    sample: &Sample,
    pattern: &Pattern,
    lines: &[Line],
) -> Result<Form<'a>, Unreadable> {
    let with =
        |pegs| Reading::new(vec![pattern.clone()], Placement::Anywhere, pegs, sample.setting);
    let given = sample.setting.given.clone().map(with);
    if let Some(reading) = given.filter(|reading| !reading.moves_in(sample, |_| {}).is_empty()) {
        return Ok(Form::Moves(reading, Vec::new()));
    }
    // To see which labels the pattern meets, it is tried with every label in sight.
    let values = lines.iter().flat_map(Line::values).filter(|value| value.kind != Kind::Number);
    let mut labels = BTreeSet::from_iter(values.map(|value| value.word.clone()));
    let with_nouns =
        bytes_regex!(r"(?-u)\b[A-Za-z]*(?:[A-Za-z_][0-9]|[a-z_][A-Z])\b").find_iter(sample.text);
    labels.extend(with_nouns.take(64).map(|label| label.as_bytes().to_str_lossy().to_lowercase()));
    let labels = Vec::from_iter(labels.into_iter().chain((0..100).map(|n: u8| n.to_string())));
    let moves = with(Pegs::labelled(labels.iter().cloned().zip(0..))).moves_in(sample, |_| {});
    let met = moves.iter().flat_map(|parsed| [parsed.seen.from, parsed.seen.to]);
    let met = Vec::from_iter(met.map(|label| &labels[label as usize][..]));

    let is_first = |line: &&Line| moves.first().is_some_and(|first| first.line == line.number);
    let Some(first) = lines.iter().find(is_first) else {
        return without_moves(sample, lines, Unreadable::NoMatch);
    };
    let readings = labels::meanings(&met, sample.setting)?.into_iter().map(with);
    let (usual, rivals) = Rival::split(readings.collect(), first);
    Ok(Form::Moves(usual, rivals))
}

/// Nothing, a count or a header is a list of no moves. Anything else may hide some.
fn without_moves<'a>(
    sample: &Sample,
    lines: &[Line],
    error: fn(String) -> Unreadable,
) -> Result<Form<'a>, Unreadable> {
    let is_header = |line: &Line| ["from", "to", ","].iter().all(|word| line.says(word));
    let counts = ["0".to_owned(), hanoi_core::steps(sample.setting.disks as u8).to_string()];
    let is_count = |line: &Line| line.tokens.len() == 1 && counts.contains(&line.tokens[0].word);
    let is_drawn = lines.iter().filter(|it| !it.has(Kind::Word) && it.has(Kind::Mark)).count() > 3;
    match lines {
        [first, ..] if is_drawn && !is_header(first) && sample.setting.pattern.is_none() => {
            Err(Unreadable::DrawnBoards)
        }
        _ if !sample.is_whole => Err(error(format!(" in the first {} KiB", SAMPLE_LIMIT >> 10))),
        [] => Ok(Form::Empty),
        [only] if is_count(only) || is_header(only) && !only.has(Kind::Number) => Ok(Form::Empty),
        [first, ..] => {
            Err(error(format!(" in this text, which begins \"{}\"", sample.quote(first).text)))
        }
    }
}
