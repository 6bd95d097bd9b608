//! The card that takes the pad's place when a game is over.

use iced::widget::{column, row};
use iced::{Alignment, Fill};
use lucide_icons::Icon;

use super::{Finish, Message, State};
use crate::record::Outcome;
use crate::ui::board::BoardLayout;
use crate::ui::chrome::avatar;
use crate::ui::input::{Command, caption};
use crate::ui::kit::{ButtonStyle, Urgency, button, card, label, told};
use crate::ui::state::{Session, View};
use crate::words::{Tell, duration, say, spoken};

impl Finish {
    pub(super) fn verdict(&self, state: &State, session: &Session) -> String {
        let language = session.language();
        let kind = self.attempt.category().tell(language);
        match self.earlier_best {
            Some(best) if self.attempt.is_unaided_win() && self.attempt.time < best => {
                say!(language, "win-new-best", before = duration(best))
            }
            Some(best) if state.is_from_file() => say!(language, "win-best", time = duration(best)),
            Some(best) => say!(language, "win-best-of-kind", kind = kind, time = duration(best)),
            None if self.attempt.is_unaided_win() => say!(language, "win-first-best"),
            None => say!(language, "win-helped"),
        }
    }

    pub(super) fn view<'a>(&self, state: &State, session: &Session, layout: BoardLayout) -> View<'a, Message> {
        let look = session.look();
        let (language, palette) = (look.language, look.palette);
        let is_roomy = layout.panel.height > 400.0;
        let large = |roomy: f32, tight: f32| if is_roomy { roomy } else { tight };
        let portrait = session
            .player()
            .filter(|_| layout.panel.height > 270.0)
            .map(|player| avatar(player.avatar, large(96.0, 48.0)));
        let time = duration(self.attempt.time);
        let words = match self.attempt.outcome {
            Outcome::Done => column![
                label(say!(language, "win-title", name = state.player.to_string()), large(26.0, 20.0)).heading().news(),
                told(look, Urgency::News, label(&time, large(52.0, 32.0)).color(palette.right.ink), || {
                    spoken(&say!(language, "spoken-time", time = time), language)
                }),
                label(self.verdict(state, session), look.text_size()).news().wrapping().centered().color(palette.soft),
            ],
            Outcome::Tried | Outcome::Revealed => {
                column![
                    label(say!(language, "revealed-title"), large(26.0, 20.0)).heading().news().wrapping().centered()
                ]
            }
        };
        let next = button(look, caption!(language, "win-next"))
            .icon(Icon::Play)
            .current(true)
            .text_size(large(22.0, 17.0))
            .style(ButtonStyle::Primary);
        let other = match state.accepts(&Command::Keep) {
            true => button(look, Command::Keep.caption(language)).icon(Icon::Bookmark).on_press(Command::Keep),
            false => button(look, caption!(language, "win-again")).icon(Icon::RotateCcw).on_press(Command::Reset),
        };
        let replay = button(look, caption!(language, "win-replay")).icon(Icon::CirclePlay).on_press(Message::Replay);
        let content = column![
            iced::widget::center(
                column![portrait, words.align_x(Alignment::Center)]
                    .spacing(large(14.0, 4.0))
                    .align_x(Alignment::Center)
            ),
            next.width(Fill).height(large(68.0, 44.0)).on_press(Message::Next),
            row![replay.width(Fill).padding([0, 4]), other.width(Fill).padding([0, 4])].spacing(8),
        ];
        card(look, content.spacing(8)).padding(large(20.0, 10.0)).into()
    }
}
