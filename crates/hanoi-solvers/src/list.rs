//! The one list of solvers. The cross-checks, the benchmarks, `hanoi compare`, the help and the shell
//! completions all follow from it.
//!
//! Each entry has a variant of [`Algorithm`], the solver that it stands for, its family, its form and
//! its idea. A rung follows the plain form or the rung that it builds on.

use crate::Family;
use crate::Form::{Rung, Untuned};

crate::algorithm::solvers! {
    Recursive = hanoi_recursive::Recursive,
        Family::Recursive, Untuned, "Move n − 1 aside, move one, move n − 1 back";
    RecursiveBaseOne = hanoi_recursive::tuned::base_one::BaseOne,
        Family::Recursive, Rung("base-one"), "Stop at one disk, so that no call is empty";
    RecursiveBaseThree = hanoi_recursive::tuned::base_three::BaseThree,
        Family::Recursive, Rung("base-three"), "Stop at three disks, and write out their moves";
    RecursiveBulk = hanoi_recursive::tuned::bulk::Bulk,
        Family::Recursive, Rung("bulk"), "Hand over those seven moves together";

    Iterative = hanoi_iterative::Iterative,
        Family::Iterative, Untuned, "The recursion, on an explicit stack of tasks";
    IterativeTail = hanoi_iterative::tuned::tail::Tail,
        Family::Iterative, Rung("tail"), "Drop the tail call, and push once per move";
    IterativeArray = hanoi_iterative::tuned::array::Array,
        Family::Iterative, Rung("array"), "A fixed array in place of the Vec";
    IterativeTwoMoves = hanoi_iterative::tuned::two_moves::TwoMoves,
        Family::Iterative, Rung("two-moves"), "Never push a call for one disk";
    IterativeEightMoves = hanoi_iterative::tuned::eight_moves::EightMoves,
        Family::Iterative, Rung("eight-moves"), "Never push a call for three disks";

    Gray = hanoi_gray::Gray,
        Family::Gray, Untuned, "The bit that flips in a Gray code names the disk";
    GrayLowestOne = hanoi_gray::tuned::lowest_one::LowestOne,
        Family::Gray, Rung("lowest-one"), "The lowest 1 of k in place of the code";
    GrayTables = hanoi_gray::tuned::tables::Tables,
        Family::Gray, Rung("tables"), "The next peg comes from a table";
    GrayArray = hanoi_gray::tuned::array::Array,
        Family::Gray, Rung("array"), "A fixed array in place of the Vec";
    GrayRegisters = hanoi_gray::tuned::registers::Registers,
        Family::Gray, Rung("registers"), "The three smallest disks stay in registers";
    GrayBulk = hanoi_gray::tuned::bulk::Bulk,
        Family::Gray, Rung("bulk"), "Hand over their seven moves together";

    ClosedForm = hanoi_closed_form::ClosedForm,
        Family::ClosedForm, Untuned, "The move at step k, from k alone";
    ClosedFormTable = hanoi_closed_form::tuned::table::Table,
        Family::ClosedForm, Rung("table"), "A table saves one remainder";
    ClosedFormBulk = hanoi_closed_form::tuned::bulk::Bulk,
        Family::ClosedForm, Rung("bulk"), "Hand over a block of moves together";
    ClosedFormOffsets = hanoi_closed_form::tuned::offsets::Offsets,
        Family::ClosedForm, Rung("offsets"), "Work from the step's offset in its block";
    ClosedFormLanes = hanoi_closed_form::tuned::lanes::Lanes,
        Family::ClosedForm, Rung("lanes"), "Eight moves at once, in 16-bit lanes";
    ClosedFormVector = hanoi_closed_form::tuned::vector::Vector,
        Family::ClosedForm, Rung("vector"), "The widest vectors, chosen at run time";
    ClosedFormWeights = hanoi_closed_form::tuned::weights::Weights,
        Family::ClosedForm, Rung("weights"), "Tables of weights in place of the remainders";
    ClosedFormBytes = hanoi_closed_form::tuned::bytes::Bytes,
        Family::ClosedForm, Rung("bytes"), "32 moves at once, in lanes of one byte";

    Alternating = hanoi_alternating::Alternating,
        Family::Alternating, Untuned, "The smallest disk, then the only other move";
    AlternatingBits = hanoi_alternating::tuned::bits::Bits,
        Family::Alternating, Rung("bits"), "Each peg is the bits of one word";
    AlternatingRegisters = hanoi_alternating::tuned::registers::Registers,
        Family::Alternating, Rung("registers"), "Write out six steps, so that the pegs stay in registers";
    AlternatingUnion = hanoi_alternating::tuned::union::Union,
        Family::Alternating, Rung("union"), "Find the top disk of two pegs together";
    AlternatingBulk = hanoi_alternating::tuned::bulk::Bulk,
        Family::Alternating, Rung("bulk"), "Hand over the six moves together";

    #[default]
    Tiled = hanoi_tiled::Tiled,
        Family::Tiled, Untuned, "Solve three small towers once, and copy them";
}
