//! Stands in for the loudspeaker and the voice, and notes what they are told.

use std::cell::{Cell, RefCell};

use iced::Task;

use crate::sound::{Cue, Order, Silence, Utterance};
use crate::ui::desktop::Audio;

#[derive(Debug, Default)]
pub(super) struct Listener {
    pub(super) sounds: RefCell<Vec<Order<Cue>>>,
    pub(super) speech: RefCell<Vec<Order<Utterance>>>,
    pub(super) sound_failure: Cell<Option<Silence>>,
    pub(super) speech_failure: Cell<Option<Silence>>,
}

impl Listener {
    /// Those since it was last asked.
    pub(super) fn cues(&self) -> Vec<Cue> {
        performed(self.sounds.take()).collect()
    }

    /// Those since it was last asked.
    pub(super) fn sayings(&self) -> Vec<String> {
        performed(self.speech.take()).map(|utterance| utterance.text).collect()
    }
}

fn performed<Piece>(orders: Vec<Order<Piece>>) -> impl Iterator<Item = Piece> {
    orders.into_iter().filter_map(|order| if let Order::Perform(piece) = order { Some(piece) } else { None })
}

fn note<Piece>(
    order: Order<Piece>,
    orders: &mut Vec<Order<Piece>>,
    failure: Option<Silence>,
) -> Task<Result<(), Silence>> {
    let report = if matches!(order, Order::Hush) { Task::none() } else { Task::done(failure.map_or(Ok(()), Err)) };
    orders.push(order);
    report
}

impl Audio for Listener {
    fn sound(&self, order: Order<Cue>) -> Task<Result<(), Silence>> {
        note(order, &mut self.sounds.borrow_mut(), self.sound_failure.get())
    }

    fn speech(&self, order: Order<Utterance>) -> Task<Result<(), Silence>> {
        note(order, &mut self.speech.borrow_mut(), self.speech_failure.get())
    }
}
