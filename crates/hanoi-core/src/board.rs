use crate::{Error, Move, Peg, Position, Rules, Tower};

/// A position in play: it accepts legal moves and refuses all others.
///
/// Every solver and every list of moves is checked on a board. It knows the rules, but not the
/// solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    /// For each peg, one bit for each disk on it. The lowest bit set is the top disk.
    stacks: [u64; Peg::LIMIT],
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[allow(missing_docs, reason = "the messages are the documentation")]
pub enum Illegal {
    #[error("there is no peg {0}")]
    NoSuchPeg(Peg),

    #[error("the disk must go to another peg")]
    SamePeg,

    #[error("no disk may move from peg {from} to peg {to}")]
    Forbidden { from: Peg, to: Peg },

    #[error("peg {0} is empty")]
    EmptyPeg(Peg),

    #[error("the top disk of peg {peg} is disk {top}, not disk {named}")]
    NotOnTop { peg: Peg, top: u8, named: u8 },

    #[error("disk {upper} may not lie on the smaller disk {lower}")]
    LargerOnSmaller { upper: u8, lower: u8 },
}

impl Board {
    /// Sets up a position of at most 64 disks.
    ///
    /// # Errors
    ///
    /// If there are more disks, or the position and the rules have different numbers of pegs.
    pub fn new(position: &Position, rules: Rules) -> Result<Self, Error> {
        Error::check_disks(position.disks(), Tower::LIMIT)?;
        position.fits(rules.pegs(), position.disks())?;
        let mut stacks = [0; Peg::LIMIT];
        for (bit, peg) in position.peg_of().iter().enumerate() {
            stacks[peg.index()] |= 1 << bit;
        }
        Ok(Self { rules, stacks })
    }

    /// The top disk of a peg.
    #[inline]
    pub fn top(&self, peg: Peg) -> Option<u8> {
        let stack = self.stacks[peg.index()];
        (stack != 0).then(|| stack.trailing_zeros() as u8 + 1)
    }

    /// The move of the top disk from one peg to another, if that is legal.
    ///
    /// # Errors
    ///
    /// The rule that the move would break.
    pub fn legal_move(&self, from: Peg, to: Peg) -> Result<Move, Illegal> {
        let next = Move::new(self.top(from).unwrap_or(0), from, to);
        if self.allows(next) { Ok(next) } else { Err(self.objection(next)) }
    }

    /// Every legal move.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        self.rules.pairs().filter_map(|(from, to)| self.legal_move(from, to).ok())
    }

    /// The board after each legal move.
    pub fn neighbours(&self) -> impl Iterator<Item = Self> {
        self.legal_moves().filter_map(|next| {
            let mut board = self.clone();
            board.play(next).ok().map(|()| board)
        })
    }

    /// Makes a move. An illegal move leaves the board as it was.
    ///
    /// # Errors
    ///
    /// The rule that the move breaks.
    #[inline]
    pub fn play(&mut self, next: Move) -> Result<(), Illegal> {
        if !self.allows(next) {
            return Err(self.objection(next));
        }
        let disk = 1 << (next.disk() - 1);
        self.stacks[next.from().index()] ^= disk;
        self.stacks[next.to().index()] ^= disk;
        Ok(())
    }

    /// Where the disks stand now.
    pub fn position(&self) -> Position {
        let peg_of = |bit| Peg::all().find(|peg| self.stacks[peg.index()] >> bit & 1 == 1);
        Position::new(self.rules.pegs(), (0..Tower::LIMIT).map_while(peg_of).collect())
            .expect("legal moves keep every disk on one of the pegs")
    }

    /// The rules of the game: the disk is on top of its peg, lands on no smaller one, and goes
    /// between two pegs that permit it.
    #[inline]
    fn allows(&self, next: Move) -> bool {
        let (disk, from, to) = (next.disk(), next.from(), next.to());
        self.top(from) == Some(disk)
            && self.top(to).is_none_or(|top| top > disk)
            && self.rules.allows(from, to)
    }

    /// Why a move is not allowed.
    #[cold]
    fn objection(&self, next: Move) -> Illegal {
        let (named, from, to) = (next.disk(), next.from(), next.to());
        match (self.top(from), self.top(to)) {
            _ if from.max(to).number() > self.rules.pegs() => Illegal::NoSuchPeg(from.max(to)),
            _ if from == to => Illegal::SamePeg,
            (None, _) => Illegal::EmptyPeg(from),
            (Some(top), _) if top != named => Illegal::NotOnTop { peg: from, top, named },
            (_, Some(lower)) if lower < named => Illegal::LargerOnSmaller { upper: named, lower },
            _ => Illegal::Forbidden { from, to },
        }
    }
}
