//! One way to read the input, and the one path by which moves are read.

use bstr::ByteSlice;
use hanoi_mistakes::SeenMove;
use hanoi_notation::Field;
use regex::bytes::regex as bytes_regex;

use super::error::{LINE_LIMIT, Unreadable};
use super::input::{Ending, Input, split_line};
use super::likeness::{Likeness, Resemblance};
use super::pattern::{Item, Pattern};
use super::pegs::Pegs;
use super::sample::Sample;
use super::setting::Setting;
use super::text::words_of;
use super::words::{NEGATION, NO_VALUE, is_in};
use crate::replay::ParsedMove;

#[derive(Clone, Debug)]
pub struct Reading {
    pub patterns: Vec<Pattern>,
    pub placement: Placement,
    pub pegs: Pegs,
    /// The bytes before the first move, which are passed over.
    pub start: usize,
    /// The start and the goal of the whole tower.
    pub ends: [Option<u32>; 2],
    pub has_disk_zero: bool,
    /// Whether an unread line that resembles a move is a reason to refuse.
    pub refuses_lookalikes: bool,
}

/// Where in a line a move may stand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placement {
    WholeLine,
    /// One after another, with only punctuation between them.
    InARow,
    Anywhere,
}

pub enum Found<'a> {
    Move(ParsedMove),
    /// A line, or the rest of one, that holds no move.
    Other(u64, &'a [u8]),
}

impl Reading {
    pub fn new(
        patterns: Vec<Pattern>,
        placement: Placement,
        pegs: Pegs,
        setting: &Setting,
    ) -> Self {
        let [from, _, to] = setting.roles;
        Self {
            patterns,
            placement,
            pegs,
            start: 0,
            ends: [from, to],
            has_disk_zero: false,
            refuses_lookalikes: true,
        }
    }

    pub fn starting_at(&self, start: usize) -> Self {
        Self { start, ..self.clone() }
    }

    /// The moves of the sample. Its other lines go to `on_other`.
    pub fn moves_in(&self, sample: &Sample, mut on_other: impl FnMut(&[u8])) -> Vec<ParsedMove> {
        let mut moves = Vec::new();
        // An error here shows again when the whole input is read.
        let _ = self.scan(&mut Input::new(sample.text).on_line(sample.first_line), |found| {
            match found {
                Found::Move(parsed) => moves.push(parsed),
                Found::Other(_, line) => on_other(line),
            }
            true
        });
        moves
    }

    /// Returns the moves of the sample, and learns from them how to read the whole input.
    pub fn learn_from(&mut self, sample: &Sample) -> Vec<ParsedMove> {
        self.has_disk_zero = false;
        let mut others = Vec::new();
        let mut moves = self.moves_in(sample, |line| others.push(line.to_vec()));
        // Where disks count from 0, that disk makes a good part of the moves.
        let count = |disk| moves.iter().filter(|parsed| parsed.seen.disk == Some(disk)).count();
        self.has_disk_zero = 2 * count(0) + usize::from(count(0) > 1) > count(1);
        for disk in moves.iter_mut().filter_map(|parsed| parsed.seen.disk.as_mut()) {
            *disk = disk.saturating_add(self.has_disk_zero.into());
        }
        // Lines that come with nearly every move are boards or a trace, however they look.
        let resemblance = Resemblance::new(&self.patterns, &self.pegs);
        let lookalikes =
            Vec::from_iter(others.iter().filter(|line| resemblance.of(line) > Likeness::None));
        let lacks_a_value =
            lookalikes.iter().flat_map(|line| words_of(line)).any(|word| is_in(NO_VALUE, &word));
        self.refuses_lookalikes = lookalikes.len() + 1 < moves.len().max(3) || lacks_a_value;
        moves
    }

    /// Reports what is found until `on_found` returns false. Returns whether the input has ended.
    pub fn scan(
        &self,
        input: &mut Input,
        mut on_found: impl FnMut(Found) -> bool,
    ) -> Result<bool, Unreadable> {
        input.peek(self.start)?;
        input.skip(self.start);
        loop {
            let line = input.line;
            let text = input.peek(LINE_LIMIT + 2)?;
            let mut on_move = |seen: SeenMove| {
                let disk = seen.disk.map(|disk| disk.saturating_add(self.has_disk_zero.into()));
                on_found(Found::Move(ParsedMove { line, seen: SeenMove { disk, ..seen } }))
            };
            if text.is_empty() {
                return Ok(true);
            } else if let Some((seen, length, ending)) = self.whole_line(text) {
                if !on_move(seen) {
                    return Ok(false);
                }
                input.advance(length + ending.bytes, ending.lines);
                continue;
            }

            let (whole, ending) = split_line(text);
            let is_long = whole.len() > LINE_LIMIT;
            let mut rest = whole;
            // The last move in sight on a long line may be cut short, so it waits for the next lap.
            while let Some((seen, end)) =
                self.next_in(rest).filter(|_| !is_long || rest.len() > LINE_LIMIT / 2)
            {
                if !on_move(seen) {
                    return Ok(false);
                }
                rest = &rest[end..];
            }
            let read = whole.len() - rest.len();
            let is_remark = read > 0 && self.placement == Placement::Anywhere;
            if is_long && read == 0 {
                return Err(Unreadable::LongLine(line));
            } else if is_long {
                input.advance(read, 0);
            } else if is_remark || on_found(Found::Other(line, rest)) {
                let length = whole.len() + ending.bytes;
                input.advance(length, ending.lines);
            } else {
                return Ok(false);
            }
        }
    }

    #[inline]
    pub fn whole_line(&self, text: &[u8]) -> Option<(SeenMove, usize, Ending)> {
        let start = text.iter().take_while(|byte| b" \t".contains(byte)).count();
        self.patterns.iter().find_map(|pattern| {
            let (seen, length) = pattern.move_at(&text[start..], &self.pegs)?;
            let mut end = start + length;
            while let Some(b' ' | b'\t' | b'.' | b',' | b';') = text.get(end) {
                end += 1;
            }
            Some((seen, end, Ending::at(&text[end..])?))
        })
    }

    /// Whether a title or a summary could name this move: it goes from the start to the goal, and
    /// is not said to be that of the smallest disk.
    pub fn could_be_the_task(&self, seen: SeenMove) -> bool {
        self.ends == [Some(seen.from), Some(seen.to)] && seen.disk.is_none_or(|disk| disk > 1)
    }

    fn move_at(&self, text: &[u8]) -> Option<(SeenMove, usize)> {
        self.patterns.iter().find_map(|pattern| pattern.move_at(text, &self.pegs))
    }

    /// A move with other text after it, as when a program's last line lacks its line break.
    fn before_a_remark(&self, line: &[u8]) -> Option<(SeenMove, usize)> {
        let (whole, line) = (line.len(), line.trim_ascii_start());
        let (seen, length) = self.move_at(line)?;
        let remark = &line[length..];
        let is_text = bytes_regex!(r"^[\W--\d]*\pL{2}").is_match(remark)
            && !words_of(remark).any(|word| is_in(NEGATION, &word));
        let is_a_new_sentence = bytes_regex!(r"^(?:[\pL<]|[. ]*\p{Lu})").is_match(remark);
        (is_text && (is_a_new_sentence || !self.could_be_the_task(seen))).then_some((seen, whole))
    }

    /// The next move in the rest of a line, and where it ends.
    fn next_in(&self, rest: &[u8]) -> Option<(SeenMove, usize)> {
        match self.placement {
            Placement::WholeLine => self.before_a_remark(rest),
            Placement::InARow => {
                let is_text = |c: char| c.is_alphanumeric() || c == char::REPLACEMENT_CHARACTER;
                let (at, _, _) = rest.char_indices().find(|&(_, _, c)| is_text(c))?;
                self.move_at(&rest[at..]).map(|(seen, length)| (seen, at + length))
            }
            Placement::Anywhere => {
                self.patterns[0].find(rest, &self.pegs).map(|(seen, place)| (seen, place.end))
            }
        }
    }

    /// The parts of a move in their order, and the labels of the pegs.
    pub fn describe(&self, pegs: usize) -> String {
        let field = |item: &Item| match item {
            Item::Field(field) if *field != Field::Step => Some(field.to_string()),
            _ => None,
        };
        let fields = Vec::from_iter(self.patterns[0].0.iter().filter_map(field)).join(", ");
        let disks = if self.has_disk_zero { "; disks from 0" } else { "" };
        format!("{fields}; pegs {}{disks}", self.pegs.names(pegs).join(" "))
    }
}
