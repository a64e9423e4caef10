/// A few bytes that are appended very often.
///
/// A copy whose length is known only at run time is a call to `memcpy`. It is quicker to copy a
/// fixed 48 bytes, in three instructions, and then drop the extra bytes.
#[derive(Debug)]
pub struct Snippet {
    padded: [u8; PADDED],
    bytes: Box<[u8]>,
}

const PADDED: usize = 48;

impl Snippet {
    pub fn new(text: &str) -> Self {
        let bytes = text.as_bytes();
        let padded = std::array::from_fn(|i| bytes.get(i).copied().unwrap_or(0));
        Self { padded, bytes: bytes.into() }
    }

    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    #[inline]
    pub fn append_to(&self, text: &mut Vec<u8>) {
        if self.bytes.len() <= PADDED {
            let end = text.len() + self.bytes.len();
            text.extend_from_slice(&self.padded);
            text.truncate(end);
        } else {
            text.extend_from_slice(&self.bytes);
        }
    }
}
