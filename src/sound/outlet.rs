//! A device behind one thread, so that no server can hold up the window.

use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::device::{Device, Order};
use super::silence::Silence;

/// Longer than a cue, with time for a wireless loudspeaker to wake.
const REST_AFTER: Duration = Duration::from_secs(4);

/// Until the first order there is no thread and no device.
#[derive(Debug)]
pub(crate) struct Outlet<Piece> {
    open: fn() -> Box<dyn Device<Piece>>,
    errands: OnceLock<Sender<Errand<Piece>>>,
}

struct Errand<Piece> {
    order: Order<Piece>,
    report: Box<dyn FnOnce(Result<(), Silence>) + Send>,
}

impl<Piece: Send + 'static> Outlet<Piece> {
    pub(super) fn new(open: fn() -> Box<dyn Device<Piece>>) -> Self {
        Self { open, errands: OnceLock::new() }
    }

    /// Returns at once. `report` is dropped uncalled if the order is a hush, or a newer one overtakes it.
    pub(crate) fn send(&self, order: Order<Piece>, report: impl FnOnce(Result<(), Silence>) + Send + 'static) {
        let open = self.open;
        let start = || {
            let (sender, errands) = mpsc::channel();
            drop(thread::Builder::new().name("sound".into()).spawn(move || serve(&mut *open(), &errands)));
            sender
        };
        let sender =
            if matches!(order, Order::Hush) { self.errands.get() } else { Some(self.errands.get_or_init(start)) };
        if let Some(sender) = sender {
            drop(sender.send(Errand { order, report: Box::new(report) }));
        }
    }

    /// A speech server talks on after its client has gone, so the hush is waited for, though no longer than `patience`.
    pub(crate) fn finish(&self, patience: Duration) {
        let (pending, over) = mpsc::channel::<()>();
        self.send(Order::Hush, move |_| drop(pending));
        let _ = over.recv_timeout(patience);
    }
}

fn serve<Piece>(device: &mut dyn Device<Piece>, errands: &Receiver<Errand<Piece>>) {
    loop {
        let waited = errands.recv_timeout(REST_AFTER).or_else(|_| {
            device.rest();
            errands.recv()
        });
        let Ok(first) = waited else { return };
        // What has queued up behind a slow server is out of date.
        let Errand { order, report } = errands.try_iter().last().unwrap_or(first);
        match order {
            Order::Check(language) => report(device.check(language)),
            Order::Perform(piece) => report(device.perform(&piece)),
            Order::Hush => device.hush(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Language;

    /// A piece tells that it has begun, and hangs until it is let go.
    struct Piece {
        begun: Sender<()>,
        release: Receiver<()>,
    }

    struct Slow;

    impl Device<Piece> for Slow {
        fn check(&mut self, language: Language) -> Result<(), Silence> {
            Err(Silence::NoVoice(language))
        }

        fn perform(&mut self, piece: &Piece) -> Result<(), Silence> {
            piece.begun.send(()).unwrap();
            let _ = piece.release.recv();
            Ok(())
        }

        fn hush(&mut self) {}
    }

    /// An outlet whose device hangs until the sender is dropped.
    fn hanging() -> (Outlet<Piece>, Sender<()>) {
        let outlet = Outlet::new(|| Box::new(Slow));
        let ((begun, has_begun), (hold, release)) = (mpsc::channel(), mpsc::channel());
        outlet.send(Order::Perform(Piece { begun, release }), |_| {});
        has_begun.recv().unwrap();
        (outlet, hold)
    }

    #[test]
    fn hushing_and_quitting_start_nothing() {
        let outlet = Outlet::new(|| Box::new(Slow));
        outlet.send(Order::Hush, |_| {});
        outlet.finish(Duration::MAX);
        assert!(outlet.errands.get().is_none());
    }

    #[test]
    fn of_the_orders_behind_a_hanging_device_only_the_last_is_carried_out() {
        let (outlet, hold) = hanging();
        let (reporter, reports) = mpsc::channel();
        for language in Language::ALL {
            let reporter = reporter.clone();
            outlet.send(Order::Check(language), move |outcome| reporter.send(outcome).unwrap());
        }
        drop((hold, reporter));
        assert_eq!(reports.iter().collect::<Vec<_>>(), [Err(Silence::NoVoice(Language::Italian))]);
    }

    #[test]
    fn quitting_leaves_a_hanging_device_behind() {
        let (outlet, hold) = hanging();
        outlet.finish(Duration::from_millis(1));
        assert!(hold.send(()).is_ok(), "the device still hangs");
    }
}
