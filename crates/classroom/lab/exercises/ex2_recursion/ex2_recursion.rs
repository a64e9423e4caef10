//! Exercise 2: move a tower by recursion.

/// Moves disks 1 to `n` by calls of `move_disk`. n may be 0.
fn move_tower(n: u32, start: usize, goal: usize, spare: usize) {
    // BEGIN SOLUTION
    if n > 0 {
        move_tower(n - 1, start, spare, goal);
        move_disk(n, start, goal);
        move_tower(n - 1, spare, goal, start);
    }
    // END SOLUTION
}

fn move_disk(disk: u32, from: usize, to: usize) {
    println!("Move disk {disk} from peg {from} to peg {to}");
}

fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    move_tower(line.trim().parse().unwrap(), 1, 3, 2);
}
