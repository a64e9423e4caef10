use memchr::memchr2;

use super::{Input, Line, Source};
use crate::{Unreadable, limits};

/// The lines of an input. They may end in LF, CR LF or CR.
pub struct Lines<'a, 'b> {
    input: &'a mut Input<'b>,
    /// Whether the last line ended in a CR, whose LF may be yet to arrive.
    after_return: bool,
}

impl<'a, 'b> Lines<'a, 'b> {
    pub fn new(input: &'a mut Input<'b>) -> Self {
        Self { input, after_return: false }
    }
}

impl Source for Lines<'_, '_> {
    const HOLDS_ONLY_MOVES: bool = false;

    fn sample(&mut self) -> Vec<(u64, String)> {
        let mut head = Input::new(self.input.rest());
        let mut lines = Lines::new(&mut head);
        let (mut sample, mut size) = (Vec::new(), 0);
        while let Ok(Some(line)) = lines.next_line() {
            let text = String::from_utf8_lossy(line.bytes).into_owned();
            size += text.len();
            sample.extend((!text.trim().is_empty()).then_some((line.number, text)));
            if size >= limits::SAMPLE || !line.is_whole {
                break;
            }
        }
        sample
    }

    #[inline]
    fn next_line(&mut self) -> Result<Option<Line<'_>>, Unreadable> {
        loop {
            let (rest, number) = (self.input.rest(), self.input.line);
            let near = &rest[..rest.len().min(limits::LINE)];
            let (length, used, is_whole) = match memchr2(b'\n', b'\r', near) {
                Some(0) if self.after_return && rest[0] == b'\n' => {
                    self.after_return = false;
                    self.input.take(1);
                    continue;
                }
                Some(end) if rest[end..].starts_with(b"\r\n") => (end, end + 2, true),
                Some(end) => (end, end + 1, true),
                None if near.len() == limits::LINE => (limits::LINE, limits::LINE, false),
                None if !self.input.has_ended => {
                    self.input.more()?;
                    continue;
                }
                None if rest.is_empty() => return Ok(None),
                None => (rest.len(), rest.len(), true),
            };
            self.after_return = rest[used - 1] == b'\r';
            self.input.line += u64::from(is_whole);
            let (bytes, ending) = self.input.take(used).split_at(length);
            return Ok(Some(Line { number, bytes, ending, is_whole }));
        }
    }

    fn ahead(&self) -> (&[u8], u64) {
        (if self.after_return { &[] } else { self.input.rest() }, self.input.line)
    }

    fn skip(&mut self, bytes: usize, lines: u64) {
        self.input.take(bytes);
        self.input.line += lines;
    }

    fn give_back(&mut self, bytes: usize) {
        self.input.start -= bytes;
    }
}
