//! Every solver of this crate has every property in the test kit.

use hanoi_iterative::{Iterative, tuned};

hanoi_testkit::test_algorithm! {
    Iterative:
    iterative = Iterative,
    iterative_tail = tuned::tail::Tail,
    iterative_array = tuned::array::Array,
    iterative_two_moves = tuned::two_moves::TwoMoves,
    iterative_eight_moves = tuned::eight_moves::EightMoves,
}
