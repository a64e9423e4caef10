//! Quantities as people like to read them.

use std::fmt::Display;

use hanoi_solvers::BigUint;

/// The seconds in each unit of time. A year has 365.25 days.
const UNITS: [(u32, &str); 5] =
    [(31_557_600, "year"), (86_400, "day"), (3_600, "hour"), (60, "minute"), (1, "second")];

/// A whole number with its digits in threes: `1,048,575`.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

/// A number of things: `1 move`, `1,023 moves`.
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// A measurement with three significant digits, and at most three after the point: `31.4`, `0.027`.
pub fn three_digits(number: f64) -> String {
    format!("{number:.*}", (2.0 - number.log10().floor()).clamp(0.0, 3.0) as usize)
}

/// A time in its two largest units, rounded down: `4 minutes and 15 seconds`.
pub fn duration(seconds: &BigUint) -> String {
    let largest = UNITS.iter().position(|&(size, _)| *seconds >= size.into());
    let mut rest = seconds.clone();
    let mut parts = Vec::new();
    for &(size, unit) in UNITS[largest.unwrap_or(UNITS.len() - 1)..].iter().take(2) {
        let number = &rest / size;
        rest %= size;
        let digits = number.to_string();
        if digits.len() > 24 {
            let (first, next) = (&digits[..1], &digits[1..3]);
            return format!("about {first}.{next} × 10^{} {unit}s", digits.len() - 1);
        } else if parts.is_empty() || number != BigUint::ZERO {
            parts.push(counted(digits, unit));
        }
    }
    parts.join(" and ")
}

/// A time in its largest unit, to the nearest whole one: `2,300 years`.
pub fn rough_duration(seconds: f64) -> String {
    let (size, unit) =
        UNITS.into_iter().find(|&(size, _)| seconds >= size.into()).unwrap_or((1, "second"));
    counted((seconds / f64::from(size)).round(), unit)
}
