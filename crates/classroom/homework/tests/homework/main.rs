//! From a roster to marks.

mod answers;
mod marking;
mod quiz;
mod sheets;

use hanoi_homework::quiz::Outline;
use hanoi_homework::{Homework, Roster, Secret};

const SECRET: &str = "sixty-four golden disks";

/// Homework with one question on each of the topics.
fn homework(roster: &str, secret: &str, topics: &str) -> Homework {
    let topics = Vec::from_iter(topics.split(' ').map(|name| name.parse().unwrap()));
    let (roster, secret) = (Roster::read(roster, None).unwrap(), Secret::new(secret).unwrap());
    Homework::new(&roster, &secret, &Outline::new(&topics, None).unwrap())
}
