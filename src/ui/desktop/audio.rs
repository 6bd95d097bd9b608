//! The loudspeaker and the voice, as the root gives them orders.

use std::fmt::Debug;
use std::time::Duration;

use iced::Task;
use iced::futures::channel::oneshot;

use crate::sound::{self, Cue, Order, Outlet, Silence, Utterance};

/// How long the program outlives its window to stop the voice. Only a server that hangs takes all of it.
const LAST_HUSH: Duration = Duration::from_millis(200);

/// Each task tells how its order went, unless that was a hush or was overtaken. The order is given whether or not it runs.
pub(in crate::ui) trait Audio: Debug {
    fn sound(&self, order: Order<Cue>) -> Task<Result<(), Silence>>;
    fn speech(&self, order: Order<Utterance>) -> Task<Result<(), Silence>>;
}

#[derive(Debug)]
pub(in crate::ui) struct SystemAudio {
    loudspeaker: Outlet<Cue>,
    voice: Outlet<Utterance>,
}

impl SystemAudio {
    pub(in crate::ui) fn new() -> Self {
        Self { loudspeaker: sound::loudspeaker(), voice: sound::voice() }
    }

    pub(in crate::ui) fn finish(&self) {
        self.voice.finish(LAST_HUSH);
    }
}

impl Audio for SystemAudio {
    fn sound(&self, order: Order<Cue>) -> Task<Result<(), Silence>> {
        send(&self.loudspeaker, order)
    }

    fn speech(&self, order: Order<Utterance>) -> Task<Result<(), Silence>> {
        send(&self.voice, order)
    }
}

fn send<Piece: Send + 'static>(outlet: &Outlet<Piece>, order: Order<Piece>) -> Task<Result<(), Silence>> {
    let (reporter, report) = oneshot::channel();
    outlet.send(order, move |outcome| {
        let _ = reporter.send(outcome);
    });
    Task::future(report).then(|outcome| outcome.map_or(Task::none(), Task::done))
}
