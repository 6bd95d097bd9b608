//! Playing and saying what the screen reports, and the two switches.

use iced::Task;

use super::App;
use super::message::Message;
use crate::record::Preferences;
use crate::sound::{Channel, Cue, Order, Silence, Utterance};
use crate::ui::screen::{Chime, Speech, Status};
use crate::ui::state::{Prompt, Switch};
use crate::words::{say, spoken};

impl App {
    /// After every message.
    pub(super) fn air(&mut self) -> Task<Message> {
        let Status { chime, speech, .. } = self.status();
        let of_dialog = self.chrome.dialog.as_ref().and_then(|dialog| dialog.speech(self.session.language()));
        let speech = of_dialog.map(Speech::Aloud).or(speech);
        let followed = Task::batch(Channel::ALL.map(|channel| self.follow_switch(channel)));
        Task::batch([followed, self.follow_chime(chime), self.follow_speech(speech)])
    }

    fn wants(&self, channel: Channel) -> bool {
        self.session.hearing.wants(channel, self.session.preferences())
    }

    /// Nothing is connected before it is known who plays, since they may want silence.
    fn follow_switch(&mut self, channel: Channel) -> Task<Message> {
        let checked = self.aired.checked[channel as usize];
        let is_in_use = self.wants(channel) && (self.session.current.is_some() || checked.is_some());
        let wanted = is_in_use.then(|| self.session.language());
        self.aired.checked[channel as usize] = wanted;
        match wanted {
            _ if wanted == checked => Task::none(),
            Some(_) => self.check(channel),
            None if channel == Channel::Sound => self.order_sound(Order::Hush),
            None => self.order_speech(Order::Hush),
        }
    }

    fn follow_chime(&mut self, chime: Option<Chime>) -> Task<Message> {
        let Some(chime) = chime.filter(|chime| chime.is_after(self.aired.chime)) else { return Task::none() };
        self.aired.chime = Some(chime);
        self.sound(chime.cue)
    }

    fn follow_speech(&mut self, speech: Option<Speech>) -> Task<Message> {
        let speech = speech.filter(|_| self.wants(Channel::Speech) && !self.is_read());
        self.session.hearing.has_words = speech.is_some();
        let before = std::mem::replace(&mut self.aired.speech, speech);
        match &self.aired.speech {
            now if *now == before => Task::none(),
            Some(Speech::Aloud(text)) => self.speak(text),
            _ if before.is_some() => self.order_speech(Order::Hush),
            _ => Task::none(),
        }
    }

    /// Plays a cue, if the player wants sounds.
    pub(super) fn sound(&self, cue: Cue) -> Task<Message> {
        if self.wants(Channel::Sound) { self.order_sound(Order::Perform(cue)) } else { Task::none() }
    }

    pub(super) fn say_again(&self) -> Task<Message> {
        if self.is_read() {
            self.desktop.reader.read_the_page();
        }
        self.aired.speech.as_ref().map_or(Task::none(), |speech| self.speak(speech.text()))
    }

    /// A switch that can do nothing tells why, and looks whether that still holds.
    pub(super) fn flip(&mut self, channel: Channel) -> Task<Message> {
        let preferences = self.session.preferences();
        let is_on = match self.session.hearing.switch(channel, preferences) {
            Switch::On => false,
            Switch::Off => true,
            Switch::Unavailable(why) => {
                let checked = if self.wants(channel) { self.check(channel) } else { Task::none() };
                return Task::batch([checked, self.perform(Prompt::Silence(why).into())]);
            }
        };
        let saved = self.prefer(match channel {
            Channel::Sound => Preferences { sound: is_on, ..preferences },
            Channel::Speech => Preferences { speech: is_on, ..preferences },
        });
        Task::batch([saved, if is_on { self.introduce(channel) } else { Task::none() }])
    }

    /// A child who cannot read learns what a switch does by hearing it.
    fn introduce(&mut self, channel: Channel) -> Task<Message> {
        let language = self.session.language();
        self.aired.checked[channel as usize] = Some(language);
        match channel {
            Channel::Sound => self.sound(Cue::Right),
            Channel::Speech => self.speak(&say!(language, "speech-on")),
        }
    }

    fn check(&self, channel: Channel) -> Task<Message> {
        let language = self.session.language();
        match channel {
            Channel::Sound => self.order_sound(Order::Check(language)),
            Channel::Speech => self.order_speech(Order::Check(language)),
        }
    }

    fn speak(&self, text: &str) -> Task<Message> {
        let language = self.session.language();
        self.order_speech(Order::Perform(Utterance { language, text: spoken(text, language) }))
    }

    fn order_sound(&self, order: Order<Cue>) -> Task<Message> {
        self.heard(Channel::Sound, self.desktop.audio.sound(order))
    }

    fn order_speech(&self, order: Order<Utterance>) -> Task<Message> {
        self.heard(Channel::Speech, self.desktop.audio.speech(order))
    }

    /// Only a change is told, or every note would cost a second frame.
    fn heard(&self, channel: Channel, outcome: Task<Result<(), Silence>>) -> Task<Message> {
        let known = self.session.hearing.failure(channel);
        outcome.map(Result::err).then(move |failure| {
            if failure == known { Task::none() } else { Task::done(Message::Heard(channel, failure)) }
        })
    }
}
