//! Every solver of this crate has every property in the test kit.

use hanoi_alternating::{Alternating, tuned};

hanoi_testkit::test_algorithm! {
    Alternating:
    alternating = Alternating,
    alternating_bits = tuned::bits::Bits,
    alternating_registers = tuned::registers::Registers,
    alternating_union = tuned::union::Union,
    alternating_bulk = tuned::bulk::Bulk,
}
