//! Every solver of this crate has every property in the test kit.

use hanoi_gray::{Gray, tuned};

hanoi_testkit::test_algorithm! {
    Gray:
    gray = Gray,
    gray_lowest_one = tuned::lowest_one::LowestOne,
    gray_tables = tuned::tables::Tables,
    gray_array = tuned::array::Array,
    gray_registers = tuned::registers::Registers,
    gray_bulk = tuned::bulk::Bulk,
}
