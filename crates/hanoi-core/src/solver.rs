use std::convert::Infallible;
use std::ops::ControlFlow::{self, Continue};

use crate::{Move, Sink, Tower};

/// An algorithm that lists the shortest solution of a tower.
///
/// A solver pushes its moves to the caller. If the caller pulled them, as from an [`Iterator`],
/// the recursive solver could not be recursive.
///
/// Two methods are enough. This is a whole solver:
///
/// ```
/// use std::ops::ControlFlow::{self, Continue};
///
/// use hanoi_core::{Move, Solver, Tower};
///
/// struct Mine;
///
/// impl Solver for Mine {
///     fn name(&self) -> &'static str {
///         "mine"
///     }
///
///     fn solve<B>(&self, tower: Tower, mut visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
///         move_tower(tower, &mut visit)
///     }
/// }
///
/// // `visit` answers each move with `Continue` or `Break`. On a `Break`, each `?` returns at once.
/// fn move_tower<B>(tower: Tower, visit: &mut impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
///     if let Some((aside, largest, back)) = tower.split() {
///         move_tower(aside, visit)?;
///         visit(largest)?;
///         move_tower(back, visit)?;
///     }
///     Continue(())
/// }
///
/// assert_eq!(Mine.to_vec(Tower::classic(3)?).len(), 7);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
///
/// A textbook's function has no `?`, so it cannot stop early. [`plain_solver!`](crate::plain_solver)
/// writes the struct and the `impl` for such a function, and adds the stopping.
pub trait Solver {
    /// What the solver is called on the command line and in tables.
    fn name(&self) -> &'static str;

    /// Calls `visit` with each move in turn, until the tower is solved or `visit` breaks.
    fn solve<B>(&self, tower: Tower, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B>;

    /// Calls `visit` with every move.
    #[inline]
    fn for_each(&self, tower: Tower, mut visit: impl FnMut(Move)) {
        let Continue(()) = self.solve::<Infallible>(tower, |next| {
            visit(next);
            Continue(())
        });
    }

    /// Every move, in a list.
    ///
    /// # Panics
    ///
    /// Like any `Vec`, this panics or aborts if memory runs out. A move takes two bytes, so 30
    /// disks take 2 GiB.
    fn to_vec(&self, tower: Tower) -> Vec<Move> {
        let mut moves = Vec::with_capacity(tower.steps().try_into().unwrap_or(usize::MAX));
        let Continue(()) = self.solve_in_bulk(tower, &mut moves);
        moves
    }

    /// Hands the same moves to a sink. A solver that makes many moves at once overrides this.
    #[inline]
    fn solve_in_bulk<S: Sink>(&self, tower: Tower, sink: &mut S) -> ControlFlow<S::Stop> {
        if sink.has_room_for(tower.steps()) {
            self.for_each(tower, |next| _ = sink.push(next));
            Continue(())
        } else {
            self.solve(tower, |next| sink.push(next))
        }
    }
}
