/// A move as the input gives it. Its numbers count from 1 whatever the input's do, but need not
/// be those of a real disk or peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    /// The line on which it stands, counting from 1.
    pub line: u64,
    /// The disk, if one is named.
    pub disk: Option<u32>,
    /// The peg that the disk leaves.
    pub from: u32,
    /// The peg on which it lands.
    pub to: u32,
}

/// Whoever the moves are read for.
pub trait Listener {
    /// Takes the next move.
    fn hear(&mut self, claim: Claim);

    /// Whether more moves would change nothing. The moves of the sample are given regardless.
    fn has_heard_enough(&self) -> bool;
}

impl Listener for Vec<Claim> {
    fn hear(&mut self, claim: Claim) {
        self.push(claim);
    }

    fn has_heard_enough(&self) -> bool {
        false
    }
}
