//! Keeping the start and the end of what a helper prints.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

use super::Deadline;

/// How much of a stream's start, and of its end, is kept.
const KEPT_BYTES: usize = 4 << 20;
const LAST_WORDS: Duration = Duration::from_secs(1);

/// Reads a stream on a thread of its own, so that the child never blocks on it.
pub struct Collector {
    kept: Arc<Mutex<Kept>>,
    thread: JoinHandle<()>,
}

#[derive(Default)]
struct Kept {
    head: Vec<u8>,
    tail: VecDeque<u8>,
    dropped: u64,
}

impl Collector {
    pub fn start(mut stream: impl Read + Send + 'static) -> io::Result<Self> {
        let kept = Arc::<Mutex<Kept>>::default();
        let mut sink = Sink(Arc::clone(&kept));
        let thread = std::thread::Builder::new().spawn(move || {
            let _ = io::copy(&mut stream, &mut sink);
        })?;
        Ok(Self { kept, thread })
    }

    /// Waits for the last words of a child that has ended. An escaped grandchild may hold the
    /// stream open for ever, so the wait is bounded.
    pub fn settle(&self) {
        Deadline::after(LAST_WORDS).wait_for(|| self.thread.is_finished().then_some(()));
    }

    pub fn text(&self) -> String {
        let kept = lock(&self.kept);
        let mut bytes = kept.head.clone();
        if kept.dropped > 0 {
            bytes.extend(format!("\n[{} bytes left out]\n", kept.dropped).bytes());
        }
        bytes.extend(&kept.tail);
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

fn lock(kept: &Mutex<Kept>) -> MutexGuard<'_, Kept> {
    kept.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Sink(Arc<Mutex<Kept>>);

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut kept = lock(&self.0);
        let (head, tail) = bytes.split_at(bytes.len().min(KEPT_BYTES - kept.head.len()));
        kept.head.extend_from_slice(head);
        kept.tail.extend(tail);
        let excess = kept.tail.len().saturating_sub(KEPT_BYTES);
        kept.tail.drain(..excess);
        kept.dropped += excess as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
