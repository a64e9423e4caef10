//! A stream of text, of which only a small part is in memory.

use std::io::{self, Read};

use anstream::adapter::StripBytes;
use encoding_rs_io::DecodeReaderBytesBuilder;

const CHUNK: usize = 64 << 10;

/// Ends an item of a list as a line break would, but on the same line.
pub const ITEM_END: u8 = 0x1e;

/// The output of a program, or a file that holds it.
///
/// It is read in chunks of a fixed size, so the verdict does not depend on how fast it arrives.
pub struct Input<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    start: usize,
    has_ended: bool,
    /// Takes out colour codes, once the first has been seen.
    colours: Option<StripBytes>,
    /// The number of the line on which the unread text begins.
    pub(super) line: u64,
}

impl<'a> Input<'a> {
    /// A byte-order mark chooses UTF-16. All else passes as it is, so digits and Latin letters
    /// survive in any code page.
    pub fn new(bytes: impl Read + 'a) -> Self {
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        let source = Box::new(text);
        Self { source, buffer: Vec::new(), start: 0, has_ended: false, colours: None, line: 1 }
    }

    /// Says on which line the text begins.
    pub(super) fn on_line(self, line: u64) -> Self {
        Self { line, ..self }
    }

    /// The unread text: at least `bytes` of it, unless the input ends sooner.
    #[inline(always)] // It runs for every line of the input.
    pub(super) fn peek(&mut self, bytes: usize) -> io::Result<&[u8]> {
        while self.buffer.len() - self.start < bytes && !self.has_ended {
            self.fetch()?;
        }
        Ok(&self.buffer[self.start..])
    }

    /// Passes over some bytes, and the given number of line breaks among them.
    #[inline]
    pub(super) fn advance(&mut self, bytes: usize, lines: u64) {
        self.start += bytes;
        self.line += lines;
    }

    /// Passes over some bytes, and counts the line breaks among them.
    pub(super) fn skip(&mut self, bytes: usize) {
        let rest = &self.buffer[self.start..];
        let ends_line = |&i: &usize| rest[i] == b'\n' || rest.get(i + 1) != Some(&b'\n');
        let lines = memchr::memchr2_iter(b'\n', b'\r', &rest[..bytes]).filter(ends_line).count();
        self.advance(bytes, lines as u64);
    }

    fn fetch(&mut self) -> io::Result<()> {
        self.buffer.drain(..std::mem::take(&mut self.start));
        let had = self.buffer.len();
        self.has_ended =
            (&mut self.source).take(CHUNK as u64).read_to_end(&mut self.buffer)? < CHUNK;
        if self.colours.is_some() || memchr::memmem::find(&self.buffer[had..], b"\x1b[").is_some() {
            let coloured = self.buffer.split_off(had);
            self.buffer
                .extend(self.colours.get_or_insert_default().strip_next(&coloured).flatten());
        }
        Ok(())
    }
}

/// What ends a line: its length, and the number of line breaks in it.
#[derive(Clone, Copy)]
pub struct Ending {
    pub bytes: usize,
    pub lines: u64,
}

impl Ending {
    /// The ending with which a text begins. The end of the text is one too.
    #[inline]
    pub fn at(text: &[u8]) -> Option<Self> {
        match text {
            [b'\r' | ITEM_END, b'\n', ..] => Some(Self { bytes: 2, lines: 1 }),
            [b'\n' | b'\r', ..] => Some(Self { bytes: 1, lines: 1 }),
            [ITEM_END, ..] => Some(Self { bytes: 1, lines: 0 }),
            [] => Some(Self { bytes: 0, lines: 0 }),
            _ => None,
        }
    }
}

/// The first line of a text, and what ends it.
pub fn split_line(text: &[u8]) -> (&[u8], Ending) {
    let end = memchr::memchr3(b'\n', b'\r', ITEM_END, text).unwrap_or(text.len());
    (&text[..end], Ending::at(&text[end..]).expect("the search stops at an ending"))
}
