//! Giving or choosing a PIN. No control holds the digits, so they are in no list of controls.

use iced::widget::{Column, Row, column, container, row, space};
use iced::{Element, Fill, border};
use lucide_icons::Icon;

use super::parts::{Message, Parts, cancel, guarded, paragraph, primary};
use crate::store::Pin;
use crate::ui::input::{Caption, Key, caption};
use crate::ui::kit::{Button, Urgency, button, icon_button, label, told};
use crate::ui::state::{Action, Session};
use crate::ui::style::Look;
use crate::ui::work::{Job, Request};
use crate::words::{Language, say};

const KEY_WIDTH: f32 = 62.0;
const KEY_GAP: f32 = 6.0;

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) struct PinPad {
    step: Step,
    typed: Pin,
    slip: Option<Slip>,
}

#[derive(Debug, Clone, PartialEq)]
enum Step {
    Give { then: Action, is_checking: bool },
    Choose,
    Repeat(Pin),
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Slip {
    Wrong,
    TooShort,
    NotTheSame,
}

pub(super) fn meaning(key: &Key) -> Option<Message> {
    Some(match key {
        Key::Digit(digit) | Key::Note(digit) => Message::Digit(digit.get()),
        Key::Zero => Message::Digit(0),
        Key::Erase => Message::Backspace,
        Key::Enter => Message::Submit,
        _ => return None,
    })
}

/// What a PIN can and cannot do, and how to reset it.
pub(super) fn limits(session: &Session) -> String {
    say!(session.language(), "pin-limits", file = session.guard.file.display().to_string())
}

impl PinPad {
    pub(super) fn before(action: Action) -> Self {
        Self { step: Step::Give { then: action, is_checking: false }, typed: Pin::default(), slip: None }
    }

    pub(super) fn choosing() -> Self {
        Self { step: Step::Choose, typed: Pin::default(), slip: None }
    }

    pub(super) fn update(&mut self, message: Message, session: &Session) -> Option<Action> {
        match message {
            _ if matches!(self.step, Step::Give { is_checking: true, .. }) => return None,
            Message::Digit(digit) => self.typed.push(digit),
            Message::Backspace => self.typed.pop(),
            Message::Submit => return self.submit(session),
            Message::Close(_) | Message::Type(_) | Message::Avatar(_) => {}
        }
        self.slip = None;
        None
    }

    fn submit(&mut self, session: &Session) -> Option<Action> {
        match &mut self.step {
            Step::Give { is_checking, .. } => {
                *is_checking = true;
                return Some(Action::Run(Job::CheckPin(self.typed.clone(), session.pin_hashes())));
            }
            Step::Choose if !self.typed.is_long_enough() => self.slip = Some(Slip::TooShort),
            Step::Choose => self.step = Step::Repeat(std::mem::take(&mut self.typed)),
            Step::Repeat(first) if *first == self.typed => return Some(guarded(Request::SetPin(Some(first.clone())))),
            Step::Repeat(_) => *self = Self { slip: Some(Slip::NotTheSame), ..Self::choosing() },
        }
        None
    }

    /// The action that was waiting, if the PIN is right.
    pub(in crate::ui) fn checked(&mut self, is_right: bool) -> Option<Action> {
        let Step::Give { then, is_checking: true } = self.step.clone() else { return None };
        *self = Self { slip: Some(Slip::Wrong), ..Self::before(then.clone()) };
        is_right.then_some(then)
    }

    pub(super) fn title(&self, language: Language) -> String {
        match self.step {
            Step::Give { .. } => say!(language, "pin-give-title"),
            Step::Choose => say!(language, "pin-choose-title"),
            Step::Repeat(_) => say!(language, "pin-repeat-title"),
        }
    }

    pub(super) fn parts<'a>(&self, session: &Session) -> Parts<'a> {
        let look = session.look();
        let language = look.language;
        let (least, most) = Pin::DIGITS.into_inner();
        let (purpose, small_print) = match self.step {
            // A class's PIN has its file on the teacher's computer, so no path is given.
            Step::Give { .. } => (say!(language, "pin-give-text"), say!(language, "pin-forgotten")),
            _ => (say!(language, "pin-choose-text", least = least, most = most), limits(session)),
        };
        let slip = self.slip.map(|slip| match slip {
            Slip::Wrong => say!(language, "pin-wrong"),
            Slip::TooShort => say!(language, "pin-too-short", least = least),
            Slip::NotTheSame => say!(language, "pin-not-the-same"),
        });
        let words = column![
            paragraph(look, purpose),
            slip.map(|slip| label(slip, look.text_size()).news().bold().wrapping().color(look.palette.wrong.ink)),
            label(small_print, 13.0).wrapping().color(look.palette.soft),
        ];
        let pad = column![self.dots(look), keypad(look)].spacing(KEY_GAP).width(3.0 * KEY_WIDTH + 2.0 * KEY_GAP);
        let body = column![row![pad, words.spacing(look.gap()).width(Fill)].spacing(18)];
        Parts { body, buttons: vec![primary(look, caption!(language, "ok"), Message::Submit), cancel(look)] }
    }

    fn dots<'a>(&self, look: Look) -> Element<'a, Message> {
        let style = move |_: &_| container::background(look.palette.ink).border(border::rounded(5));
        let dots = (0..self.typed.count()).map(|_| container(space()).width(10).height(10).style(style).into());
        let well = move |_: &_| container::background(look.palette.accent.fill).border(border::rounded(10));
        let dots = container(Row::with_children(dots).spacing(5)).center_x(Fill).center_y(look.control_height());
        told(look, Urgency::Change, dots.style(well), || say!(look.language, "reader-pin", count = self.typed.count()))
    }
}

/// For the mouse. A keyboard has the digits, so Enter stays with OK.
fn keypad<'a>(look: Look) -> Element<'a, Message> {
    let key = |key: Button<'a, Message>| Element::from(key.repeats(true).without_focus().width(KEY_WIDTH));
    let digit = |digit: u8| {
        let caption = Caption::new(format!("pin-{digit}"), digit.to_string());
        key(button(look, caption).text_size(20.0).on_press(Message::Digit(digit)))
    };
    let back = icon_button(look, caption!(look.language, "pin-backspace"), Icon::Delete).on_press(Message::Backspace);
    let [top, middle, bottom] = [[1, 2, 3], [4, 5, 6], [7, 8, 9]].map(|line| line.map(digit));
    let last = [space().width(KEY_WIDTH).into(), digit(0), key(back)];
    let lines = [top, middle, bottom, last].map(|keys| Row::with_children(keys).spacing(KEY_GAP).into());
    Column::with_children(lines).spacing(KEY_GAP).into()
}
