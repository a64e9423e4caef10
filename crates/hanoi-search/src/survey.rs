/// The shape of the graph of positions, as seen from a start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey {
    /// The number of positions at each distance from the start.
    pub layers: Vec<u64>,
    /// The distance of the goal, if it can be reached.
    pub shortest: Option<u64>,
}

impl Survey {
    /// The most layers in a survey. Three pegs under a strict rule can have one for each position.
    pub const LIMIT: usize = 1 << 24;

    /// The number of positions that can be reached.
    pub fn positions(&self) -> u64 {
        self.layers.iter().sum()
    }

    /// The distance of the farthest position.
    pub fn radius(&self) -> usize {
        self.layers.len().saturating_sub(1)
    }

    /// The number of positions in the widest layer.
    pub fn width(&self) -> u64 {
        self.layers.iter().copied().max().unwrap_or(0)
    }
}
