//! The alternating rule, as a textbook gives it.

use hanoi_core::{Move, Peg, steps};

/// Moves the smallest `n` disks from one peg to another.
pub fn move_tower(n: u8, from: Peg, to: Peg, spare: Peg, move_disk: &mut impl FnMut(Move)) {
    let circle = if n % 2 == 1 { [from, to, spare] } else { [from, spare, to] };
    let mut stacks: [Vec<u8>; 3] = [(1..=n).rev().collect(), vec![], vec![]];
    let mut smallest = 0; // Where in the circle disk 1 is.
    for k in 1..=steps(n) {
        let (old, new);
        if k % 2 == 1 {
            // Disk 1 goes to the next peg.
            (old, new) = (smallest, (smallest + 1) % 3);
            smallest = new;
        } else {
            // Between the other two pegs, only one way is legal.
            let (a, b) = ((smallest + 1) % 3, (smallest + 2) % 3);
            (old, new) = if top(&stacks[a]) < top(&stacks[b]) { (a, b) } else { (b, a) };
        }
        let disk = stacks[old].pop().expect("the peg holds a disk");
        stacks[new].push(disk);
        move_disk(Move::new(disk, circle[old], circle[new]));
    }
}

/// The top disk. An empty peg counts as larger than any disk.
fn top(stack: &[u8]) -> u8 {
    *stack.last().unwrap_or(&u8::MAX)
}
