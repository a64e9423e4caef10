//! The names of the bugs, and the sentence that a student reads for each.

use std::fmt;

use hanoi_core::Peg;

/// How a student was asked to write the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// As a function that calls itself.
    Recursion,
    /// As a loop over a stack of tasks.
    Stack,
    /// As a loop that works out one move after another, such as the alternating rule.
    Loop,
}

/// A bug that explains a program's moves. It is displayed as one sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is explained where it is displayed")]
pub enum Diagnosis {
    // Facts about the moves, which hold however the program is written.
    OtherGoal(Peg),
    OneDiskMore,
    OneDiskFewer,
    OtherRule(&'static str),
    DisksFromTheLargest,
    SamePegs { from: u32, to: u32 },
    // Bugs of a recursion or a stack.
    SwappedArguments,
    NoBaseCaseMove,
    MoveAtZero,
    MoveNamesTheSpare,
    FixedSpare,
    LastToFirst,
    // Bugs of a recursion.
    PrintsBeforeBothCalls,
    PrintsAfterBothCalls,
    SwappedCalls,
    // Bugs of a stack.
    DiskBeforeBothTowers,
    DiskAfterBothTowers,
    PushedInForwardOrder,
    Queue,
    // The bug of a loop.
    FixedDirection,
}

impl Diagnosis {
    /// This bug in the words of a method, or `None` if that method cannot have it.
    pub(crate) fn for_method(self, method: Method) -> Option<Self> {
        use Method::{Loop, Recursion, Stack};
        match (self, method) {
            (Self::LastToFirst, Recursion) => Some(Self::SwappedCalls),
            (Self::LastToFirst, Stack) => Some(Self::PushedInForwardOrder),
            (Self::PrintsBeforeBothCalls, Stack) => Some(Self::DiskBeforeBothTowers),
            (Self::PrintsAfterBothCalls, Stack) => Some(Self::DiskAfterBothTowers),
            (Self::Queue, Recursion) | (Self::FixedDirection, Recursion | Stack) => None,
            (_, Recursion | Stack) | (Self::FixedDirection, Loop) => Some(self),
            (_, Loop) => self.is_a_fact().then_some(self),
        }
    }

    fn is_a_fact(self) -> bool {
        matches!(
            self,
            Self::OtherGoal(_)
                | Self::OneDiskMore
                | Self::OneDiskFewer
                | Self::OtherRule(_)
                | Self::DisksFromTheLargest
                | Self::SamePegs { .. }
        )
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OtherGoal(peg) => return write!(f, "This is the right solution for peg {peg}: swap the goal and the spare."),
            Self::OneDiskMore => "This is the right solution for one disk more: look for an off-by-one in the number of disks.",
            Self::OneDiskFewer => "This is the right solution for one disk fewer: look for an off-by-one in the number of disks.",
            Self::OtherRule(rule) => return write!(f, "This is the right solution for the {rule} rule."),
            Self::DisksFromTheLargest => "The pegs are right, but the disks are numbered from the largest: disk 1 is the smallest.",
            Self::SamePegs { from, to } => return write!(f, "Every move goes from peg {from} to peg {to}: the pegs must change from one move to the next."),
            Self::SwappedArguments => "A smaller tower gets its pegs in the wrong order: the first goes from the start to the spare, the second from the spare to the goal.",
            Self::NoBaseCaseMove => "Every move of disk 1 is missing: a tower of one disk needs one move.",
            Self::MoveAtZero => "A tower of 0 disks makes a move: with no disks there is nothing to do.",
            Self::MoveNamesTheSpare => "The move between the two smaller towers names the spare: the largest disk goes to the goal.",
            Self::FixedSpare => "The spare is always peg 2: each smaller tower has its own, the peg that is neither its start nor its goal.",
            Self::LastToFirst => "The moves come last to first: the two recursive calls are swapped, or tasks are pushed on a stack in forward order, so that the last is popped first.",
            Self::PrintsBeforeBothCalls => "The move is printed before both recursive calls: it belongs between them.",
            Self::PrintsAfterBothCalls => "The move is printed after both recursive calls: it belongs between them.",
            Self::SwappedCalls => "The moves come last to first: the two recursive calls are swapped.",
            Self::DiskBeforeBothTowers => "The largest disk moves before both smaller towers: push its task between theirs.",
            Self::DiskAfterBothTowers => "The largest disk moves after both smaller towers: push its task between theirs.",
            Self::PushedInForwardOrder => "The moves come last to first: the task that is pushed last is popped first, so push the three in reverse order.",
            Self::Queue => "The oldest task is done first, as in a queue: a stack takes the task that was pushed last.",
            Self::FixedDirection => "The tower ends on the wrong peg for every second n: which way disk 1 goes round must depend on whether n is odd or even.",
        })
    }
}
