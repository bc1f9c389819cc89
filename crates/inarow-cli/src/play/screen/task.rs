//! A search on another thread, so that the screen never waits for one.

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use inarow::{Limits, Monitor};

/// Dropping it stops the search.
pub struct Task<T> {
    result: Receiver<T>,
    monitor: Monitor,
    begun: Instant,
}

impl<T: Send + 'static> Task<T> {
    pub fn start(limits: Limits, work: impl FnOnce(&Limits) -> T + Send + 'static) -> Self {
        let ((sender, result), monitor) = (mpsc::channel(), limits.monitor.clone());
        std::thread::spawn(move || sender.send(work(&limits)));
        Self { result, monitor, begun: Instant::now() }
    }

    pub fn age(&self) -> Duration {
        self.begun.elapsed()
    }

    pub fn result(&self) -> Option<T> {
        self.result.try_recv().ok()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.monitor.stop();
    }
}
