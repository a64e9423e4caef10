//! Collects what a program prints.

use std::io::Read;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::ChildWrapper;

/// How long the last output is waited for. Only a process that has left its group can use it up.
const GRACE: Duration = Duration::from_secs(5);

/// Standard output and standard error. Each is read by a thread, so that neither blocks the other.
pub struct Streams {
    chunks: Receiver<(usize, Vec<u8>)>,
    texts: [Vec<u8>; 2],
    limit: usize,
    /// When both were found closed.
    closed: Option<Instant>,
}

impl Streams {
    pub fn read_from(child: &mut dyn ChildWrapper, limit: usize) -> Self {
        let (sender, chunks) = mpsc::sync_channel(16);
        forward(child.stdout().take(), 0, sender.clone());
        forward(child.stderr().take(), 1, sender);
        Self { chunks, texts: [Vec::new(), Vec::new()], limit, closed: None }
    }

    pub fn is_too_long(&self) -> bool {
        self.texts[0].len() + self.texts[1].len() > self.limit
    }

    /// Collects until the deadline, or until the program may have ended.
    pub fn wait_until(&mut self, deadline: Instant) {
        let rest = || deadline.saturating_duration_since(Instant::now());
        if let Some(closed) = self.closed {
            // A program closes its streams a moment before it ends, so look again soon.
            thread::sleep(closed.elapsed().min(rest()));
        }
        while self.closed.is_none() && !self.is_too_long() && !rest().is_zero() {
            match self.chunks.recv_timeout(rest()) {
                Ok((stream, chunk)) => self.texts[stream].extend(chunk),
                Err(RecvTimeoutError::Disconnected) => self.closed = Some(Instant::now()),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }

    /// Both texts of a program that has ended, and whether they passed the limit.
    pub fn finish(mut self) -> (Vec<u8>, Vec<u8>, bool) {
        if self.closed.is_none() {
            self.wait_until(Instant::now() + GRACE);
        }
        let is_too_long = self.is_too_long();
        let [stdout, stderr] = self.texts;
        (stdout, stderr, is_too_long)
    }
}

fn forward(
    stream: Option<impl Read + Send + 'static>,
    index: usize,
    sender: SyncSender<(usize, Vec<u8>)>,
) {
    let Some(mut stream) = stream else { return };
    thread::spawn(move || {
        let mut buffer = vec![0; 64 << 10];
        while let Ok(length @ 1..) = stream.read(&mut buffer)
            && sender.send((index, buffer[..length].to_vec())).is_ok()
        {}
    });
}
