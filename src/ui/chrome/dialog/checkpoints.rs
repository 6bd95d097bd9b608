//! Naming the board as it stands, and returning to one that has a name.

use iced::Fill;
use iced::widget::{Column, column};

use super::parts::{Message, Parts, cancel, close, paragraph, primary};
use crate::game::Checkpoint;
use crate::ui::input::{Command, Tool, caption};
use crate::ui::kit::{button, field};
use crate::ui::state::Action;
use crate::ui::style::Look;
use crate::words::{Language, say};

const LONGEST_NAME: usize = 40;

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) struct Checkpoints {
    all: Vec<Checkpoint>,
    typed: String,
}

impl Checkpoints {
    pub(super) fn new(all: Vec<Checkpoint>) -> Self {
        Self { all, typed: String::new() }
    }

    /// What was typed, or else a number that no checkpoint has.
    fn name(&self, language: Language) -> String {
        let numbered = (1..).map(|number: usize| say!(language, "checkpoint-number", number = number));
        let mut free = numbered.filter(|name| self.all.iter().all(|checkpoint| checkpoint.name != *name));
        Some(self.typed.trim().to_owned()).filter(|name| !name.is_empty()).or_else(|| free.next()).unwrap_or_default()
    }

    pub(super) fn update(&mut self, message: Message, language: Language) -> Option<Action> {
        match message {
            Message::Type(text) => self.typed = text.chars().take(LONGEST_NAME).collect(),
            Message::Submit => return Some(Command::Tool(Tool::SetCheckpoint(self.name(language))).into()),
            _ => {}
        }
        None
    }

    pub(super) fn parts(&self, look: Look) -> Parts<'_> {
        let language = look.language;
        let name = field(look, caption!(language, "checkpoint-name"), &self.typed, Message::Type).prompting();
        let way_back = |checkpoint: &Checkpoint| {
            let command = Command::Tool(Tool::ReturnTo(checkpoint.clone()));
            button(look, command.caption(language)).width(Fill).on_press(close(command.into())).into()
        };
        let body = column![
            paragraph(look, say!(language, "checkpoint-about")),
            name.on_submit(Message::Submit),
            Column::with_children(self.all.iter().map(way_back)).spacing(6),
        ];
        Parts {
            body,
            buttons: vec![primary(look, caption!(language, "checkpoint-set"), Message::Submit), cancel(look)],
        }
    }
}
