//! The comments in a list, as Python, JavaScript and C write them.

/// The kind of comment that is being passed over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comment {
    None,
    Line,
    Block,
}

impl Comment {
    /// How many of the next bytes to pass over, if they belong to a comment.
    #[inline]
    pub fn pass(&mut self, text: &[u8]) -> Option<usize> {
        let (next, bytes) = match (*self, text) {
            (Self::None, [b'#', ..] | [b'/', b'/', ..]) => (Self::Line, 1),
            (Self::None, [b'/', b'*', ..]) => (Self::Block, 1),
            (Self::None, _) => return None,
            (Self::Line, [b'\r' | b'\n', ..]) => (Self::None, 1),
            (Self::Block, [b'*', b'/', ..]) => (Self::None, 2),
            (open, _) => (open, 1),
        };
        *self = next;
        Some(bytes)
    }
}
