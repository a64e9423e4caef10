//! Every solver of this crate has every property in the test kit.

use hanoi_recursive::{Recursive, tuned};

hanoi_testkit::test_algorithm! {
    Recursive:
    recursive = Recursive,
    recursive_base_one = tuned::base_one::BaseOne,
    recursive_base_three = tuned::base_three::BaseThree,
    recursive_bulk = tuned::bulk::Bulk,
}
