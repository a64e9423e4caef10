use crate::{Packing, Survey};

/// Why a search gave no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages are the documentation")]
pub enum Error {
    #[error(transparent)]
    Core(#[from] hanoi_core::Error),

    #[error(
        "a search would cover {pegs}^{disks}{} positions, and the limit is 4^16 = {}: \
         on {pegs} pegs, use at most {} disks",
        Packing::positions(*pegs, *disks).map_or(String::new(), |size| format!(" = {size}")),
        Packing::LIMIT,
        Packing::LIMIT.ilog(*pegs as u64)
    )]
    TooLarge { pegs: usize, disks: usize },

    #[error("there are more than {} layers, too many to list: use fewer disks", Survey::LIMIT)]
    TooDeep,

    #[error("there is not enough memory for the search: use fewer disks")]
    OutOfMemory(#[from] std::collections::TryReserveError),
}
