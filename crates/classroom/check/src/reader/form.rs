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
use crate::replay::ParsedMove;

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

    // In some code pages a prompt's last byte is a letter, and so runs into the first move.
    let before = sample.text[..reading.start].trim_end();
    if let Some(line) = all.iter().rfind(|line| line.span().end == before.len())
        && !before.is_utf8()
        && let Some(start) = line.span().find(|&at| reading.whole_line(&before[at..]).is_some())
    {
        rivals.push(Rival::new(reading.starting_at(start), line));
    }

    // A first move that follows other text may be a part of a title.
    if let ([first, second, ..], Some(&ParsedMove { seen, .. })) = (&meant[..], read.first())
        && matches!(first.shared_with, SharedWith::Prompt | SharedWith::Label | SharedWith::Words)
    {
        let mut other = reading.starting_at(second.span().start);
        let is_a_title = match first.shared_with {
            SharedWith::Words => seen.disk != Some(1),
            // A whole solution has an odd number of moves, and none twice in a row.
            SharedWith::Label if reading.could_be_the_task(seen) => {
                sample.is_whole && read.len().is_multiple_of(2)
                    || read.get(1).is_some_and(|next| next.seen.to == seen.to)
            }
            _ => false,
        };
        if is_a_title {
            rivals
                .iter_mut()
                .for_each(|rival| rival.reading.start = rival.reading.start.max(other.start));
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
        |pegs| Reading::new(vec![pattern.clone()], Placement::Anywhere, pegs, 0, sample.setting);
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
    let drawn = lines.iter().filter(|line| !line.has(Kind::Word) && line.has(Kind::Mark));
    match lines {
        [first, ..]
            if drawn.count() > 3 && !is_header(first) && sample.setting.pattern.is_none() =>
        {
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
