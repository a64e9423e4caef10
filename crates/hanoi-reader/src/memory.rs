//! A solution is the same few towers over and over, and so is its text.
//!
//! The first lines of an input are kept, with the move that each was found to be. When one of them
//! comes again, the lines after it usually do too. One comparison of bytes then reads a whole run.

use foldhash::HashMap;

use crate::Claim;

/// The most text that is kept.
const CAPACITY: usize = 256 << 10;

#[derive(Default)]
pub struct Memory {
    text: Vec<u8>,
    /// Where each line of the text ends, and its move unless it is blank.
    lines: Vec<(usize, Option<Claim>)>,
    /// Where each different line first stands: its place among the lines, and in the text.
    firsts: HashMap<Vec<u8>, (usize, usize)>,
}

impl Memory {
    /// Keeps a line, with its line end, if there is room.
    pub fn keep(&mut self, line: &[u8], ending: &[u8], claim: Option<Claim>) {
        if self.text.len() < CAPACITY && ending.ends_with(b"\n") {
            let line = [line, ending].concat();
            let place = (self.lines.len(), self.text.len());
            self.text.extend(&line);
            self.lines.push((self.text.len(), claim));
            self.firsts.entry(line).or_insert(place);
        }
    }

    /// The lines that a text begins with, as far as they are a run that was kept, and their length
    /// in bytes. Until the memory is full there are none, so that the runs it keeps are whole.
    pub fn recall(
        &self,
        text: &[u8],
    ) -> Option<(impl ExactSizeIterator<Item = Option<Claim>> + use<'_>, usize)> {
        let near = text.get(..text.len().min(1024)).filter(|_| self.text.len() >= CAPACITY)?;
        let &(first, start) = self.firsts.get(&near[..=memchr::memchr(b'\n', near)?])?;
        let same = start + common_start(text, &self.text[start..]);
        let lines = &self.lines[first..];
        let run = &lines[..lines.iter().take_while(|&&(end, _)| end <= same).count()];
        Some((run.iter().map(|&(_, claim)| claim), run.last()?.0 - start))
    }
}

/// How many bytes two texts begin with alike.
fn common_start(a: &[u8], b: &[u8]) -> usize {
    let blocks = a.as_chunks::<32>().0.iter().zip(b.as_chunks::<32>().0);
    let alike = 32 * blocks.take_while(|(a, b)| a == b).count();
    alike + a[alike..].iter().zip(&b[alike..]).take_while(|(a, b)| a == b).count()
}
