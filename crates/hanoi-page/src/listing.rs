//! The real source of each solver, and the lines that a step runs.

use hanoi_solvers::{Algorithm, closed_form, gray, iterative, recursive};
use hanoi_trace::State;

/// The function that holds a solver's algorithm.
pub struct Listing(pub Vec<&'static str>);

impl Listing {
    pub fn of(solver: Algorithm) -> Self {
        let (source, signature) = match solver {
            Algorithm::Iterative => (iterative::SOURCE, "fn next("),
            Algorithm::Gray => (gray::SOURCE, "fn next("),
            Algorithm::ClosedForm => (closed_form::SOURCE, "fn formula("),
            _ => (recursive::SOURCE, "fn move_tower<"),
        };
        let mut lines = source.lines().skip_while(|line| !line.contains(signature)).peekable();
        let indent = lines.peek().map_or(0, |line| line.len() - line.trim_start().len());
        let body =
            lines.map(|line| line.get(indent..).unwrap_or("")).take_while(|&line| line != "}");
        Self(body.chain(["}"]).collect())
    }

    /// The lines that lead to a move, counting from 0. The last one makes it.
    pub fn trail(&self, state: &State) -> Vec<usize> {
        let (first, last) = match state {
            State::Recursive { calls } => {
                // Each caller waits in one of its two calls. The first keeps its start.
                let waits_in = |[caller, callee]: &[hanoi_trace::Call; 2]| {
                    if callee.from == caller.from { "(n - 1, from" } else { "(n - 1, spare" }
                };
                let lines = calls.array_windows().map(waits_in).chain(["move_disk"]);
                return lines.map(|text| self.line(text)).collect();
            }
            State::Iterative { pushed: ..0, .. } => ("if self.must_resume", "return Some(Move"),
            State::Iterative { pushed: 0, .. } => {
                let lines =
                    ["= self.next_call", "while n > 1", "must_resume = true", "Some(Move::new(1"];
                return lines.map(|text| self.line(text)).into();
            }
            State::Iterative { .. } => ("= self.next_call", "Some(Move::new(1"),
            State::Gray { .. } => ("let flipped", "Some(Move"),
            State::ClosedForm { .. } | State::Tiled { .. } => ("let disk", "Terms { disk"),
        };
        (self.line(first)..=self.line(last)).collect()
    }

    fn line(&self, text: &str) -> usize {
        let found = self.0.iter().position(|line| line.contains(text));
        found.expect("the tests make a page, and so notice when a solver's source changes")
    }
}
