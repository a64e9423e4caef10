/// A stack that never grows.
///
/// A `Vec` would do, but any push to one might call the allocator. To be ready for that call, the
/// compiler keeps the solver's state in memory. With this stack it keeps it in registers.
#[derive(Clone, Debug)]
pub struct Stack<T> {
    slots: Box<[T]>,
    depth: usize,
}

impl<T: Copy> Stack<T> {
    #[inline]
    pub fn new(capacity: usize, filler: T) -> Self {
        Self { slots: vec![filler; capacity].into(), depth: 0 }
    }

    #[inline]
    pub fn push(&mut self, item: T) {
        self.slots[self.depth] = item;
        self.depth += 1;
    }

    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        self.depth = self.depth.checked_sub(1)?;
        Some(self.slots[self.depth])
    }

    pub fn as_slice(&self) -> &[T] {
        &self.slots[..self.depth]
    }
}
