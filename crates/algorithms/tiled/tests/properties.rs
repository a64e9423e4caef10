//! Every solver of this crate has every property in the test kit.

use hanoi_tiled::Tiled;

hanoi_testkit::test_algorithm! {
    Tiled:
    tiled = Tiled,
}
