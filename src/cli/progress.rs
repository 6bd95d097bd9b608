//! The bar that a long run shows on a terminal.

use std::io::{IsTerminal, stderr, stdin};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

/// A run that ends sooner shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);

pub(super) struct Progress {
    /// When to show the bar; `None` if there is no terminal to show it on.
    due: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub(super) fn new() -> Self {
        Self { due: stderr().is_terminal().then(|| Instant::now() + PATIENCE), bar: None }
    }

    /// Runs `write` with the bar out of its way. A pipe has no `total`, and gets only a count.
    pub(super) fn advance<T>(&mut self, done: usize, total: Option<usize>, write: impl FnOnce() -> T) -> T {
        let may_be_typed = || total.is_none() && stdin().is_terminal();
        if self.due.take_if(|due| *due <= Instant::now()).is_some() && !may_be_typed() {
            let template = if total.is_some() { "{wide_bar} {pos}/{len} {eta_precise}" } else { "{spinner} {pos}" };
            let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
            self.bar = Some(ProgressBar::no_length().with_style(style).with_position(done as u64));
            self.bar.iter().for_each(ProgressBar::reset_eta);
        }
        let Some(bar) = &self.bar else { return write() };
        total.inspect(|&total| bar.set_length(total as u64));
        bar.set_position(done as u64);
        bar.suspend(write)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}
