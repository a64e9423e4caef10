//! What the failing cases have in common. These are facts, and name no cause.

use super::Case;

/// From this step on, it is worth saying as a power of 2 where the failures begin.
const LARGE_STEP: u64 = 1 << 15;

/// A sentence on which cases fail, if they follow a pattern. Each case comes with whether it passed.
pub fn pattern(cases: &[(&Case, bool)]) -> Option<String> {
    let wrong = Vec::from_iter(cases.iter().filter(|(_, passed)| !passed).map(|&(case, _)| case));
    let fails_just = |is_chosen: &dyn Fn(usize) -> bool| {
        cases.iter().all(|(case, passed)| case.disks.is_some_and(|n| is_chosen(n) != *passed))
    };
    if wrong.is_empty() || cases.len() - wrong.len() < 2 {
        None
    } else if fails_just(&|n| n == 0) {
        Some("Only n = 0 fails: with no disks, there is no move.".to_owned())
    } else if wrong.len() > 1 && fails_just(&|n| n > 0 && n % 2 == 0) {
        Some("It is right for odd n, and wrong for even n.".to_owned())
    } else if wrong.len() > 1 && fails_just(&|n| n % 2 == 1) {
        Some("It is right for even n, and wrong for odd n.".to_owned())
    } else {
        let step = wrong.iter().map(|case| case.step).min()?.filter(|&step| step >= LARGE_STEP)?;
        Some(format!("It is right for every step that was tried below 2^{}.", step.ilog2()))
    }
}
