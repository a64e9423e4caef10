//! The race, through its public interface.

mod disagreement;
mod report;
