//! A shortcut as it stands at the right of its item: in words, or in the Mac's signs.

use iced::widget::Row;
use iced::{Alignment, Element};
use lucide_icons::Icon;

use crate::ui::input::{Habits, Shortcut};
use crate::ui::kit::{Urgency, icon, label, told};
use crate::ui::style::Look;

const SIZE: f32 = 13.0;

pub(super) fn view<'a, M: 'a>(shortcut: Shortcut, habits: Habits, look: Look) -> Element<'a, M> {
    let words = shortcut.in_words(habits, look.language);
    let (signs, letter): (&[Icon], _) = match (habits, shortcut) {
        (Habits::Mac, Shortcut::Ctrl(letter)) => (&[Icon::Command], Some(letter)),
        (Habits::Mac, Shortcut::ShiftCtrl(letter)) => (&[Icon::ArrowBigUp, Icon::Command], Some(letter)),
        (Habits::Mac, Shortcut::Enter) => (&[Icon::CornerDownLeft], None),
        (Habits::Mac, Shortcut::CtrlEnter) => (&[Icon::Command, Icon::CornerDownLeft], None),
        _ => return label(words, SIZE).into(),
    };
    let keys = Row::with_children(signs.iter().map(|&sign| icon(sign, SIZE).into()))
        .push(letter.map(|letter| label(letter.to_ascii_uppercase(), SIZE)));
    told(look, Urgency::Never, keys.spacing(2).align_y(Alignment::Center), || words)
}
