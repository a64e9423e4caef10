//! The textbook's recursion, written as data, so that any part of it can be changed.

use std::collections::VecDeque;

use hanoi_core::{Move, Peg, Tower};

use self::Role::{Goal, Spare, Start};

/// One of the three pegs that a call is given, in the order of its parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Role {
    Start,
    Goal,
    Spare,
}

impl Role {
    /// The six orders in which three pegs can be passed on.
    pub const ORDERS: [[Self; 3]; 6] = [
        [Start, Goal, Spare],
        [Start, Spare, Goal],
        [Goal, Start, Spare],
        [Goal, Spare, Start],
        [Spare, Start, Goal],
        [Spare, Goal, Start],
    ];
}

/// A line in the body of `move_tower(n, start, goal, spare)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// Calls `move_tower` for n − 1 disks, with the pegs in this order.
    Call([Role; 3]),
    /// Moves disk n from one peg to another.
    Move([Role; 2]),
}

/// The tower at which the recursion stops, and what it does there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BaseCase {
    NothingAtZero,
    MoveAtOne,
    NothingAtOne,
    /// The move names this disk.
    MoveAtZero(u8),
}

/// A recursion that may have bugs. A loop over a stack of tasks makes the same moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recursion {
    pub(crate) body: [Line; 3],
    pub(crate) base_case: BaseCase,
    /// The peg that every call takes for its spare, if there is one.
    pub(crate) fixed_spare: Option<Peg>,
    /// Whether the oldest task is done first, in place of the newest.
    pub(crate) uses_a_queue: bool,
}

enum Task {
    /// A number of disks, and their start, goal and spare.
    Tower(u8, [Peg; 3]),
    Move(Move),
}

impl Recursion {
    /// The body that has no bug.
    pub const RIGHT_BODY: [Line; 3] = [
        Line::Call([Start, Spare, Goal]),
        Line::Move([Start, Goal]),
        Line::Call([Spare, Goal, Start]),
    ];

    /// The recursion that runs this body whenever there are disks.
    pub const fn new(body: [Line; 3]) -> Self {
        Self { body, base_case: BaseCase::NothingAtZero, fixed_spare: None, uses_a_queue: false }
    }

    /// The moves that it makes for a tower.
    pub fn moves(self, tower: Tower) -> impl Iterator<Item = Move> {
        let route = tower.route();
        let whole = Task::Tower(tower.disks(), [route.from(), route.to(), route.spare()]);
        let mut tasks = VecDeque::from([whole]);
        std::iter::from_fn(move || {
            loop {
                match tasks.pop_front()? {
                    Task::Move(next) => return Some(next),
                    Task::Tower(n, pegs) => self.add_tasks(n, pegs, &mut tasks),
                }
            }
        })
    }

    /// Adds the tasks that one call consists of. Tasks are done from the front.
    fn add_tasks(self, n: u8, [start, goal, spare]: [Peg; 3], tasks: &mut VecDeque<Task>) {
        let pegs = [start, goal, self.fixed_spare.unwrap_or(spare)];
        let peg = |role: Role| pegs[role as usize];
        let task = |line| match line {
            Line::Call(order) => Task::Tower(n - 1, order.map(peg)),
            Line::Move([from, to]) => Task::Move(Move::new(n, peg(from), peg(to))),
        };
        match (n, self.base_case) {
            (0, BaseCase::MoveAtZero(disk)) => {
                tasks.push_front(Task::Move(Move::new(disk, start, goal)));
            }
            (1, BaseCase::MoveAtOne) => tasks.push_front(Task::Move(Move::new(1, start, goal))),
            (0, _) | (1, BaseCase::NothingAtOne) => {}
            _ if self.uses_a_queue => tasks.extend(self.body.map(task)),
            _ => self.body.into_iter().rev().for_each(|line| tasks.push_front(task(line))),
        }
    }
}
