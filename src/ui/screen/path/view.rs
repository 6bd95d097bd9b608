use iced::widget::{column, container, row};
use iced::{Alignment, Fill, Size};
use lucide_icons::Icon;

use super::{Message, Page, State, book, calendar, map, scenery};
use crate::game::Land;
use crate::ui::chrome::{Tab, home};
use crate::ui::input::{Caption, Command, caption};
use crate::ui::kit::{ButtonStyle, button, icon, surface};
use crate::ui::screen::{kind_picker, sketch, variant_gallery};
use crate::ui::state::{Session, View};
use crate::ui::style::Look;

/// In an upright window, a taller picture would lose its sides.
const TALLEST_PICTURE: f32 = 0.7;

const LANDS_IN_A_ROW: usize = 6;

impl State {
    pub(in crate::ui::screen) fn view<'a>(&'a self, session: &'a Session) -> View<'a, Message> {
        let look = session.look();
        let (body, bar_height) = (look.body(), look.pick(56.0, 42.0));
        let height = body.height - look.control_height() - bar_height - 2.0 * look.gap();
        let room = Size::new(body.width, height.min(body.width * TALLEST_PICTURE).max(1.0).floor());
        let page = match self.page {
            Page::Map => map::view(self, session, room),
            Page::Book => book::view(self.land, session, room),
            Page::Calendar => calendar::view(self, session, room),
            Page::Variants => variant_gallery::view(look, room, self.kind.variant, Message::Variant),
        };
        let page = container(page).width(room.width).height(room.height);
        home(session, Tab::Path, self.title(session), column![page, self.bar(session, bar_height)].spacing(look.gap()))
    }

    /// The pages, then the lands or the sizes, then the one large button.
    fn bar<'a>(&self, session: &Session, height: f32) -> View<'a, Message> {
        let look = session.look();
        let language = look.language;
        let pages = [
            (Page::Map, Icon::Route, caption!(language, "path-map")),
            (Page::Book, Icon::Sticker, caption!(language, "path-book")),
            (Page::Calendar, Icon::CalendarDays, Command::Calendar.caption(language)),
        ];
        let pages = pages.map(|(page, sign, caption)| {
            let choice = surface(look, caption, icon(sign, (height * 0.5).round())).choice(page == self.page);
            choice.width(height).height(height).on_press(Message::Page(page)).into()
        });
        let choices = match self.page {
            Page::Map | Page::Book => self.lands(session, height),
            Page::Calendar | Page::Variants => self.boards(look, height),
        };
        let play = button(look, caption!(language, "welcome-play").with_id("path-play"))
            .icon(Icon::Play)
            .text_size(look.pick(20.0, 16.0))
            .style(ButtonStyle::Primary)
            .width(look.pick(170, 116))
            .height(height)
            .on_press(self.play(session));
        let bar = row![row(pages).spacing(4), container(choices).center_x(Fill), play];
        bar.spacing(look.gap()).align_y(Alignment::Center).into()
    }

    /// The variant, as a picture that leads to the others, and its sizes.
    fn boards<'a>(&self, look: Look, height: f32) -> View<'a, Message> {
        let picture = sketch::of_variant(look, self.kind.variant, height - 8.0);
        let variant = surface(look, caption!(look.language, "more-kinds"), picture)
            .value(kind_picker::variant_caption(self.kind.variant, look.language).text)
            .width(height)
            .height(height)
            .on_press(Message::Page(Page::Variants));
        row![variant, kind_picker::sizes(look, self.kind, Message::Kind)].spacing(6).align_y(Alignment::Center).into()
    }

    /// The mainland's lands, or the islands. Each can be looked at, however far off.
    fn lands<'a>(&self, session: &Session, height: f32) -> View<'a, Message> {
        let look = session.look();
        let size = Size::new((height * 1.3).round(), height);
        let choice = |land: Land| {
            let caption = Caption::new(format!("land-{}", land.name()), land.full_title(look.language));
            surface(look, caption, scenery::thumbnail(land, size - Size::new(8.0, 8.0)))
                .choice(land == self.land)
                .style(if land == self.land { ButtonStyle::Current } else { ButtonStyle::Bare })
                .padding(4)
                .radius(12.0)
                .on_press(Message::Land(land))
                .into()
        };
        let lands = Vec::from_iter(Land::ALL.into_iter().filter(|land| land.is_island() == self.land.is_island()));
        // The row moves on so that the land after this one is in sight.
        let up_to_the_next =
            lands.iter().position(|&land| land == self.land).map_or(0, |place| lands.len().min(place + 2));
        row(lands.into_iter().skip(up_to_the_next.saturating_sub(LANDS_IN_A_ROW)).take(LANDS_IN_A_ROW).map(choice))
            .into()
    }
}
