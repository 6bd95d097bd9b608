//! The card that takes the pad's place when a game on the path is over. It shows stars, and no time.

use iced::widget::{center, column, row};
use iced::{Alignment, Fill};
use lucide_icons::Icon;

use super::{Finish, Message, State};
use crate::game::Stage;
use crate::record::{Outcome, STARS_A_STAGE};
use crate::ui::board::BoardLayout;
use crate::ui::input::caption;
use crate::ui::kit::{ButtonStyle, button, card, label};
use crate::ui::screen::reward::{stars, sticker};
use crate::ui::state::{Action, Session, View};
use crate::words::say;

impl Finish {
    pub(super) fn view_at<'a>(
        &self,
        stage: Stage,
        state: &State,
        session: &Session,
        layout: BoardLayout,
    ) -> View<'a, Message> {
        let (look, progress) = (session.look(), &session.progress);
        let language = look.language;
        let is_roomy = layout.panel.height > 400.0;
        let large = |roomy: f32, tight: f32| if is_roomy { roomy } else { tight };
        let title = match self.attempt.outcome {
            Outcome::Done if progress.wins(stage) == STARS_A_STAGE => say!(language, "stage-new-sticker"),
            Outcome::Done => say!(language, "win-title", name = state.player.to_string()),
            Outcome::Tried | Outcome::Revealed => say!(language, "revealed-title"),
        };
        let side = (layout.panel.height - large(310.0, 200.0)).clamp(32.0, 220.0).floor();
        let prize = column![
            sticker(look, stage, progress.has_sticker(stage), side),
            stars(look, progress.stars(stage), large(52.0, 30.0)),
            label(title, large(24.0, 18.0)).heading().news(),
        ];
        let next = button(look, caption!(language, "win-next"))
            .icon(Icon::Play)
            .current(true)
            .text_size(large(22.0, 17.0))
            .style(ButtonStyle::Primary)
            .on_press(Message::Next);
        let replay = button(look, caption!(language, "win-replay")).icon(Icon::CirclePlay).on_press(Message::Replay);
        let short_cut = progress.short_cut(stage.route()).filter(|_| progress.is_flying()).map(|last| {
            button(look, caption!(language, "stage-short-cut")).icon(Icon::Flag).on_press(Action::EnterStage(last))
        });
        let others = [replay].into_iter().chain(short_cut).map(|other| other.width(Fill).padding([0, 4]).into());
        let content = column![
            center(prize.spacing(large(10.0, 4.0)).align_x(Alignment::Center)),
            next.width(Fill).height(large(68.0, 44.0)),
            row(others).spacing(8),
        ];
        card(look, content.spacing(8)).padding(large(20.0, 10.0)).into()
    }
}
