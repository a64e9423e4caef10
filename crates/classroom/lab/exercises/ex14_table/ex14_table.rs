//! Exercise 14: count the loads with a table.

/// How many loads of boxes 1 to `n` weigh at most `limit`.
/// Box d weighs d * d. `n` is at most 60, and `limit` at most 10,000.
fn light_loads(n: usize, limit: usize) -> u64 {
    // BEGIN SOLUTION
    // With no boxes, there is only the empty load.
    let mut row = vec![1; limit + 1];
    for d in 1..=n {
        let above = row.clone();
        for w in d * d..=limit {
            row[w] = above[w] + above[w - d * d];
        }
    }
    row[limit]
    // END SOLUTION
}

fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let mut words = line.split_whitespace();
    let n = words.next().unwrap().parse().unwrap();
    let limit = words.next().unwrap().parse().unwrap();
    println!("{}", light_loads(n, limit));
}
