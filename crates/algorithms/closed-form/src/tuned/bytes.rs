//! Lanes of one byte, so that a vector holds 32 steps.
//!
//! Byte lanes cannot multiply, as the last three rungs did. But one instruction,
//! the *shuffle*, looks up every lane in a table of 16 bytes. An index into such a table is half a
//! byte, which is called a *nibble*. So split the step into nibbles. Here is step 216 of eight disks:
//!
//! ```text
//!              high    low
//! 216 =        1101    1000
//! lowest 1     4 + 1   4       take the smaller: disk 4
//! modulo 3     1       2       add, since 16 is 1 modulo 3: the sum is 3
//! ```
//!
//! The pegs are k − b and k + b modulo 3, where b is 1 modulo 3 for an odd disk and 2 for an even
//! one. So the sum and the disk's parity decide both pegs, and one more shuffle finds them: C → B.
//!
//! A larger step is a multiple of 256 plus its low byte. The multiple only adds its own remainder to
//! the sum. Where the low byte is 0 it has no lowest 1, so that step is worked out apart.
//!
//! The compiler does not find these shuffles by itself, so the code names the instructions of AVX2.
//! A processor without AVX2 runs [`weights`] instead, and so does a tower of under eight disks.

use std::ops::ControlFlow;

use hanoi_core::{Sink, Tower, bulk_solver};

use super::weights;

fn move_tower<S: Sink>(tower: Tower, sink: &mut S) -> ControlFlow<S::Stop> {
    #[cfg(target_arch = "x86_64")]
    if pulp::x86::V3::is_available() && tower.disks() >= 8 {
        return super::bulk::in_blocks(tower, sink, avx2::fill);
    }
    weights::move_tower(tower, sink)
}

bulk_solver!(pub Bytes, "closed-form:bytes", move_tower);

#[cfg(target_arch = "x86_64")]
pub(super) mod avx2 {
    use std::array;

    use hanoi_core::Move;
    use pulp::x86::V3;
    use pulp::{cast, u8x32};

    use crate::tuned::table::{Circle, move_at};

    pub fn fill(block: &mut [Move], base: u64, circle: &Circle) {
        // A `V3` is proof that the processor has AVX2. That is why none of this is `unsafe`.
        let simd = V3::try_new().expect("the caller has asked the processor");
        simd.vectorize(
            #[inline(always)]
            || fill_runs(simd, block.as_chunks_mut().0, base, circle),
        );
    }

    /// Fills a block that is cut into runs of 256 steps, one for each value of the low byte.
    #[inline(always)]
    fn fill_runs(simd: V3, runs: &mut [[Move; 256]], base: u64, circle: &Circle) {
        // Each of these works on all 32 lanes.
        let all = |byte| simd.splat_u8x32(byte);
        let add = |a, b| simd.wrapping_add_u8x32(a, b);
        let and = |a, b| simd.and_u8x32(a, b);
        let min = |a, b| simd.min_u8x32(a, b);

        let disks = Table::new(simd, |nibble| nibble.trailing_zeros() as u8 + 1); // 9 for no 1
        let remainders = Table::new(simd, |nibble| nibble % 3);
        // The index is 2 × sum + disk mod 2, and the entry is the low byte of a move.
        let pegs = Table::new(simd, |index| {
            let (k, b) = (usize::from(index / 2), if index % 2 == 1 { 1 } else { 2 });
            Move::new(0, circle[(k + 3 - b) % 3], circle[(k + b) % 3]).bits() as u8
        });

        for (number, run) in runs.iter_mut().enumerate() {
            let start = base + 256 * number as u64;
            let mut steps: u8x32 = cast(array::from_fn::<u8, 32, _>(|lane| lane as u8));
            for row in run.as_chunks_mut().0 {
                // There is no shift for bytes. So shift pairs, and drop the bits that cross over.
                let high = and(cast(simd.shr_const_u16x16::<4>(cast(steps))), all(0b1111));
                let low = and(steps, all(0b1111));

                let disk = min(disks.at(low), add(disks.at(high), all(4)));
                let sum = add(add(remainders.at(low), remainders.at(high)), all((start % 3) as u8));
                *row = moves(disk, pegs.at(add(add(sum, sum), and(disk, all(1)))));
                steps = add(steps, all(32));
            }
            // The block's own first step is left to the caller.
            if number > 0 {
                run[0] = move_at(start, circle);
            }
        }
    }

    /// Puts the two bytes of each move side by side.
    #[inline(always)]
    fn moves(disks: u8x32, pegs: u8x32) -> [Move; 32] {
        let (disks, pegs): ([u8; 32], [u8; 32]) = (cast(disks), cast(pegs));
        array::from_fn(|lane| Move::from_bits(u16::from_be_bytes([disks[lane], pegs[lane]])))
    }

    /// A table of 16 bytes. Each half of a vector looks in its own copy, so there are two.
    struct Table {
        simd: V3,
        copies: [[u8; 16]; 2],
    }

    impl Table {
        #[inline(always)]
        fn new(simd: V3, entry: impl Fn(u8) -> u8) -> Self {
            Self { simd, copies: [array::from_fn(|index| entry(index as u8)); 2] }
        }

        /// The shuffle: 32 look-ups at once.
        #[inline(always)]
        fn at(&self, indexes: u8x32) -> u8x32 {
            cast(self.simd.avx2._mm256_shuffle_epi8(cast(self.copies), cast(indexes)))
        }
    }
}
