//! Waiting for other ranks.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::pulse::LAST_WORDS;

/// How long to wait, unless the launcher ends the job first.
#[derive(Clone)]
pub struct Patience {
    pub timeout: Duration,
    pub ending: Arc<AtomicBool>,
    ending_since: Cell<Option<Instant>>,
}

impl Patience {
    pub fn new(timeout: Duration) -> Self {
        let ending = Arc::new(AtomicBool::new(false));
        // Without the handler the signal ends this rank, and the others name it.
        let _ = signal_hook::flag::register(libc::SIGTERM, Arc::clone(&ending));
        Self {
            timeout,
            ending,
            ending_since: Cell::new(None),
        }
    }

    pub fn is_ended(&self) -> bool {
        if self.ending.load(Ordering::Relaxed) && self.ending_since.get().is_none() {
            self.ending_since.set(Some(Instant::now()));
        }
        self.ending_since
            .get()
            .is_some_and(|since| since.elapsed() > LAST_WORDS)
    }

    pub fn lasting(&self, timeout: Duration) -> Self {
        Self {
            timeout,
            ..self.clone()
        }
    }

    pub fn wait_for<T>(&self, mut answer: impl FnMut() -> Option<T>) -> Option<T> {
        let start = Instant::now();
        loop {
            let found = answer();
            if found.is_some() || start.elapsed() > self.timeout || self.is_ended() {
                return found;
            }
            std::thread::sleep(Duration::from_millis(40));
        }
    }
}
