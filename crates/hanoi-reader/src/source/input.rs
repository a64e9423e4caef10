use std::io::{self, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::Unreadable;

const CHUNK: usize = 64 << 10;

/// How long a live input is waited for before what has come so far is tried.
const PATIENCE: Duration = Duration::from_secs(1);

/// A stream of text, and the part of it that has arrived but is not used up.
pub struct Input<'a> {
    supply: Supply<'a>,
    buffer: Vec<u8>,
    pub(super) start: usize,
    /// The number of the line on which the unused text begins.
    pub(super) line: u64,
    pub(super) has_ended: bool,
}

enum Supply<'a> {
    Direct(Box<dyn Read + 'a>),
    Live(Receiver<io::Result<Vec<u8>>>),
}

/// A byte-order mark chooses UTF-16. All else passes as it is, so digits and Latin letters survive
/// in any code page.
fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

impl<'a> Input<'a> {
    /// A file, or text in memory.
    pub fn new(bytes: impl Read + 'a) -> Self {
        Self::from(Supply::Direct(Box::new(decoded(bytes))))
    }

    /// The output of a running program. If it is slow or hangs, what it has printed so far may
    /// settle the matter. A thread of its own waits for it.
    pub fn live(bytes: impl Read + Send + 'static) -> Self {
        let (sender, receiver) = sync_channel(4);
        std::thread::spawn(move || {
            let (mut text, mut chunk) = (decoded(bytes), vec![0; CHUNK]);
            loop {
                let read = text.read(&mut chunk).map(|length| chunk[..length].to_vec());
                let is_last = read.as_ref().map_or(true, Vec::is_empty);
                if sender.send(read).is_err() || is_last {
                    return;
                }
            }
        });
        Self::from(Supply::Live(receiver))
    }

    fn from(supply: Supply<'a>) -> Self {
        Self { supply, buffer: Vec::new(), start: 0, line: 1, has_ended: false }
    }

    /// The text that has arrived and is not used up.
    #[inline]
    pub(crate) fn rest(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    /// Uses up so many bytes, and returns them.
    #[inline]
    pub(super) fn take(&mut self, bytes: usize) -> &[u8] {
        self.start += bytes;
        &self.buffer[self.start - bytes..self.start]
    }

    /// Waits until so many bytes are at hand or the input ends. Returns false if a live input
    /// has kept it waiting too long.
    pub(crate) fn gather(&mut self, bytes: usize) -> Result<bool, Unreadable> {
        let deadline = Instant::now() + PATIENCE;
        while self.rest().len() < bytes && !self.has_ended {
            if Instant::now() >= deadline {
                return Ok(false);
            }
            self.fetch().map_err(|error| Unreadable::Io(error.to_string()))?;
        }
        Ok(true)
    }

    /// Waits for more text, however long it takes. Returns false at the end.
    pub(super) fn more(&mut self) -> Result<bool, Unreadable> {
        let had = self.rest().len();
        while !self.gather(had + 1)? {}
        Ok(self.rest().len() > had)
    }

    fn fetch(&mut self) -> io::Result<()> {
        self.buffer.drain(..std::mem::take(&mut self.start));
        let had = self.buffer.len();
        match &mut self.supply {
            Supply::Direct(text) => _ = text.take(CHUNK as u64).read_to_end(&mut self.buffer)?,
            Supply::Live(chunks) => match chunks.recv_timeout(PATIENCE / 4) {
                Ok(chunk) => self.buffer.extend(chunk?),
                Err(RecvTimeoutError::Timeout) => return Ok(()),
                Err(RecvTimeoutError::Disconnected) => {}
            },
        }
        self.has_ended = self.buffer.len() == had;
        Ok(())
    }
}
