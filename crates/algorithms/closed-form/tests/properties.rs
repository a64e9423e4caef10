//! Every solver of this crate has every property in the test kit.

use hanoi_closed_form::{ClosedForm, tuned};

hanoi_testkit::test_algorithm! {
    ClosedForm:
    closed_form = ClosedForm,
    closed_form_table = tuned::table::Table,
    closed_form_bulk = tuned::bulk::Bulk,
    closed_form_offsets = tuned::offsets::Offsets,
    closed_form_lanes = tuned::lanes::Lanes,
    closed_form_vector = tuned::vector::Vector,
    closed_form_weights = tuned::weights::Weights,
    closed_form_bytes = tuned::bytes::Bytes,
}

hanoi_testkit::test_move_at!(formula, hanoi_closed_form::plain::move_at);
