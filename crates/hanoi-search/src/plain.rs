//! Breadth-first search as a textbook gives it.

use std::collections::HashSet;

use hanoi_core::Board;

/// Every position that can be reached from the start, layer by layer.
pub fn layers(start: Board) -> Vec<Vec<Board>> {
    let mut seen = HashSet::from([start.clone()]);
    let mut layer = vec![start];
    let mut layers = Vec::new();
    while !layer.is_empty() {
        let neighbours = layer.iter().flat_map(Board::neighbours);
        let next = neighbours.filter(|board| seen.insert(board.clone())).collect();
        layers.push(std::mem::replace(&mut layer, next));
    }
    layers
}
