//! The first part of the input, from which the form of the rest is learnt.

use bstr::ByteSlice;

use super::error::Quote;
use super::input::{ITEM_END, split_line};
use super::setting::Setting;
use super::token::{self, Line};

pub struct Sample<'a> {
    pub text: &'a [u8],
    pub first_line: u64,
    /// Whether this is all of the input.
    pub is_whole: bool,
    pub setting: &'a Setting,
}

impl Sample<'_> {
    pub fn quote(&self, line: &Line) -> Quote {
        let (before, after) = self.text.split_at(line.span().start);
        let start = before.rfind_byteset([b'\n', b'\r', ITEM_END]).map_or(0, |end| end + 1);
        Quote::new(line.number, &self.text[start..before.len() + split_line(after).0.len()])
    }

    pub fn lines(&self) -> Vec<Line> {
        token::lines(self.text, self.first_line, self.setting)
    }
}
