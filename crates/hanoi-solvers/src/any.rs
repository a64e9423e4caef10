use std::fmt;
use std::ops::ControlFlow::{self, Continue};
use std::sync::Arc;

use hanoi_core::{Move, Solver, Tower};

/// A solver of any type, so that your own and the built-in ones can share a list.
///
/// It costs one indirect call per move. To time a solver, use its own type.
///
/// ```
/// use hanoi_solvers::prelude::*;
/// use hanoi_solvers::recursive::Recursive;
///
/// let solvers = [AnySolver::new(Recursive), AnySolver::new(Algorithm::Gray)];
/// let chosen = solvers.iter().find(|solver| solver.name() == "gray").unwrap();
/// assert_eq!(chosen.to_vec(Tower::classic(3)?).len(), 7);
/// # Ok::<(), hanoi_solvers::Error>(())
/// ```
#[derive(Clone)]
pub struct AnySolver(Arc<dyn DynSolver + Send + Sync>);

impl AnySolver {
    /// Hides a solver's type.
    pub fn new(solver: impl Solver + Send + Sync + 'static) -> Self {
        Self(Arc::new(solver))
    }
}

impl Solver for AnySolver {
    fn name(&self) -> &'static str {
        self.0.dyn_name()
    }

    fn solve<B>(
        &self,
        tower: Tower,
        mut visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        // The type `B` cannot pass through `dyn`, so its value waits here.
        let mut flow = Continue(());
        self.0.dyn_solve(tower, &mut |next| {
            visit(next).map_break(|value| flow = ControlFlow::Break(value))
        });
        flow
    }

    fn for_each(&self, tower: Tower, mut visit: impl FnMut(Move)) {
        self.0.dyn_for_each(tower, &mut visit);
    }
}

impl fmt::Debug for AnySolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("AnySolver").field(&self.name()).finish()
    }
}

/// [`Solver`] without its generic methods, which a `dyn` trait cannot have.
trait DynSolver {
    fn dyn_name(&self) -> &'static str;
    fn dyn_solve(&self, tower: Tower, visit: &mut dyn FnMut(Move) -> ControlFlow<()>);
    fn dyn_for_each(&self, tower: Tower, visit: &mut dyn FnMut(Move));
}

impl<S: Solver> DynSolver for S {
    fn dyn_name(&self) -> &'static str {
        self.name()
    }

    fn dyn_solve(&self, tower: Tower, visit: &mut dyn FnMut(Move) -> ControlFlow<()>) {
        let _ = self.solve(tower, visit);
    }

    fn dyn_for_each(&self, tower: Tower, visit: &mut dyn FnMut(Move)) {
        self.for_each(tower, visit);
    }
}
