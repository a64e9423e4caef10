//! A trace is worked out without its solver, so the two must be compared.

use hanoi_lecture::trace::{Error, steps, traceable};
use hanoi_notation::Names;
use hanoi_solvers::{Algorithm, Route, Solver, Tower};

#[test]
fn every_trace_makes_the_real_solvers_moves() {
    for solver in traceable() {
        for (disks, route) in
            (0..=8).flat_map(|disks| Route::all().map(move |route| (disks, route)))
        {
            let tower = Tower::along(disks, route).unwrap();
            let steps = steps(solver, tower, &Names::default()).unwrap();
            let traced: Vec<_> = steps.iter().map(|step| step.made).collect();
            assert_eq!(traced, solver.to_vec(tower), "{solver}, {tower}");
        }
    }
}

#[test]
fn a_solver_without_a_trace_says_so() {
    let error = steps(Algorithm::GrayTables, Tower::classic(3).unwrap(), &Names::default());
    assert_eq!(error, Err(Error::NoTrace(Algorithm::GrayTables)));
}
