//! What is measured, which the measuring and the page must agree on.

use hanoi_solvers::Algorithm;

/// A range of sizes, and the solvers that are followed over it.
pub const SIZES: [usize; 6] = [4, 8, 12, 16, 20, 24];
pub const OVER_SIZES: [Algorithm; 3] =
    [Algorithm::Recursive, Algorithm::ClosedFormBytes, Algorithm::Tiled];

pub const FLOOR: &str = "floor: slice::fill";

pub const ROUNDS: u64 = 41;

/// How often a figure is measured before it is marked as unsettled.
pub const ATTEMPTS: usize = 3;

/// Each language of the lab, and the command that names its compiler or interpreter.
pub const LANGUAGES: [(&str, &str); 4] = [
    ("Python", "python3 --version"),
    ("Java", "java --version"),
    ("C", "cc --version"),
    ("Rust", "rustc --version"),
];

/// Each plain form, and its last rung.
pub fn ends_of_the_ladders() -> Vec<Algorithm> {
    let ends = |plain: Algorithm| [Some(plain), plain.family().rungs().last()];
    Algorithm::untuned().flat_map(ends).flatten().collect()
}
