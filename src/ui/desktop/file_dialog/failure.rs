//! `rfd` answers a failure as it does a cancel, and tells them apart only in its log.
//!
//! It logs an error for each way of showing a dialog that fails, and a warning when it goes on to the next.
//! So it has given up if its last word is an error.

use std::sync::atomic::{AtomicBool, Ordering};

use log::{Level, LevelFilter, Log, Metadata, Record};

struct Listener {
    has_given_up: AtomicBool,
}

static LISTENER: Listener = Listener { has_given_up: AtomicBool::new(false) };

/// Starts afresh, for one dialog.
pub(super) fn listen() {
    if log::set_logger(&LISTENER).is_ok() {
        log::set_max_level(LevelFilter::Warn);
    }
    LISTENER.has_given_up.store(false, Ordering::Relaxed);
}

pub(super) fn was_heard() -> bool {
    LISTENER.has_given_up.load(Ordering::Relaxed)
}

impl Log for Listener {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.target().starts_with("rfd::")
    }

    fn log(&self, record: &Record<'_>) {
        if self.enabled(record.metadata()) {
            self.has_given_up.store(record.level() == Level::Error, Ordering::Relaxed);
        }
    }

    fn flush(&self) {}
}
