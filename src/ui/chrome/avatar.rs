use iced::widget::{Row, container};
use iced::{Color, Element, border, color};
use lucide_icons::Icon;

use crate::record::Avatar;
use crate::ui::input::{Caption, caption};
use crate::ui::kit::{ButtonStyle, icon, surface};
use crate::ui::style::Look;
use crate::words::Language;

/// A player's picture: a white figure on a coloured disc.
pub(in crate::ui) fn avatar<'a, M: 'a>(avatar: Avatar, side: f32) -> Element<'a, M> {
    let (figure, disc) = match avatar {
        Avatar::Star => (Icon::Star, color!(0xC78200)),
        Avatar::Cat => (Icon::Cat, color!(0xD9541E)),
        Avatar::Dog => (Icon::Dog, color!(0x8D6142)),
        Avatar::Fish => (Icon::Fish, color!(0x1485C4)),
        Avatar::Bird => (Icon::Bird, color!(0x4D5BD6)),
        Avatar::Rabbit => (Icon::Rabbit, color!(0xCF3F8F)),
        Avatar::Turtle => (Icon::Turtle, color!(0x27905E)),
        Avatar::Snail => (Icon::Snail, color!(0x748A1C)),
        Avatar::Rocket => (Icon::Rocket, color!(0xCB3340)),
        Avatar::Flower => (Icon::Flower, color!(0x9150CF)),
        Avatar::Sun => (Icon::Sun, color!(0xDB7208)),
        Avatar::Boat => (Icon::Sailboat, color!(0x0F8F92)),
        Avatar::Panda => (Icon::Panda, color!(0x4A5568)),
        Avatar::Apple => (Icon::Apple, color!(0xC22F2F)),
        Avatar::Car => (Icon::Car, color!(0x1F6FD0)),
        Avatar::Tree => (Icon::TreePine, color!(0x1F7A3D)),
        Avatar::Moon => (Icon::Moon, color!(0x3B3F9E)),
        Avatar::Crown => (Icon::Crown, color!(0xB07D00)),
        Avatar::Heart => (Icon::Heart, color!(0xD6336C)),
        Avatar::Plane => (Icon::Plane, color!(0x0E8AA8)),
        Avatar::Squirrel => (Icon::Squirrel, color!(0xB4531A)),
        Avatar::Robot => (Icon::Bot, color!(0x5F6B8A)),
        Avatar::Umbrella => (Icon::Umbrella, color!(0x7C3FC4)),
        Avatar::Carrot => (Icon::Carrot, color!(0xDD6410)),
        Avatar::Train => (Icon::TrainFront, color!(0x16806F)),
        Avatar::IceCream => (Icon::IceCreamCone, color!(0xC2479F)),
        Avatar::Cloud => (Icon::Cloud, color!(0x3D86C6)),
        Avatar::Beetle => (Icon::Bug, color!(0x5C8A1F)),
        Avatar::Castle => (Icon::Castle, color!(0x7A5C99)),
        Avatar::Bike => (Icon::Bike, color!(0xC93C20)),
        Avatar::Snowflake => (Icon::Snowflake, color!(0x2A7FA8)),
        Avatar::Guitar => (Icon::Guitar, color!(0x96652B)),
    };
    let style = move |_: &_| container::background(disc).border(border::rounded(side / 2.0));
    container(icon(figure, (side * 0.64).round()).color(Color::WHITE)).center(side).style(style).into()
}

/// Its name also serves as a nickname for a child who chose only a picture.
pub(in crate::ui) fn avatar_caption(avatar: Avatar, language: Language) -> Caption {
    let key = format!("{avatar:?}").to_lowercase();
    caption!(language, "avatar", avatar = key.as_str()).with_id(format!("avatar-{key}"))
}

/// Avatars in a row, `side` wide each.
pub(in crate::ui) fn avatars<'a, Pressed: Into<M>, M: Clone + 'a>(
    look: Look,
    offered: &[Avatar],
    chosen: Option<Avatar>,
    side: f32,
    on_press: fn(Avatar) -> Pressed,
) -> Element<'a, M> {
    let choice = |picture: Avatar| {
        let is_chosen = chosen == Some(picture);
        surface(look, avatar_caption(picture, look.language), avatar(picture, side - 10.0))
            .choice(is_chosen)
            .style(if is_chosen { ButtonStyle::Current } else { ButtonStyle::Bare })
            .padding(5)
            .radius(side / 2.0)
            .on_press(on_press(picture))
            .into()
    };
    Row::with_children(offered.iter().copied().map(choice)).wrap().into()
}
