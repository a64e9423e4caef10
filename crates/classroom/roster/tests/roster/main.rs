//! From a class's files to a gradebook.

mod gradebooks;
mod rosters;
mod submissions;
