//! The moves that each bug makes, and the search for those that explain what was seen.

use hanoi_core::{Move, Peg, Tower};

use crate::recursion::BaseCase;
use crate::{Diagnosis, Line, Method, Observation, Recursion, Role, SeenMove};

const RIGHT: Recursion = Recursion::new(Recursion::RIGHT_BODY);

/// The bugs that make exactly the moves seen, in every observation, and that `method` can have.
///
/// Give the right observations too, since they rule bugs out. Nothing is named unless the moves
/// are wrong for a tower of three disks or more.
pub fn diagnose(observations: &[Observation], method: Option<Method>) -> Vec<Diagnosis> {
    let is_evidence = |seen: &&Observation| seen.is_large_enough() && !solves(seen, seen.tower);
    let Some(wrong) = observations.iter().find(is_evidence) else { return Vec::new() };

    let mut found = patterns(observations, wrong);
    for (bug, recursion) in broken_recursions() {
        let explains = |seen: &Observation| seen.shows(recursion.moves(seen.tower));
        if !found.contains(&bug) && observations.iter().all(explains) {
            found.push(bug);
        }
    }
    let in_its_words = |bug: Diagnosis| method.map_or(Some(bug), |method| bug.for_method(method));
    found.into_iter().filter_map(in_its_words).collect()
}

/// The ways in which every observation is the right solution with one thing changed.
fn patterns(observations: &[Observation], wrong: &Observation) -> Vec<Diagnosis> {
    let always = |holds: &dyn Fn(&Observation) -> bool| observations.iter().all(holds);
    let mut found = Vec::new();

    if always(&ends_on_the_spare) {
        found.push(Diagnosis::OtherGoal(wrong.tower.route().spare()));
    } else if always(&|seen| is_right_only_for(seen, wrong.tower.disks().is_multiple_of(2))) {
        found.push(Diagnosis::FixedDirection);
    }
    if always(&|seen| solves_with_more_disks(seen, 1)) {
        found.push(Diagnosis::OneDiskMore);
    }
    if always(&|seen| solves_with_more_disks(seen, -1)) {
        found.push(Diagnosis::OneDiskFewer);
    }
    if always(&numbers_from_the_largest) {
        found.push(Diagnosis::DisksFromTheLargest);
    }
    if let Some(&SeenMove { from, to, .. }) = wrong.moves.first()
        && always(&|seen| names_only(seen, from, to))
    {
        found.push(Diagnosis::SamePegs { from, to });
    }
    found
}

fn solves(seen: &Observation, tower: Tower) -> bool {
    seen.shows(RIGHT.moves(tower))
}

fn ends_on_the_spare(seen: &Observation) -> bool {
    solves(seen, seen.tower.rerouted(seen.tower.route().aside()))
}

/// If disk 1 always goes round the same way, only odd towers end on the goal, or only even ones.
fn is_right_only_for(seen: &Observation, odd_towers: bool) -> bool {
    let is_odd = seen.tower.disks() % 2 == 1;
    if is_odd == odd_towers { solves(seen, seen.tower) } else { ends_on_the_spare(seen) }
}

fn solves_with_more_disks(seen: &Observation, more: i8) -> bool {
    let disks = seen.tower.disks().saturating_add_signed(more);
    Tower::along(disks.into(), seen.tower.route()).is_ok_and(|tower| solves(seen, tower))
}

fn numbers_from_the_largest(seen: &Observation) -> bool {
    let renumber = |m: Move| Move::new(seen.tower.disks() + 1 - m.disk(), m.from(), m.to());
    seen.shows(RIGHT.moves(seen.tower).map(renumber))
}

fn names_only(seen: &Observation, from: u32, to: u32) -> bool {
    seen.shows(RIGHT.moves(seen.tower).map(|right| SeenMove { from, to, ..right.into() }))
}

/// Every broken recursion or stack that is known, with its bug. One bug may have several forms.
pub fn broken_recursions() -> Vec<(Diagnosis, Recursion)> {
    let [aside, largest, back] = Recursion::RIGHT_BODY;
    let to_the_spare = Recursion::new([aside, Line::Move([Role::Start, Role::Spare]), back]);
    let stopping = |base_case| Recursion { base_case, ..RIGHT };

    let mut bugs = Vec::from_iter(swapped_arguments().map(|r| (Diagnosis::SwappedArguments, r)));
    bugs.extend([
        (Diagnosis::LastToFirst, Recursion::new([back, largest, aside])),
        (Diagnosis::PrintsBeforeBothCalls, Recursion::new([largest, aside, back])),
        (Diagnosis::PrintsAfterBothCalls, Recursion::new([aside, back, largest])),
        (Diagnosis::NoBaseCaseMove, stopping(BaseCase::NothingAtOne)),
        (Diagnosis::MoveAtZero, stopping(BaseCase::MoveAtZero(0))),
        (Diagnosis::MoveAtZero, stopping(BaseCase::MoveAtZero(1))),
        (Diagnosis::MoveNamesTheSpare, to_the_spare),
        (
            Diagnosis::MoveNamesTheSpare,
            Recursion { base_case: BaseCase::MoveAtOne, ..to_the_spare },
        ),
        (Diagnosis::FixedSpare, Recursion { fixed_spare: Some(Peg::B), ..RIGHT }),
    ]);
    bugs.extend(queues().map(|queue| (Diagnosis::Queue, queue)));
    bugs
}

/// The recursions whose calls pass their pegs on in a wrong order.
fn swapped_arguments() -> impl Iterator<Item = Recursion> {
    let [aside, largest, back] = Recursion::RIGHT_BODY;
    let calls = Role::ORDERS.map(Line::Call);
    let unchanged = Line::Call([Role::Start, Role::Goal, Role::Spare]);
    // The first pair is right. The moves of the other two more often have another cause, and are
    // named `LastToFirst` and `SamePegs`.
    let left_out = [(aside, back), (back, aside), (unchanged, unchanged)];
    let pairs = calls.into_iter().flat_map(move |first| calls.map(|second| (first, second)));
    pairs
        .filter(move |pair| !left_out.contains(pair))
        .map(move |(first, second)| Recursion::new([first, largest, second]))
}

/// The loops that use a queue, with the three tasks added in any order, and either base case.
fn queues() -> impl Iterator<Item = Recursion> {
    let [a, b, c] = Recursion::RIGHT_BODY;
    let bodies = [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]];
    bodies.into_iter().flat_map(|body| {
        [BaseCase::NothingAtZero, BaseCase::MoveAtOne].map(|base_case| Recursion {
            body,
            base_case,
            uses_a_queue: true,
            ..RIGHT
        })
    })
}
