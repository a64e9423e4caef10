//! What the failing cases have in common.

use crate::Verdict;
use crate::task::{Case, Mark};

/// No common type overflows with fewer bits.
const FEW_BITS: u32 = 15;

/// Whether a case has more moves than a small integer can count.
pub fn is_large(case: &Case) -> bool {
    case.disks > Some(FEW_BITS as usize) || case.step > Some(1 << FEW_BITS)
}

/// A sentence on which cases fail, if they follow a pattern.
pub fn describe(cases: &[Case], marks: &[Mark]) -> Option<String> {
    let with = |is_chosen: fn(Verdict) -> bool| {
        let chosen = cases.iter().zip(marks).filter(|(_, mark)| is_chosen(mark.verdict));
        Vec::from_iter(chosen.map(|(case, _)| case))
    };
    let right = with(|verdict| verdict == Verdict::Passed);
    let wrong = with(|verdict| !matches!(verdict, Verdict::Passed | Verdict::Unreadable));
    if right.len() < 2 {
        None
    } else if wrong.iter().all(|case| case.disks == Some(0)) {
        Some("Only n = 0 fails: with no disks, there is no move.".to_owned())
    } else {
        overflow(&wrong).or_else(|| parity(&right, &wrong))
    }
}

/// Whether the small cases are right for one parity of n only.
fn parity(right: &[&Case], wrong: &[&Case]) -> Option<String> {
    let count = |cases: &[&Case], parity: usize| {
        let disks = cases.iter().filter_map(|case| case.disks);
        disks.filter(|&n| (1..FEW_BITS as usize).contains(&n) && n % 2 == parity).count()
    };
    let is_the_bad_one = |&bad: &usize| {
        count(wrong, 1 - bad) == 0
            && count(right, 1 - bad) >= 2
            && count(wrong, bad) >= count(right, bad).max(2)
    };
    let bad = [0, 1].into_iter().find(is_the_bad_one)?;
    let names = ["even", "odd"];
    Some(format!("It is right for {} n, and wrong for {} n.", names[1 - bad], names[bad]))
}

/// Whether the failures begin where a number outgrows a type.
fn overflow(wrong: &[&Case]) -> Option<String> {
    let first_step = wrong.iter().filter_map(|case| case.step).min();
    let (place, bits) = match first_step.filter(|&step| step >= 1 << FEW_BITS) {
        Some(step) => (format!("step {}", as_power(step)), step.saturating_add(1).ilog2()),
        None => {
            let n = wrong[0].disks.filter(|&n| n >= FEW_BITS as usize)?;
            (format!("n = {n}"), n as u32)
        }
    };
    let cause = match bits {
        15..=17 => ", as with 16-bit integers",
        30..=33 => ", as with 32-bit integers",
        53..=55 => ", as with floating point, which keeps only 53 bits",
        62..=64 => {
            ", which needs all 64 bits: treat numbers as unsigned, and keep each sum and shift below 2^64"
        }
        _ => "",
    };
    Some(format!("It is first wrong at {place}{cause}."))
}

/// A number, written as a power of 2 if it is one or lies next to one.
fn as_power(number: u64) -> String {
    let neighbours = [(0, ""), (1, " − 1"), (-1, " + 1")].into_iter().find_map(|(offset, rest)| {
        let power = u128::from(number).checked_add_signed(offset)?;
        power.is_power_of_two().then(|| format!("2^{}{rest}", power.ilog2()))
    });
    neighbours.unwrap_or_else(|| number.to_string())
}
