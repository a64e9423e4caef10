use hanoi_core::{Move, Tower};

use super::Spelling;
use super::counter::Counter;

/// The most text kept for tiles. Past this, the tiles are formatted again.
pub const KEPT_BYTES: usize = 256 << 10;

/// The text of a tile, with a gap in each line for its step number, if it shows one.
pub struct TileText {
    tower: Tower,
    gap_width: usize,
    text: Vec<u8>,
    gaps: Vec<usize>,
}

impl TileText {
    fn spell(tower: Tower, moves: &[Move], gap_width: usize, spelling: &Spelling) -> Self {
        let (mut text, mut gaps) = (Vec::new(), Vec::new());
        for line in moves.iter().map(|&next| spelling.line(next)) {
            line.start.append_to(&mut text);
            for rest in &line.after_each_step {
                gaps.push(text.len());
                text.resize(text.len() + gap_width, b'0');
                rest.append_to(&mut text);
            }
        }
        text.shrink_to_fit();
        Self { tower, gap_width, text, gaps }
    }

    /// Copies the tile's text, and numbers its lines.
    pub fn append_to(&self, text: &mut Vec<u8>, step: &mut Counter) {
        let start = text.len();
        text.extend_from_slice(&self.text);
        let copy = &mut text[start..];
        for &gap in &self.gaps {
            step.advance();
            step.stamp(copy, gap..gap + self.gap_width);
        }
    }
}

/// The tiles that have been spelled lately.
#[derive(Default)]
pub struct TileTexts(Vec<TileText>);

impl TileTexts {
    /// The text of a tile, which is formatted now if it is not here yet.
    pub fn get(
        &mut self,
        tower: Tower,
        moves: &[Move],
        gap: usize,
        spelling: &Spelling,
    ) -> &TileText {
        let known = self.0.iter().rposition(|tile| (tile.tower, tile.gap_width) == (tower, gap));
        let place = known.unwrap_or_else(|| {
            self.0.push(TileText::spell(tower, moves, gap, spelling));
            if self.0.iter().map(|tile| tile.text.len()).sum::<usize>() > KEPT_BYTES {
                self.0.drain(..self.0.len() - 1);
            }
            self.0.len() - 1
        });
        &self.0[place]
    }
}
