//! The five algorithms as bare functions: no trait, no iterator, no way to stop early.

use hanoi_solvers::{Algorithm, Checksum, Move, Peg, Sink, Tower};

/// The checksum of a tower between the first three pegs.
pub fn checksum(algorithm: Algorithm, tower: Tower) -> Checksum {
    let (n, route, mut sum) = (tower.disks(), tower.route(), Checksum::default());
    let (from, to, spare) = (route.from(), route.to(), route.spare());
    match algorithm {
        Algorithm::Recursive => recursive(n, from, to, spare, &mut sum),
        Algorithm::Iterative => iterative(n, from, to, spare, &mut sum),
        Algorithm::Gray => gray(n, from, to, spare, &mut sum),
        Algorithm::ClosedForm => closed_form(n, from, to, spare, &mut sum),
        Algorithm::Tiled => tiled(n, from, to, spare, &mut Default::default(), &mut sum),
    }
    sum
}

fn recursive(n: u8, from: Peg, to: Peg, spare: Peg, sum: &mut Checksum) {
    if n > 0 {
        recursive(n - 1, from, spare, to, sum);
        sum.add(Move::new(n, from, to));
        recursive(n - 1, spare, to, from, sum);
    }
}

#[inline(never)]
fn iterative(mut n: u8, mut from: Peg, mut to: Peg, mut spare: Peg, sum: &mut Checksum) {
    let (mut stack, mut depth) = ([(n, from, to, spare); 64], 0);
    loop {
        while n > 1 {
            stack[depth] = (n, from, to, spare);
            (depth, n, to, spare) = (depth + 1, n - 1, spare, to);
        }
        sum.add(Move::new(1, from, to));
        if depth == 0 {
            return;
        }
        depth -= 1;
        (n, from, to, spare) = stack[depth];
        sum.add(Move::new(n, from, to));
        (n, from, spare) = (n - 1, spare, from);
    }
}

#[inline(never)]
fn gray(n: u8, from: Peg, to: Peg, spare: Peg, sum: &mut Checksum) {
    let (mut peg_of, mut after) = ([from; 64], [[from; 16]; 2]);
    for (peg, next) in [(from, to), (to, spare), (spare, from)] {
        after[usize::from(n + 1) % 2][peg.index()] = next;
        after[usize::from(n) % 2][next.index()] = peg;
    }
    let code = |k: u64| k ^ (k >> 1);
    for k in 0..(1 << n) - 1 {
        let bit = (code(k) ^ code(k + 1)).trailing_zeros() as usize;
        let from = peg_of[bit];
        peg_of[bit] = after[bit % 2][from.index()];
        sum.add(Move::new(bit as u8 + 1, from, peg_of[bit]));
    }
}

#[inline(never)]
fn closed_form(n: u8, from: Peg, to: Peg, spare: Peg, sum: &mut Checksum) {
    let pegs = if n % 2 == 1 { [from, spare, to, from] } else { [from, to, spare, from] };
    for k in 1..1_u64 << n {
        let (from, to) = ((k & (k - 1)) % 3, (k | (k - 1)) % 3 + 1);
        sum.add(Move::new(k.trailing_zeros() as u8 + 1, pegs[from as usize], pegs[to as usize]));
    }
}

fn tiled(n: u8, from: Peg, to: Peg, spare: Peg, tiles: &mut [Vec<Move>; 3], sum: &mut Checksum) {
    if n > 10 {
        tiled(n - 1, from, spare, to, tiles, sum);
        sum.add(Move::new(n, from, to));
        return tiled(n - 1, spare, to, from, tiles, sum);
    }
    let tile = &mut tiles[from.index()];
    if tile.is_empty() {
        let tower = Tower::new(n.into(), from, to).unwrap();
        tile.extend(hanoi_solvers::iterative::Moves::new(tower));
    }
    let _ = sum.push_all(tile);
}
