//! While a search runs: Ctrl-C stops it, and a terminal shows its progress.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::{Duration, Instant};

use inarow::Monitor;
use indicatif::{HumanBytes, ProgressBar, ProgressStyle};

use crate::output::grouped;

/// The status of a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

fn watched() -> MutexGuard<'static, Option<Monitor>> {
    static WATCHED: Mutex<Option<Monitor>> = Mutex::new(None);
    WATCHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `work`, during which Ctrl-C or a request to end stops the monitor. At any other time, or the
/// second time, it ends the program.
pub fn stoppable<T>(monitor: &Monitor, work: impl FnOnce() -> T) -> T {
    static HANDLER: Once = Once::new();
    *watched() = Some(monitor.clone());
    HANDLER.call_once(|| {
        // Without a handler, Ctrl-C still ends the program.
        let _ = ctrlc::set_handler(|| match &*watched() {
            Some(monitor) if !monitor.is_stopped() => monitor.stop(),
            _ => std::process::exit(INTERRUPTED),
        });
    });
    let result = work();
    *watched() = None;
    result
}

/// As [`stoppable`], with a line of progress if the work takes long enough to need one.
pub fn with_progress<T>(monitor: &Monitor, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return stoppable(monitor, work);
    }
    let (done, waiting) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
            let (begun, before, bar) =
                (Instant::now(), monitor.nodes(), ProgressBar::new_spinner());
            bar.set_style(
                ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}")
                    .expect("a valid template"),
            );
            while waiting.recv_timeout(Duration::from_millis(250)) == Err(RecvTimeoutError::Timeout)
            {
                bar.set_message(progress(monitor, monitor.nodes() - before, begun.elapsed()));
            }
            bar.finish_and_clear();
        });
        let result = stoppable(monitor, work);
        drop(done);
        result
    })
}

fn progress(monitor: &Monitor, nodes: u64, time: Duration) -> String {
    let settled = match monitor.settled() {
        0.0 => String::new(),
        share => format!("{:.1}% settled, ", 100.0 * share),
    };
    let speed = grouped((nodes as f64 / time.as_secs_f64()) as u64);
    format!(
        "{settled}{speed} positions a second, {}; Ctrl-C stops",
        HumanBytes(monitor.bytes() as u64)
    )
}
