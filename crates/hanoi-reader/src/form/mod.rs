//! A sample into a form, and a line into moves by that form.

mod bare;
mod columns;
mod cut;
mod doubt;
mod learn;
mod numbering;
mod own_names;
mod pattern;
mod sample;
mod sentence;
mod table;

use std::borrow::Cow;
use std::ops::Range;

use cut::Cut;
use doubt::Case;
pub use doubt::{Doubt, Fate};
use hanoi_notation::Field;
use learn::Lesson;
use numbering::Numbering;
pub use pattern::{Pattern, PatternError};
use sentence::Said;

use crate::text::snapshot::{self, Contents};
use crate::text::{Token, Tokenizer};
use crate::{Claim, Setting, Unreadable};

/// How an input writes its moves.
pub struct Form {
    setting: Setting,
    tokenizer: Tokenizer,
    contents: Option<Contents>,
    cut: Cut,
    lesson: Lesson,
    numbering: Numbering,
}

/// What a piece of a line turns out to be.
#[derive(Clone, Copy, Debug)]
pub enum Item {
    Move(Said),
    Doubt(Doubt),
}

impl Form {
    /// The items of a line, and where each stands. `is_first` says that the text starts its line.
    pub fn read(
        &self,
        number: u64,
        line: &str,
        is_first: bool,
    ) -> Result<Vec<(Item, Range<usize>)>, Unreadable> {
        let line = clean(line, self.contents.as_ref());
        if let Some(pattern) = &self.setting.pattern {
            return self.read_by_pattern(pattern, number, &line);
        }
        let tokens = self.tokenizer.split(number, &line)?;
        let pieces = self.cut.pieces(&tokens, is_first);
        let ends = pieces.iter().skip(1).map(|next| next[0].at).chain([line.len()]);
        let item =
            |(piece, end): (&&[Token], usize)| (self.item(piece, &line[..end]), piece[0].at..end);
        Ok(pieces.iter().zip(ends).map(item).collect())
    }

    pub fn claim(&self, said: Said, line: u64) -> Option<Claim> {
        self.numbering.claim(said, line)
    }

    /// The form in words: `disk, from, to; pegs A B C`.
    pub fn describe(&self) -> String {
        let mut fields = match (&self.setting.pattern, self.lesson.sentences.first()) {
            (Some(pattern), _) => pattern.fields().to_vec(),
            (None, Some(main)) => {
                let places = [
                    (main.columns.disk, Field::Disk),
                    (Some(main.columns.from), Field::From),
                    (Some(main.columns.to), Field::To),
                ];
                let mut places =
                    Vec::from_iter(places.into_iter().filter(|(place, _)| place.is_some()));
                places.sort_by_key(|(place, _)| *place);
                places.into_iter().map(|(_, field)| field).collect()
            }
            (None, None) => Vec::new(),
        };
        fields.dedup();
        let word = |field| match field {
            Field::Step => "step",
            Field::Disk if self.numbering.disks_start_at_zero() => "disk from 0",
            Field::Disk => "disk",
            Field::From => "from",
            Field::To => "to",
        };
        let mut text = format!(
            "{}; pegs {}",
            Vec::from_iter(fields.into_iter().map(word)).join(", "),
            self.numbering.names
        );
        if self.lesson.sentences.len() > 1 {
            text += &format!("; {} wordings", self.lesson.sentences.len());
        }
        if self.cut != Cut::Never {
            text += "; many moves to a line";
        }
        text
    }

    /// `text` is the line up to the end of the piece.
    fn item(&self, tokens: &[Token], text: &str) -> Item {
        if let Some(doubt) = self.as_printed_peg(tokens) {
            return Item::Doubt(doubt);
        }
        for sentence in &self.lesson.sentences {
            // A date has the shape of three numbers, but neither their look nor their range.
            let is_real = |said: Said| {
                let is_disk = |disk| disk as usize <= self.setting.disks;
                self.numbering.real_pegs(said).is_some() && said.disk.is_none_or(is_disk)
            };
            if let Some(said) = sentence.read(tokens)
                && (sentence.is_worded || sentence.has_link(tokens) || is_real(said))
            {
                return Item::Move(said);
            }
        }
        self.case(tokens, text).map_or(Item::Doubt(Doubt::REMARK), |case| Item::Doubt(case.weigh()))
    }

    fn case<'a>(&'a self, tokens: &'a [Token], text: &str) -> Option<Case<'a>> {
        let text = text.trim();
        let is_heading = text.starts_with("##") || text.starts_with("**") && text.ends_with("**");
        let announces =
            is_heading || text.ends_with([':', '?', '：', '？']) && !text.ends_with(" ?");
        Some(Case { form: self, main: self.lesson.sentences.first()?, tokens, announces })
    }

    fn read_by_pattern(
        &self,
        pattern: &Pattern,
        number: u64,
        line: &str,
    ) -> Result<Vec<(Item, Range<usize>)>, Unreadable> {
        let found = pattern.find_in(line, &self.tokenizer);
        if let (Some((_, first)), Some((_, last))) = (found.first(), found.last()) {
            // A pattern with no words fits parts of all sorts of rows.
            let is_spare_number = |text: &str| {
                text.contains(|c: char| c.is_ascii_digit()) && !text.contains(char::is_alphabetic)
            };
            let (head, tail) = (&line[..first.start], &line[last.end..]);
            if pattern.is_worded()
                || found.len() > 1
                || !is_spare_number(head) && !is_spare_number(tail)
            {
                return Ok(found
                    .into_iter()
                    .map(|(said, place)| (Item::Move(said), place))
                    .collect());
            }
            return Ok(vec![(Item::Doubt(Doubt::BROKEN), 0..line.len())]);
        }
        let tokens = self.tokenizer.split(number, line)?;
        let doubt = self.case(&tokens, line).map_or(Doubt::REMARK, |case| case.as_no_move());
        Ok(Vec::from_iter((!tokens.is_empty()).then_some((Item::Doubt(doubt), 0..line.len()))))
    }
}

/// A line without what is there only for the eye.
fn clean<'a>(line: &'a str, contents: Option<&Contents>) -> Cow<'a, str> {
    let line = snapshot::without_colour(line);
    match contents {
        Some(contents) => contents.remove(&line).into(),
        None => line,
    }
}
