use super::words;

/// A kind of token that could be a peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Number,
    /// A single Latin letter. A is 0.
    Letter,
    /// One of [`words::PEGS`], such as "left" or "source".
    Word,
    /// A name that the user gave.
    Name,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Number, Self::Word, Self::Letter, Self::Name];
}

/// What a token would say as a peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Label {
    pub kind: Kind,
    pub value: u32,
}

impl Label {
    /// Only a number can be seen to be too great for a peg.
    pub fn is_within(self, pegs: usize) -> bool {
        self.kind != Kind::Number || self.value as usize <= pegs
    }
}

/// A word, a number or an arrow. Other punctuation only parts the tokens.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    /// The blanks and punctuation in front of it.
    pub before: &'a str,
    /// Where it starts in its line.
    pub at: usize,
    pub label: Option<Label>,
    /// What it adds to the shape of its line: its kind if it has one, and else its spelling.
    pub symbol: u64,
}

impl<'a> Token<'a> {
    pub fn new(text: &'a str, before: &'a str, at: usize, label: Option<Label>) -> Self {
        let spelling = || {
            let letters = text.chars().flat_map(char::to_lowercase);
            letters.fold(u64::MAX, |hash, c| (hash ^ u64::from(c)).wrapping_mul(0x0100_0000_01b3))
        };
        let symbol = label.map_or_else(spelling, |label| label.kind as u64);
        Self { text, before, at, label, symbol }
    }

    pub fn kind(&self) -> Option<Kind> {
        self.label.map(|label| label.kind)
    }

    /// Its value as a label, or 0.
    pub fn value(&self) -> u32 {
        self.label.map_or(0, |label| label.value)
    }

    /// Whether it could be one of so many pegs that have labels of this kind.
    pub fn could_be_peg(&self, kind: Kind, pegs: usize) -> bool {
        self.label.is_some_and(|label| label.kind == kind && label.is_within(pegs))
    }

    pub fn is_capital(&self) -> bool {
        self.text.starts_with(char::is_uppercase)
    }

    /// Whether it is mere wording: neither a label nor an arrow.
    pub fn is_word(&self) -> bool {
        self.label.is_none() && !self.is_in(words::ARROWS)
    }

    /// Whether it stands for a value that is missing: `NaN`, `-1`, a stray byte, or a
    /// spreadsheet's `#REF!`.
    pub fn is_no_value(&self) -> bool {
        self.label.is_none() && self.text.starts_with(['-', char::REPLACEMENT_CHARACTER])
            || self.is_in(words::NO_VALUE)
            || self.before.ends_with('#') && self.is_in(words::CELL_ERRORS)
    }

    /// Whether it is one of these words, in any case. They are split by blanks.
    pub fn is_in(&self, words: &str) -> bool {
        let text = self.text.to_lowercase();
        words.split(' ').any(|word| word == text)
    }
}

/// What lines of one wording have in common.
pub fn shape(tokens: &[Token]) -> Vec<u64> {
    tokens.iter().map(|token| token.symbol).collect()
}

/// The stretch of a line that some of its tokens cover.
pub fn span<'a>(line: &'a str, tokens: &[Token]) -> &'a str {
    let ends = tokens.first().zip(tokens.last());
    let range = ends.map(|(first, last)| first.at..last.at + last.text.len());
    range.and_then(|range| line.get(range)).unwrap_or(line)
}
