use iced::widget::container;
use iced::{Color, border, color};
use lucide_icons::Icon;

use super::icon;
use crate::record::Avatar;
use crate::ui::Element;

/// A player's picture: a white figure on a coloured disc.
pub(in crate::ui) fn avatar<'a>(avatar: Avatar, side: f32) -> Element<'a> {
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
    };
    let style = move |_: &_| container::background(disc).border(border::rounded(side / 2.0));
    container(icon(figure, (side * 0.64).round()).color(Color::WHITE)).center(side).style(style).into()
}
