//! Runs a solver that may be wrong in any way: it may panic, never end, or not stop when told.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow::{self, Continue};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use hanoi_core::{Move, Tower};

use crate::isolation::announce;

/// What a solver's moves are pushed into.
pub type Visit<'a> = &'a mut dyn FnMut(Move) -> ControlFlow<()>;

/// What a solver did, not yet judged.
pub struct Run {
    /// The moves, in the order in which they came.
    pub moves: Vec<Move>,
    /// The message of the panic that ended the run, if one did.
    pub panic: Option<String>,
}

/// Gathers the moves that `solve` makes, and cuts it off once there are `most`.
pub fn record(tower: Tower, most: u128, solve: impl FnOnce(Visit)) -> Run {
    let mut moves = Vec::new();
    let outcome = guarded(tower, || {
        solve(&mut |next| {
            moves.push(next);
            if moves.len() as u128 >= most {
                cut_off();
            }
            Continue(())
        });
    });
    Run { moves, panic: outcome.err().flatten() }
}

/// Leaves the solver at once, whether or not it would heed a break. This unwinds the stack as a
/// panic does, but prints nothing.
pub fn cut_off() -> ! {
    panic::resume_unwind(Box::new(CutOff))
}

struct CutOff;

thread_local! {
    static IS_GUARDED: Cell<bool> = const { Cell::new(false) };
    static PANIC_PLACE: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Lets a solver work on a tower. The error is the message of its panic, or none if it was cut off.
pub fn guarded<T>(tower: Tower, work: impl FnOnce() -> T) -> Result<T, Option<String>> {
    keep_panics_quiet();
    announce(tower);
    IS_GUARDED.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    IS_GUARDED.set(false);
    outcome.map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let text = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message");
        (!payload.is::<CutOff>()).then(|| format!("It panics{}: {text}.", PANIC_PLACE.take()))
    })
}

/// Shrinking repeats a panic many times. Note where it happens, in place of printing each one.
fn keep_panics_quiet() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |info| match info.location() {
            Some(place) if IS_GUARDED.get() => PANIC_PLACE.set(format!(" at {place}")),
            _ => print(info),
        }));
    });
}
