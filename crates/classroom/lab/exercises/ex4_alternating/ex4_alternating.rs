//! Exercise 4: move a tower by the alternating rule.

/// Moves disks 1 to `n` by calls of `move_disk`. n may be 0.
fn move_tower(n: u32, start: usize, goal: usize, spare: usize) {
    // stacks[peg] holds the disks of peg 1, 2 or 3, from the bottom up.
    let mut stacks: [Vec<u32>; 4] = [vec![], vec![], vec![], vec![]];
    stacks[start] = (1..=n).rev().collect();
    // BEGIN SOLUTION
    let mut circle = [start, spare, goal];
    if n % 2 == 1 {
        circle = [start, goal, spare];
    }
    let mut smallest = 0; // Where in the circle disk 1 is.
    for k in 1..2_u64.pow(n) {
        let mut from = circle[(smallest + 1) % 3];
        let mut to = circle[(smallest + 2) % 3];
        if k % 2 == 1 {
            // Disk 1 goes one peg on.
            from = circle[smallest];
            smallest = (smallest + 1) % 3;
            to = circle[smallest];
        } else if top(&stacks[from]) > top(&stacks[to]) {
            // Between the other two pegs, one way is legal.
            (from, to) = (to, from);
        }
        let disk = stacks[from].pop().expect("the peg holds a disk");
        stacks[to].push(disk);
        move_disk(disk, from, to);
    }
    // END SOLUTION
}

/// The top disk. An empty peg counts as larger than any disk.
fn top(stack: &[u32]) -> u32 {
    *stack.last().unwrap_or(&u32::MAX)
}

fn move_disk(disk: u32, from: usize, to: usize) {
    println!("Move disk {disk} from peg {from} to peg {to}");
}

fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    move_tower(line.trim().parse().unwrap(), 1, 3, 2);
}
