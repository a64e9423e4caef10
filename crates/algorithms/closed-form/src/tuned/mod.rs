//! The same algorithm made faster, one change at a time. Each file is one *rung* of a ladder, and
//! says what changed and why that is faster.
//!
//! The order is: [`table`], [`bulk`], [`offsets`], [`lanes`], [`vector`], [`weights`], [`bytes`].

pub mod bulk;
pub mod bytes;
pub mod lanes;
pub mod offsets;
pub mod table;
pub mod vector;
pub mod weights;

/// No run of a solver gets far enough to see an overflow, so these fill blocks at large steps directly.
#[cfg(test)]
mod at_large_steps {
    use hanoi_core::{Move, Peg};

    use super::*;

    fn is_right(fill: bulk::Fill, size: usize) {
        let (from, to, spare) = (Peg::wrapping(15), Peg::A, Peg::wrapping(6));
        let circle = table::circle(64, from, to, spare);
        let last = u64::MAX - (size as u64 - 1);
        for base in (10..64).map(|bit| 1 << bit).chain([0, last]) {
            let move_at = |low| crate::plain::move_at(base + low as u64, 64, from, to, spare);
            let mut block = vec![Move::BLANK; size];
            fill(&mut block, base, &circle);
            assert_eq!(block[1..], Vec::from_iter((1..size).map(move_at)), "from step {base}");
        }
    }

    #[test]
    fn closed_form_bulk() {
        is_right(bulk::fill, bulk::BLOCK);
    }

    #[test]
    fn closed_form_offsets() {
        is_right(offsets::fill, bulk::BLOCK);
    }

    #[test]
    fn closed_form_lanes() {
        is_right(lanes::fill, bulk::BLOCK);
    }

    #[test]
    fn closed_form_vector() {
        is_right(vector::fill, bulk::BLOCK);
    }

    #[test]
    fn closed_form_weights() {
        is_right(weights::fill, weights::BLOCK);
    }

    #[test]
    #[cfg(target_arch = "x86_64")]
    fn closed_form_bytes() {
        if pulp::x86::V3::is_available() {
            is_right(bytes::avx2::fill, bulk::BLOCK);
        }
    }
}
