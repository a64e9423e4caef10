//! The tests of the kit itself.

mod messages;
mod mistakes;
