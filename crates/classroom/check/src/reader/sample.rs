//! The first part of the input, and what it shows about the form of the rest.

use std::collections::BTreeSet;

use bstr::ByteSlice;
use lazy_regex::bytes_regex;

use super::columns::Wording;
use super::error::{Quote, SAMPLE_LIMIT};
use super::input::{ITEM_END, Input, split_line};
use super::pattern::Pattern;
use super::pegs::Pegs;
use super::positions::Positions;
use super::reading::{Found, Placement, Reading};
use super::rivals::Rival;
use super::token::{self, Company, Kind, Line};
use super::words::NO_VALUE;
use super::{ParsedMove, Setting, Unreadable, choose, lookalikes, wording};

pub struct Sample<'a> {
    pub text: &'a [u8],
    pub first_line: u64,
    /// Whether this is all of the input.
    pub is_whole: bool,
    pub setting: &'a Setting,
}

pub enum Form<'a> {
    Moves(Reading, Vec<Rival>),
    Positions(Positions<'a>),
    Empty,
}

impl<'a> Sample<'a> {
    pub fn quote(&self, line: &Line) -> Quote {
        let (before, after) = self.text.split_at(line.span().start);
        let start = before.rfind_byteset([b'\n', b'\r', ITEM_END]).map_or(0, |end| end + 1);
        Quote::new(line.number, &self.text[start..before.len() + split_line(after).0.len()])
    }

    pub fn lines(&self) -> Vec<Line> {
        token::lines(self.text, self.first_line, self.setting)
    }

    /// Works out the form of the input.
    pub fn form(&self) -> Result<Form<'a>, Unreadable> {
        if self.text.contains(&0) {
            return Err(Unreadable::Binary);
        } else if let Some(style) = &self.setting.style {
            return Ok(style.form(self));
        }
        let all = self.lines();
        if let Some(pattern) = &self.setting.pattern {
            return self.with_pattern(pattern, &all);
        }
        let boards = Positions::learn(&all, self);
        let is_board =
            |line: &Line| boards.rows.contains(&line.number) || lookalikes::is_drawn(line);
        let lines = Vec::from_iter(all.iter().filter(|line| !is_board(line)).cloned());
        let drawn = all.iter().filter(|line| lookalikes::is_drawn(line)).count();
        let lines = wording::cut(lines, boards.count < 2, self);
        let wordings = self.wordings(&lines, drawn + boards.count > 0);

        let sorted = choose::sort_out(&wordings);
        let count = sorted.as_ref().map_or(0, |(moves, _)| moves[0].lines.len());
        // Where both are printed the moves are judged, unless they are too few to be all there.
        if let Some(positions) = boards.reader.filter(|_| count == 0 || 2 * count < boards.count) {
            return Ok(Form::Positions(positions));
        }
        lookalikes::rule_out_own_names(&lines, 2 * count, self)?;
        let Some((moves, left_out)) = sorted else {
            return self.without_moves(&all, Unreadable::NoMoves);
        };
        lookalikes::rule_out_parts(&moves, &lines, drawn, self)?;
        let (mut reading, mut rivals) = choose::readings(&moves, &left_out, self)?;

        // The patterns must read the lines from which they were made, and no board or legend.
        let read = self.try_out(&mut reading);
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
            return Err(Unreadable::Stray(self.quote(line)));
        }

        // A first move that follows other text may be a part of a title.
        if let ([first, second, ..], Some(&ParsedMove { seen, .. })) = (&meant[..], read.first())
            && matches!(first.company, Company::Prompt | Company::Label | Company::Words)
        {
            let (mut other, line) = (reading.clone(), (*first).clone());
            other.start = second.span().start;
            let is_a_title = match first.company {
                Company::Words => seen.disk != Some(1),
                // A whole solution has an odd number of moves, and none twice in a row.
                Company::Label if reading.could_be_the_task(seen) => {
                    self.is_whole && read.len().is_multiple_of(2)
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
            rivals.push(Rival { reading: other, line, is_as_likely: false });
        }
        Ok(Form::Moves(reading, rivals))
    }

    /// The wordings that name two pegs.
    fn wordings(&self, lines: &[Line], has_boards: bool) -> Vec<Wording> {
        let mut groups = wording::group(lines);
        groups.retain(|group| !lookalikes::is_legend(group, has_boards, self.setting.pegs));
        let wording = |group: Vec<Line>| {
            let above =
                &lines[..lines.partition_point(|line| line.span().end <= group[0].span().start)];
            let is_text = |line: &&Line| {
                (line.has(Kind::Word) || line.has(Kind::Name)) && !line.says(NO_VALUE)
            };
            Wording::new(group, above.iter().rev().take(3).find(is_text), self)
        };
        groups.into_iter().filter_map(wording).collect()
    }

    /// Reads the moves of the sample, and tells the reading what they show.
    pub fn try_out(&self, reading: &mut Reading) -> Vec<ParsedMove> {
        let (mut moves, mut others) = (Vec::new(), Vec::new());
        let mut input = Input::new(self.text).on_line(self.first_line);
        reading.has_disk_zero &= self.setting.style.is_some();
        // An error here shows again when the whole input is read.
        let _ = reading.scan(&mut input, |found| {
            match found {
                Found::Move(parsed) => moves.push(parsed),
                Found::Other(_, line) => others.push(line.to_vec()),
            }
            true
        });
        if self.setting.style.is_none() {
            reading.learn_from(&mut moves, &others);
        }
        moves
    }

    fn with_pattern(&self, pattern: &Pattern, lines: &[Line]) -> Result<Form<'a>, Unreadable> {
        let with =
            |pegs| Reading::new(vec![pattern.clone()], Placement::Anywhere, pegs, 0, self.setting);
        let given = self.setting.given.clone().map(with);
        if let Some(reading) =
            given.filter(|reading| !self.try_out(&mut reading.clone()).is_empty())
        {
            return Ok(Form::Moves(reading, Vec::new()));
        }
        // To see which labels the pattern meets, it is tried with every label in sight.
        let values = lines.iter().flat_map(Line::values).filter(|value| value.kind != Kind::Number);
        let mut labels = BTreeSet::from_iter(values.map(|value| value.word.clone()));
        let with_nouns =
            bytes_regex!(r"(?-u)\b[A-Za-z]*(?:[A-Za-z_][0-9]|[a-z_][A-Z])\b").find_iter(self.text);
        labels.extend(
            with_nouns.take(64).map(|label| label.as_bytes().to_str_lossy().to_lowercase()),
        );
        let labels = Vec::from_iter(labels.into_iter().chain((0..100).map(|n: u8| n.to_string())));
        let moves = self.try_out(&mut with(Pegs::labelled(labels.iter().cloned().zip(0..))));
        let met = moves.iter().flat_map(|parsed| [parsed.seen.from, parsed.seen.to]);
        let met = Vec::from_iter(met.map(|label| &labels[label as usize][..]));

        let is_first = |line: &&Line| moves.first().is_some_and(|first| first.line == line.number);
        let Some(first) = lines.iter().find(is_first) else {
            return self.without_moves(lines, Unreadable::NoMatch);
        };
        let readings = Pegs::explaining(&met, self.setting)?.into_iter().map(with);
        let (usual, rivals) = Rival::split(readings.collect(), first);
        Ok(Form::Moves(usual, rivals))
    }

    /// Nothing, a count or a header is a list of no moves. Anything else may hide some.
    fn without_moves(
        &self,
        lines: &[Line],
        error: fn(String) -> Unreadable,
    ) -> Result<Form<'a>, Unreadable> {
        let is_header = |line: &Line| ["from", "to", ","].iter().all(|word| line.says(word));
        let counts = ["0".to_owned(), hanoi_core::steps(self.setting.disks as u8).to_string()];
        let is_count =
            |line: &Line| line.tokens.len() == 1 && counts.contains(&line.tokens[0].word);
        let drawn = lines.iter().filter(|line| !line.has(Kind::Word) && line.has(Kind::Mark));
        match lines {
            [first, ..]
                if drawn.count() > 3 && !is_header(first) && self.setting.pattern.is_none() =>
            {
                Err(Unreadable::DrawnBoards)
            }
            _ if !self.is_whole => Err(error(format!(" in the first {} KiB", SAMPLE_LIMIT >> 10))),
            [] => Ok(Form::Empty),
            [only] if is_count(only) || is_header(only) && !only.has(Kind::Number) => {
                Ok(Form::Empty)
            }
            [first, ..] => {
                Err(error(format!(" in this text, which begins \"{}\"", self.quote(first).text)))
            }
        }
    }
}
