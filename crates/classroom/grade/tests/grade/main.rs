//! From a class's files to a gradebook.

mod answers;
mod gradebooks;
mod rosters;
mod submissions;
