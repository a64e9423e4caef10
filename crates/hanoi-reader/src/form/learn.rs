//! From the pieces of a sample to the sentences that are moves.

use foldhash::{HashMap, HashSet};

use super::bare::Refusal;
use super::columns::{Columns, Guess, points};
use super::sentence::{Said, Sentence};
use super::table::Table;
use crate::error::quote;
use crate::text::{Kind, Token, shape, span, words};
use crate::{Setting, Unreadable};

/// How many lines above the first row a header may stand.
const HEADER_REACH: usize = 3;

/// By how much each doubt about a shape divides the number of its rows.
const DOUBT: f64 = 3.0;

/// Points weigh so little beside rows that they only break ties.
const POINTS_PER_ROW: f64 = 100.0;

/// A line of the sample, or one move's piece of it.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub number: u64,
    pub line: &'a str,
    pub tokens: &'a [Token<'a>],
}

impl Piece<'_> {
    fn blame(self, error: fn(u64, String) -> Unreadable) -> Unreadable {
        error(self.number, quote(span(self.line, self.tokens)))
    }
}

/// What a sample teaches.
#[derive(Default)]
pub struct Lesson {
    /// The wordings of a move, the commonest first.
    pub sentences: Vec<Sentence>,
    /// Whether more than small numbers speaks for the first.
    pub is_backed: bool,
    /// The shapes that come again and again.
    pub recurring: HashSet<Vec<u64>>,
}

impl Lesson {
    /// The move, if the tokens have the shape of a sentence.
    pub fn read(&self, tokens: &[Token]) -> Option<Said> {
        self.sentences.iter().find_map(|sentence| sentence.read(tokens))
    }
}

/// The pieces of one shape, if they could be moves.
struct Candidate<'a> {
    first: Piece<'a>,
    table: Table<'a>,
    guess: Result<Guess, Unreadable>,
}

pub fn learn(pieces: &[Piece], setting: &Setting) -> Result<Lesson, Unreadable> {
    let mut shapes: HashMap<Vec<u64>, Vec<usize>> = HashMap::default();
    for (index, piece) in pieces.iter().enumerate() {
        shapes.entry(shape(piece.tokens)).or_default().push(index);
    }
    let recurring =
        shapes.iter().filter(|(_, rows)| rows.len() > 1).map(|(shape, _)| shape.clone()).collect();
    let mut groups = Vec::from_iter(shapes.into_values());
    groups.sort();
    let mut candidates =
        Vec::from_iter(groups.iter().filter_map(|rows| Candidate::new(pieces, rows, setting)));

    let main = (0..candidates.len())
        .max_by(|&a, &b| candidates[a].rank().total_cmp(&candidates[b].rank()));
    let Some(main) = main.map(|index| candidates.remove(index)) else {
        return Ok(Lesson::default());
    };
    let guess = main.guess.clone()?;
    if main.is_call(guess.columns) {
        return Err(main.first.blame(Unreadable::UnclearColumns));
    }
    let mut sentences =
        vec![Sentence::new(main.table.rows[main.table.rows.len() / 2], guess.columns)];

    for other in &candidates {
        let Ok(Guess { columns, is_backed, .. }) = other.guess else { continue };
        let sentence = Sentence::new(other.table.head(), columns);
        if sentence.kind != sentences[0].kind || !other.varies(columns) || other.is_call(columns) {
            continue;
        }
        let is_alike = is_backed || sentence.is_worded && !guess.is_backed;
        // One of the two may tell each move again, or announce whole towers.
        let is_echo = other.pegs(columns) == main.pegs(guess.columns);
        let is_of_towers =
            other.counts_disks() || other.names_tower(columns) != main.names_tower(guess.columns);
        if main.counts_disks() || is_alike && (is_echo || is_of_towers) {
            return Err(other.first.blame(Unreadable::Unclear));
        }
        sentences.extend(is_alike.then_some(sentence));
    }
    Ok(Lesson { sentences, is_backed: guess.is_backed, recurring })
}

impl<'a> Candidate<'a> {
    fn new(pieces: &[Piece<'a>], rows: &[usize], setting: &'a Setting) -> Option<Self> {
        let first = pieces[rows[0]];
        // `Move disk -1 from A to C` is no wording of its own, but a broken move.
        if first.tokens.array_windows().any(|[a, b]| a.is_in(words::DISK) && b.is_no_value()) {
            return None;
        }
        let table = Table { rows: rows.iter().map(|&row| pieces[row].tokens).collect(), setting };
        let sure = |columns| Guess { columns, score: points::SURE, is_backed: true };

        let above = pieces[..rows[0]].iter().rev().take(HEADER_REACH);
        let mut headers =
            above.filter(|piece| piece.tokens.iter().all(|t| t.kind() != Some(Kind::Number)));
        let guess = match headers.find_map(|header| table.by_header(header.line, first.line)) {
            Some(columns) => Ok(sure(columns)),
            None if table.is_bare() => match table.by_custom() {
                Ok(columns) => Ok(Guess { is_backed: false, ..sure(columns) }),
                Err(Refusal::Snapshots) => Err(Unreadable::Snapshots),
                Err(Refusal::Unclear) => Err(first.blame(Unreadable::UnclearColumns)),
            },
            None => Ok(table.guess(&Kind::ALL)?),
        };
        Some(Self { first, table, guess })
    }

    /// How likely these are to be the moves: mostly, how many they are.
    fn rank(&self) -> f64 {
        let rows = self.table.rows.len() as f64;
        let Ok(Guess { columns, score, is_backed }) = self.guess else { return rows / 2.0 };
        let head = self.table.head();
        let is_title = !self.varies(columns)
            && columns.disk.is_none()
            && head.iter().any(|t| t.is_in(words::TITLE));
        let is_weak = !is_backed && head.iter().any(Token::is_word);
        let doubts = [self.is_call(columns), is_title, is_weak, score < points::WEAK]
            .into_iter()
            .filter(|&doubt| doubt);
        let tie_break = score + columns.disk.map_or(0.0, |_| points::DISK);
        rows / DOUBT.powi(doubts.count() as i32) + tie_break / POINTS_PER_ROW
    }

    /// The pegs of the rows, sorted, since a call is announced long before its move.
    fn pegs(&self, columns: Columns) -> Vec<(u32, u32)> {
        let mut pegs =
            Vec::from_iter(self.table.values(columns.from).zip(self.table.values(columns.to)));
        pegs.sort_unstable();
        pegs
    }

    fn varies(&self, columns: Columns) -> bool {
        !self.table.is_constant(columns.from) || !self.table.is_constant(columns.to)
    }

    /// Whether a third peg varies with the two, as in a trace of the calls: `hanoi(2, A, B, C)`.
    fn is_call(&self, columns: Columns) -> bool {
        let kind = self.table.head()[columns.from].kind().filter(|&kind| kind != Kind::Number);
        let mut others = kind.into_iter().flat_map(|kind| self.table.columns(kind));
        let says_so = self.table.head().iter().any(|token| token.is_in(words::CALL));
        others.any(|i| {
            let is_third =
                [columns.from, columns.to].iter().all(|&peg| self.table.fit([i, peg]) > 0.0);
            is_third
                && !self.table.is_constant(i)
                && (says_so || !self.table.is_cued(i, words::VIA))
        })
    }

    /// Whether it speaks of a tower, and does not mean a peg by that.
    fn names_tower(&self, Columns { from, to, .. }: Columns) -> bool {
        let mut tokens = (1..).zip(self.table.head());
        tokens.any(|(next, token)| token.is_in(words::TOWER) && next != from && next != to)
    }

    /// Whether it speaks of several disks at once: `Moving 2 disks from A to B`.
    fn counts_disks(&self) -> bool {
        self.table
            .head()
            .array_windows()
            .any(|[a, b]| a.kind() == Some(Kind::Number) && b.is_in(words::DISKS))
    }
}
