//! Exercise 3: move a tower with a stack, and no recursion.

enum Task {
    /// To move disks 1 to n. It holds n, the start, goal and spare.
    Tower(u32, usize, usize, usize),
    /// To move one disk. It holds the disk, its old and its new peg.
    Disk(u32, usize, usize),
}

/// Moves disks 1 to `n` by calls of `move_disk`. n may be 0.
fn move_tower(n: u32, start: usize, goal: usize, spare: usize) {
    let mut tasks = vec![Task::Tower(n, start, goal, spare)];
    // BEGIN SOLUTION
    while let Some(task) = tasks.pop() {
        match task {
            Task::Disk(disk, from, to) => move_disk(disk, from, to),
            Task::Tower(0, ..) => {}
            Task::Tower(n, start, goal, spare) => {
                // In reverse: the last one pushed is popped first.
                tasks.push(Task::Tower(n - 1, spare, goal, start));
                tasks.push(Task::Disk(n, start, goal));
                tasks.push(Task::Tower(n - 1, start, spare, goal));
            }
        }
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
