use iced::Element;
use iced::widget::container;
use lucide_icons::Icon;

use crate::ui::input::Command;
use crate::ui::kit::icon_button;
use crate::ui::style::Look;

/// The button that repeats what the screen has to say, while a voice could. Without it, its place is kept but has no size.
pub(in crate::ui) fn say_again<'a, M: From<Command> + Clone + 'a>(look: Look) -> Element<'a, M> {
    let button = look.can_repeat.then(|| {
        let caption = Command::SayAgain.caption(look.language).with_id("say-again");
        let side = look.control_height();
        let button = icon_button(look, caption, Icon::MessageCircleMore).text_size(look.pick(18.0, 16.0));
        button.width(side).padding(0).radius(side / 2.0).without_focus().on_press(Command::SayAgain)
    });
    container(button).into()
}
