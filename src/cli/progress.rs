//! The bar that a long run shows on a terminal.

use std::io::{IsTerminal, stderr, stdin};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// A run that ends sooner shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);

/// `None` if there is no terminal to show it on.
pub(super) struct Progress(Option<ProgressBar>);

impl Progress {
    /// A pipe has no `total`, and gets only a count. The bar moves even while one long job runs.
    pub(super) fn new(total: Option<usize>) -> Self {
        let may_be_typed = total.is_none() && stdin().is_terminal();
        if !stderr().is_terminal() || may_be_typed {
            return Self(None);
        }
        let template = match total {
            Some(2..) => "{spinner} {wide_bar} {pos}/{len} {eta_precise}",
            _ => "{spinner} {pos} {elapsed_precise}",
        };
        let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::with_draw_target(total.map(|total| total as u64), ProgressDrawTarget::hidden())
            .with_style(style);
        let later = bar.downgrade();
        // Without the thread there is no bar, which is no reason to stop.
        let _ = std::thread::Builder::new().spawn(move || {
            std::thread::sleep(PATIENCE);
            if let Some(bar) = later.upgrade().filter(|bar| !bar.is_finished()) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(PATIENCE / 4);
            }
        });
        Self(Some(bar))
    }

    /// Runs `write` with the bar out of its way.
    pub(super) fn advance<T>(&self, done: usize, total: Option<usize>, write: impl FnOnce() -> T) -> T {
        let Some(bar) = &self.0 else { return write() };
        total.inspect(|&total| bar.set_length(total as u64));
        bar.set_position(done as u64);
        bar.suspend(write)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.iter().for_each(ProgressBar::finish_and_clear);
    }
}
