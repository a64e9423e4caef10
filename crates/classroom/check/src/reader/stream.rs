//! Reads lines to their end, in the form that the sample shows, and replays what they hold.

use bstr::ByteSlice;
use hanoi_notation::human::counted;

use super::error::{LINE_LIMIT, Quote, SAMPLE_LIMIT, SILENCE_LIMIT};
use super::input::{ITEM_END, Input, split_line};
use super::pegs::Pegs;
use super::positions::{self, Positions};
use super::reading::{Found, Likeness, Placement, Reading};
use super::rivals::Contest;
use super::sample::{Form, Sample};
use super::{Outcome, ParsedMove, Setting, Style, Unreadable};
use crate::Verdict;
use crate::replay::Replay;

pub fn read_lines<'a>(input: &mut Input, setting: &Setting, fresh: &Replay<'a>) -> Outcome<'a> {
    let mut outcome = Outcome::new(fresh);
    outcome.is_complete = outcome.read(input, setting);
    outcome
}

impl Outcome<'_> {
    fn read(&mut self, input: &mut Input, setting: &Setting) -> Result<bool, Unreadable> {
        let first_line = input.line;
        let text = input.peek(SAMPLE_LIMIT + 1)?;
        let (is_whole, mut text) =
            (text.len() <= SAMPLE_LIMIT, text[..text.len().min(SAMPLE_LIMIT)].to_vec());
        let last_break = memchr::memrchr3(b'\n', b'\r', ITEM_END, &text);
        text.truncate(last_break.filter(|&at| !is_whole && at > LINE_LIMIT).unwrap_or(usize::MAX));
        let sample = Sample { text: &text, first_line, is_whole, setting };

        match sample.form() {
            Ok(Form::Moves(mut reading, rivals)) => {
                let moves = sample.try_out(&mut reading);
                Contest { sample: &sample, fresh: &self.replay }.hold(&reading, &moves, rivals)?;
                self.style = Some(Style::of(&reading, &sample));
                self.read_moves(input, &reading, &sample)
            }
            Ok(Form::Positions(positions)) => {
                self.style = Some(Style::Positions(positions.notation()));
                self.read_positions(input, positions, setting)
            }
            Ok(Form::Empty) => Ok(true),
            // Pegs may be named after a function's parameters: from, via and to.
            Err(Unreadable::UnknownNames(names)) if setting.given.is_none() => {
                let lower = names.to_lowercase();
                let ways = Pegs::explaining(&Vec::from_iter(lower.split(", ")), setting);
                let given = ways.map_err(|_| Unreadable::UnknownNames(names))?.pop();
                self.read(input, &Setting { given, ..setting.clone() })
            }
            Err(cause) => Err(cause),
        }
    }

    fn read_moves(
        &mut self,
        input: &mut Input,
        reading: &Reading,
        sample: &Sample,
    ) -> Result<bool, Unreadable> {
        let (replay, likeness) = (&mut self.replay, reading.likeness());
        let is_a_list =
            sample.text.contains(&ITEM_END) && reading.placement == Placement::WholeLine;
        let before = sample.text[..reading.start].lines_with_terminator();
        let mut ignored =
            before.filter(|line| line.ends_with(b"\n") && !line.trim_ascii().is_empty()).count();
        // The first line since the last move that resembles one. Another move puts it among them.
        let (mut stray, mut silence) = (None, 0);
        let has_ended = reading.scan(input, |found| match found {
            Found::Move(_) if stray.is_some() && replay.offence.is_none() => false,
            Found::Move(parsed) => {
                silence = 0;
                replay.on_move(parsed);
                replay.wants_more()
            }
            Found::Other(number, line) => {
                silence += line.len() + 1;
                let has_text = line.iter().any(u8::is_ascii_alphanumeric);
                ignored += usize::from(has_text);
                let has_begun = replay.parsed > 0 || reading.start > 0;
                if is_a_list && !line.trim_ascii().is_empty() {
                    stray.get_or_insert((Likeness::Broken, Quote::new(number, line)));
                } else if has_text && has_begun && reading.minds_strays && stray.is_none() {
                    let likeness =
                        Some(likeness(line)).filter(|&likeness| likeness > Likeness::None);
                    stray = likeness.map(|likeness| (likeness, Quote::new(number, line)));
                }
                silence <= SILENCE_LIMIT
            }
        });
        self.reading = reading.describe(sample.setting.pegs);
        self.reading
            .extend((ignored > 0).then(|| format!("; {} ignored", counted(ignored, "line"))));

        // Past the sample there are no rivals to say whether a last line is the missing move.
        let may_be_missed = !sample.is_whole && self.replay.verdict() == Verdict::Unfinished;
        match (has_ended?, stray) {
            _ if silence > SILENCE_LIMIT => Err(Unreadable::Silence),
            (true, Some((Likeness::Close, _))) if !may_be_missed => Ok(true),
            (_, Some((_, quote))) => Err(Unreadable::Stray(quote)),
            (has_ended, None) => Ok(has_ended),
        }
    }

    fn read_positions(
        &mut self,
        input: &mut Input,
        mut positions: Positions,
        setting: &Setting,
    ) -> Result<bool, Unreadable> {
        self.reading = positions.describe();
        let (mut last, mut silence) = (setting.start, 0);
        while self.replay.wants_more() {
            let line = input.line;
            let (text, ending) = split_line(input.peek(LINE_LIMIT + 2)?);
            silence += text.len() + ending.bytes;
            match text.len() + ending.bytes {
                0 => return Ok(true),
                _ if text.len() > LINE_LIMIT => return Err(Unreadable::LongLine(line)),
                _ if silence > SILENCE_LIMIT => return Err(Unreadable::Silence),
                _ => {}
            }
            let next = positions.on_line(text).unwrap_or(last);
            if let Some((seen, disks)) = positions::step(&std::mem::replace(&mut last, next), &next)
            {
                let parsed = ParsedMove { line, seen };
                match disks {
                    1 => self.replay.on_move(parsed),
                    _ if !positions.skips_moves => self.replay.on_jump(parsed, disks),
                    _ => {}
                }
                if positions.is_disordered() || disks > 1 && positions.skips_moves {
                    return Err(Unreadable::BadPosition(Quote::new(line, text)));
                }
                silence = 0;
            }
            let length = text.len() + ending.bytes;
            input.advance(length, ending.lines);
        }
        Ok(false)
    }
}
