//! The textbook's recursion, with a dial for each thing that students get wrong.

use std::ops::ControlFlow::{self, Continue};

use hanoi_core::{Move, Peg, Route};

use crate::Diagnosis;

const FROM: usize = 0;
const TO: usize = 1;
const SPARE: usize = 2;

/// A recursion that may have a bug.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recursion {
    /// For each call, which of its caller's pegs it gets as its own start, goal and spare.
    calls: [[usize; 3]; 2],
    /// How many of the calls come before the move.
    moves_after: usize,
    /// The smallest `n` for which a move is made.
    smallest: u8,
    /// The smallest `n` whose move names the spare in place of the goal.
    names_spare_from: u8,
    /// The peg that every call takes for its spare, if one does.
    fixed_spare: Option<Peg>,
}

impl Recursion {
    const RIGHT: Self = Self {
        calls: [[FROM, SPARE, TO], [SPARE, TO, FROM]],
        moves_after: 1,
        smallest: 1,
        names_spare_from: u8::MAX,
        fixed_spare: None,
    };

    /// Every broken recursion that is known, with its bug. One bug may have several forms.
    pub fn broken() -> impl Iterator<Item = (Diagnosis, Self)> {
        let right = Self::RIGHT;
        let backwards = [right.calls[1], right.calls[0]];
        let orders = || Route::all().map(|r| [r.from(), r.to(), r.spare()].map(Peg::index));
        let calls = orders().flat_map(move |first| orders().map(move |second| [first, second]));
        let swapped = calls.filter(move |&calls| calls != right.calls && calls != backwards);
        swapped.map(move |calls| (Diagnosis::SwappedArguments, Self { calls, ..right })).chain([
            (Diagnosis::LastToFirst, Self { calls: backwards, ..right }),
            (Diagnosis::PrintsBeforeBothCalls, Self { moves_after: 0, ..right }),
            (Diagnosis::PrintsAfterBothCalls, Self { moves_after: 2, ..right }),
            (Diagnosis::NoBaseCaseMove, Self { smallest: 2, ..right }),
            (Diagnosis::MoveAtZero, Self { smallest: 0, ..right }),
            (Diagnosis::MoveNamesTheSpare, Self { names_spare_from: 2, ..right }),
            (Diagnosis::MoveNamesTheSpare, Self { names_spare_from: 1, ..right }),
            (Diagnosis::FixedSpare, Self { fixed_spare: Some(Peg::B), ..right }),
        ])
    }

    /// The number of moves that it makes.
    pub fn length(&self, disks: u8) -> u128 {
        (1 << (disks + 1).saturating_sub(self.smallest)) - 1
    }

    /// Makes its moves, until `visit` breaks.
    pub fn run<B>(
        &self,
        disks: u8,
        route: Route,
        visit: &mut impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.call(Some(disks), [route.from(), route.to(), route.spare()], visit)
    }

    fn call<B>(
        &self,
        n: Option<u8>,
        mut pegs: [Peg; 3],
        visit: &mut impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let Some(n) = n.filter(|&n| n >= self.smallest) else { return Continue(()) };
        pegs[SPARE] = self.fixed_spare.unwrap_or(pegs[SPARE]);
        let to = if n >= self.names_spare_from { pegs[SPARE] } else { pegs[TO] };
        let (before, after) = self.calls.split_at(self.moves_after);
        for order in before {
            self.call(n.checked_sub(1), order.map(|peg| pegs[peg]), visit)?;
        }
        visit(Move::new(n.max(1), pegs[FROM], to))?;
        for order in after {
            self.call(n.checked_sub(1), order.map(|peg| pegs[peg]), visit)?;
        }
        Continue(())
    }
}
