//! Setting a variant's rules in the editor: choose a kind, pick its cells, give its number, and add it.

mod draft;
mod view;

use super::entry::DigitEntry;
use crate::engine::{Cell, Grid, Rule, RuleKind, Rules};
use crate::game::Board;
use crate::ui::input::Key;
use crate::ui::state::OwnMessage;
use draft::{Draft, Refusal};

#[derive(Debug, Default)]
pub(super) struct Setter {
    /// Without one, the kinds of rule are listed.
    draft: Option<Draft>,
    cursor: DigitEntry,
    refusal: Option<Refusal>,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Message {
    Choose(RuleKind),
    /// Switches a rule for the whole grid on or off.
    Switch(Rule),
    Pick(Cell),
    Figure(u8),
    /// Takes back the last figure, or else the last cell.
    TakeBack,
    Add,
    Remove,
    /// From a draft to the list, or from the list to the digits.
    Leave,
}

impl OwnMessage for Message {}

pub(super) enum Outcome {
    Unchanged,
    Changed(Rules),
    Closed,
}

impl Setter {
    pub(super) fn is_choosing(&self) -> bool {
        self.draft.is_none()
    }

    pub(super) fn update(&mut self, message: Message, rules: &Rules) -> Outcome {
        let size = rules.size();
        self.refusal = None;
        match (message, &mut self.draft) {
            (Message::Leave, None) => return Outcome::Closed,
            (Message::Leave, draft) => *draft = None,
            (Message::Choose(kind), draft) => *draft = Some(Draft::new(kind)),
            (Message::Switch(rule), _) => {
                let others = rules.list().iter().filter(|&other| *other != rule).cloned();
                let switched = Rules::new(size, others.chain((!rules.list().contains(&rule)).then(|| rule.clone())));
                return self.settle(switched.map_err(Refusal::IllFormed));
            }
            (Message::Pick(cell), Some(draft)) if size.contains(cell) => {
                self.cursor.aim(cell);
                draft.pick(cell, size);
            }
            (Message::Figure(figure), Some(draft)) => draft.write(figure, size),
            (Message::TakeBack, Some(draft)) if draft.typed.is_empty() => drop(draft.cells.pop()),
            (Message::TakeBack, Some(draft)) => drop(draft.typed.pop()),
            (Message::Add, Some(draft)) => {
                let added = draft.added_to(rules);
                return self.settle(added);
            }
            (Message::Remove, Some(draft)) => {
                let fewer = draft::without(rules, draft.kind, self.cursor.selected);
                return fewer.map_or(Outcome::Unchanged, |fewer| self.settle(Ok(fewer)));
            }
            _ => {}
        }
        Outcome::Unchanged
    }

    /// The next draft is of the same kind. One that is refused stays, to be put right.
    fn settle(&mut self, rules: Result<Rules, Refusal>) -> Outcome {
        self.refusal = rules.as_ref().err().copied();
        let Ok(rules) = rules else { return Outcome::Unchanged };
        self.start_afresh();
        Outcome::Changed(rules)
    }

    fn start_afresh(&mut self) {
        self.draft.iter_mut().for_each(|draft| *draft = Draft::new(draft.kind));
    }

    pub(super) fn key(&mut self, key: &Key, rules: &Rules) -> Outcome {
        let is_begun = self.draft.as_ref().is_some_and(|draft| !draft.is_empty());
        let message = match key {
            Key::Escape if is_begun => {
                self.refusal = None;
                self.start_afresh();
                return Outcome::Unchanged;
            }
            Key::Escape => Message::Leave,
            Key::Space => Message::Pick(self.cursor.selected),
            Key::Digit(digit) | Key::Note(digit) => Message::Figure(digit.get()),
            Key::Zero => Message::Figure(0),
            Key::Erase if is_begun => Message::TakeBack,
            Key::Erase => Message::Remove,
            Key::Enter => Message::Add,
            _ => {
                self.cursor.key(key, &Board::new(&Grid::empty(rules.size())));
                return Outcome::Unchanged;
            }
        };
        self.update(message, rules)
    }
}
