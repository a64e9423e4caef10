/// Why a puzzle got no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages are the documentation")]
pub enum Error {
    #[error(transparent)]
    Core(#[from] hanoi_core::Error),

    #[error(transparent)]
    Search(#[from] hanoi_search::Error),

    #[error("the goal cannot be reached under these rules")]
    Unreachable,

    #[error(
        "a count under these rules would take too long for {0} disks: use at most {limit}",
        limit = crate::restricted::COUNT_LIMIT
    )]
    SlowCount(usize),

    #[error("this method does not apply to these rules: let a `Puzzle` choose the method")]
    WrongRules,
}
