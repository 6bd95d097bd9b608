use iced::Fill;
use iced::widget::{container, row};
use lucide_icons::Icon;

use crate::ui::input::{Caption, caption};
use crate::ui::kit::{ButtonStyle, card, icon_button, label};
use crate::ui::state::{OwnMessage, View};
use crate::ui::style::Look;

/// One of many choices, between arrows to its neighbours.
pub(super) fn stepper<'a, T: PartialEq + Clone, M: OwnMessage + Clone + 'a>(
    look: Look,
    Caption { id, text: name }: Caption,
    choices: &[T],
    (chosen, shown): (&T, String),
    on_choose: impl Fn(T) -> M,
) -> View<'a, M> {
    let place = choices.iter().position(|choice| choice == chosen).unwrap_or(0);
    let step = |caption: Caption, way: &str, sign, to: Option<&T>| {
        let button = icon_button(look, caption.with_id(format!("{}-{way}", id.as_str())), sign);
        let button =
            button.style(ButtonStyle::Bare).value(shown.as_str()).repeats(true).width(look.control_height()).padding(0);
        button.on_press_if(to.is_some(), on_choose(to.unwrap_or(chosen).clone()))
    };
    let before = place.checked_sub(1).and_then(|place| choices.get(place));
    let value = container(label(shown.as_str(), look.pick(15.0, 14.0)).tracked().wrapping().centered()).padding([0, 4]);
    let (back, on) =
        (caption!(look.language, "room-previous", name = &name), caption!(look.language, "room-next", name = &name));
    let stepper = row![
        step(back, "previous", Icon::ChevronLeft, before),
        value.center_x(Fill).center_y(look.control_height()),
        step(on, "next", Icon::ChevronRight, choices.get(place + 1)),
    ];
    card(look, stepper).into()
}
