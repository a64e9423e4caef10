//! Where one move ends and the next begins, on a line that holds many.

use foldhash::HashMap;

use crate::text::{Kind, Label, Token, shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// One move to a line.
    Never,
    /// At a mark of punctuation: `A->C, A->B`.
    At(char),
    /// Before a word: `Move 1 3 Move 1 2`.
    Before(u64),
    /// After so many labels, and after a count if the input starts with one: `7 1 3 1 2`.
    Every { labels: usize, count_first: bool },
}

const MARKS: &str = ")]};.,|/\t。；，、 ";

/// A word that starts each move is among the first so many of its line.
const WORDS_TRIED: usize = 40;

impl Cut {
    /// The cut that makes the most pieces which look alike and could be moves. `is_all` says that
    /// the last line is whole.
    pub fn choose(lines: &[Vec<Token>], pegs: usize, is_all: bool) -> Self {
        let Some(longest) = lines.iter().max_by_key(|line| line.len()) else { return Self::Never };
        let words = longest.iter().filter(|token| token.is_word()).take(WORDS_TRIED);
        let cuts = MARKS.chars().map(Self::At).chain(words.map(|word| Self::Before(word.symbol)));

        let all = lines.iter().map(|line| labels(line)).sum::<usize>();
        let mut best = (0, Self::Never);
        for cut in cuts.filter(|_| labels(longest) >= 4) {
            let alike: Vec<_> = lines.iter().flat_map(|line| cut.alike(line, pegs)).collect();
            let covered = alike.iter().map(|piece| labels(piece)).sum::<usize>();
            if alike.len() > best.0 && 2 * covered >= all {
                best = (alike.len(), cut);
            }
        }
        match best {
            (0, _) if 2 * labels(longest) > all => Self::by_number(longest, pegs, is_all),
            (_, cut) => cut,
        }
    }

    /// The pieces of a line. `is_first` says that nothing of the line has been cut before.
    pub fn pieces<'a, 'b>(self, line: &'a [Token<'b>], is_first: bool) -> Vec<&'a [Token<'b>]> {
        let (mut seen, mut begun) = (0, !is_first);
        let goes_on = |last: &Token, next: &Token| match self {
            Self::Never => true,
            Self::At(mark) => {
                !next.before.contains(mark) || !last.is_word() && last.label.is_none()
            }
            Self::Before(word) => next.symbol != word,
            Self::Every { labels, count_first } => {
                seen += usize::from(last.label.is_some());
                let due = if count_first && !begun { 1 } else { labels };
                let is_full = seen == due;
                if is_full {
                    (seen, begun) = (0, true);
                }
                !is_full
            }
        };
        line.chunk_by(goes_on).collect()
    }

    /// The pieces of a line that hold two pegs and have the shape of another such piece.
    fn alike<'a, 'b>(self, line: &'a [Token<'b>], pegs: usize) -> Vec<&'a [Token<'b>]> {
        let mut shapes: HashMap<Vec<u64>, Vec<_>> = HashMap::default();
        let pieces = self.pieces(line, true);
        for &piece in pieces.iter().filter(|piece| pieces.len() > 1 && holds_two_pegs(piece, pegs))
        {
            // The first move may follow a title.
            let from = piece.iter().position(|token| token.label.is_some()).unwrap_or(0);
            shapes.entry(shape(&piece[from..])).or_default().push(piece);
        }
        shapes.into_values().filter(|pieces| pieces.len() > 1).flatten().collect()
    }

    /// For labels with nothing between the moves: pairs or triples, if either fits.
    fn by_number(line: &[Token], pegs: usize, is_all: bool) -> Self {
        let values: Vec<_> = line.iter().filter_map(|token| token.label).collect();
        let fits = |&(size, count_first): &(usize, bool)| {
            let moves = &values[usize::from(count_first)..];
            let is_move = |labels: &&[Label]| {
                let (from, to) = (labels[size - 2], labels[size - 1]);
                from.kind == to.kind
                    && from != to
                    && from.is_within(pegs)
                    && to.is_within(pegs)
                    && (size == 2 || labels[0].kind == Kind::Number)
            };
            let (whole, length) = (moves.len() % size == 0, moves.len() / size);
            let counted = if is_all {
                values[0].value as usize == length
            } else {
                values[0].value as usize > length
            };
            (whole || !is_all)
                && counted == count_first
                && moves.chunks_exact(size).all(|m| is_move(&m))
        };
        // Triples seldom pass for pairs, since a disk and a peg soon have the same number.
        let ways = [(2, true), (2, false), (3, true), (3, false)];
        let first_label = line.iter().position(|token| token.label.is_some()).unwrap_or(0);
        let is_flat =
            values.len() >= 6 && line[first_label..].iter().filter(|t| t.is_word()).count() < 2;
        let way = ways.into_iter().find(|way| is_flat && fits(way));
        way.map_or(Self::Never, |(labels, count_first)| Self::Every { labels, count_first })
    }
}

fn labels(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.label.is_some()).count()
}

fn holds_two_pegs(piece: &[Token], pegs: usize) -> bool {
    let has_two = |kind| piece.iter().filter(|token| token.could_be_peg(kind, pegs)).count() >= 2;
    Kind::ALL.into_iter().any(has_two)
}
