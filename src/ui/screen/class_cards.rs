//! The welcome screen of a class: every child's card at once, by group.

use iced::widget::{Column, Row, center, column, container, row};
use iced::{Alignment, Fill, Size};
use lucide_icons::Icon;

use crate::class::{Child, Class, Group};
use crate::ui::chrome::avatar;
use crate::ui::input::{Caption, Command, caption};
use crate::ui::kit::{Grouping, button, group, label, scrolling, surface};
use crate::ui::state::{Action, Output, Session, View};
use crate::ui::style::Look;
use crate::words::say;

const GAP: f32 = 6.0;
const PADDING: f32 = 4.0;
/// Two lines, for a name with a surname.
const NAME_HEIGHT: f32 = 34.0;
const GROUP_WIDTH: f32 = 96.0;
/// A group's cards stand this much further from the next group's than from each other.
const GROUP_GAP: f32 = 8.0;
const SMALLEST: Size = Size::new(140.0, 40.0);
const SMALLEST_STACKED: Size = Size::new(96.0, 80.0);
const LARGEST: Size = Size::new(170.0, 140.0);
const SCROLL_BAR: f32 = 20.0;

/// A group, or those who are in none.
struct Band<'a> {
    group: Option<Group>,
    children: Vec<&'a Child>,
}

#[derive(Clone, Copy)]
struct Seating {
    columns: usize,
    card: Size,
}

impl Seating {
    /// The one with the largest pictures, if all the cards fit.
    fn fitting(bands: &[Band<'_>], room: Size) -> Option<Self> {
        let room = room - Size::new(if is_grouped(bands) { GROUP_WIDTH + GAP } else { 0.0 }, 0.0);
        let height = room.height - GROUP_GAP * bands.len() as f32;
        let with = |columns: usize| {
            let rows: usize = bands.iter().map(|band| band.children.len().div_ceil(columns)).sum();
            let card = Size::new(room.width / columns as f32 - GAP, height / rows as f32 - GAP).min(LARGEST);
            Self { columns, card: Size::new(card.width.floor(), card.height.floor()) }
        };
        let longest = bands.iter().map(|band| band.children.len()).max()?;
        let possible = (1..=longest).map(with).filter(|seating| seating.is_stacked() || seating.has_room(SMALLEST));
        let merit = |seating: &Self| (seating.picture() as u32, seating.card.width as u32);
        possible.max_by_key(merit)
    }

    fn scrolling(bands: &[Band<'_>], room: Size) -> Self {
        let width = room.width - SCROLL_BAR - if is_grouped(bands) { GROUP_WIDTH + GAP } else { 0.0 };
        let columns = (width / (SMALLEST.width + GAP)).max(1.0).floor();
        Self { columns: columns as usize, card: Size::new((width / columns - GAP).floor(), SMALLEST.height + 4.0) }
    }

    fn has_room(self, least: Size) -> bool {
        self.card.width >= least.width && self.card.height >= least.height
    }

    /// Whether the name stands below the picture, and not beside it.
    fn is_stacked(self) -> bool {
        self.has_room(SMALLEST_STACKED)
    }

    fn picture(self) -> f32 {
        let inside = self.card.height.min(self.card.width) - 2.0 * PADDING;
        if self.is_stacked() { inside.min(self.card.height - 2.0 * PADDING - NAME_HEIGHT) } else { inside.min(44.0) }
    }
}

fn is_grouped(bands: &[Band<'_>]) -> bool {
    bands.iter().any(|band| band.group.is_some())
}

fn bands(class: &Class) -> Vec<Band<'_>> {
    let band =
        |group: Option<Group>| Band { children: class.present().filter(|child| child.group == group).collect(), group };
    let all = class.groups().into_iter().map(Some).chain([None]).map(band);
    all.filter(|band| !band.children.is_empty()).collect()
}

pub(super) fn view<'a, M: Clone + 'a>(
    class: &Class,
    session: &Session,
    sign_in: impl Fn(&Child) -> Action,
    on_guest: Output<M>,
) -> View<'a, M> {
    let look = session.look();
    let language = look.language;
    let heading = row![
        label(say!(language, "welcome-title"), look.pick(30.0, 22.0)).heading(),
        label(class.name.as_str(), look.text_size()).wrapping().color(look.palette.soft).width(Fill),
        button(look, caption!(language, "welcome-guest")).icon(Icon::UserPlus).on_press(on_guest),
        session.current.is_some().then(|| button(look, Command::Back.caption(language)).on_press(Command::Back)),
    ];
    let heading = heading.spacing(look.gap()).height(look.control_height()).align_y(Alignment::Center);
    let page = column![heading, cards(look, class, look.body(), sign_in)];
    page.spacing(look.gap()).padding([look.gap(), look.margin()]).into()
}

fn cards<'a, M: Clone + 'a>(look: Look, class: &Class, room: Size, sign_in: impl Fn(&Child) -> Action) -> View<'a, M> {
    let grouped = bands(class);
    // Many small groups would not fit, and to see one's card matters more than to read the group's name.
    let merged = vec![Band { group: None, children: class.present().collect() }];
    let fitted = [&grouped, &merged].into_iter().find_map(|bands| Some((bands, Seating::fitting(bands, room)?)));
    let (bands, seating) = fitted.unwrap_or_else(|| (&grouped, Seating::scrolling(&grouped, room)));
    let band = |band: &Band<'_>| {
        let line = |children: &[&Child]| {
            Row::with_children(children.iter().map(|child| card(look, child, seating, sign_in(child))))
                .spacing(GAP)
                .into()
        };
        let cards = Column::with_children(band.children.chunks(seating.columns).map(line)).spacing(GAP);
        let name = band.group.as_ref().map_or("", Group::as_str);
        let (cards, name) =
            (group(look, Grouping::Section, name, cards), label(name, look.text_size()).heading().wrapping());
        let name = container(name.color(look.palette.accent.ink)).width(GROUP_WIDTH).center_y(seating.card.height);
        row![is_grouped(bands).then_some(name), cards].spacing(GAP).into()
    };
    let all = Column::with_children(bands.iter().map(band)).spacing(GAP + GROUP_GAP);
    if fitted.is_some() { center(all).into() } else { scrolling(look, all.width(Fill)) }
}

fn card<'a, M: Clone + 'a>(look: Look, child: &Child, seating: Seating, sign_in: Action) -> View<'a, M> {
    let picture = avatar(child.avatar, seating.picture());
    let name = label(child.name.as_str(), 15.0).bold().wrapping();
    let face: View<'a, M> = match seating.is_stacked() {
        true => column![picture, center(name.centered()).height(NAME_HEIGHT)].align_x(Alignment::Center).into(),
        false => row![picture, name.width(Fill)].spacing(6).align_y(Alignment::Center).into(),
    };
    surface(look, Caption::new(format!("player-{}", child.name), child.name.as_str()), face)
        .width(seating.card.width)
        .height(seating.card.height)
        .padding(PADDING)
        .radius(14.0)
        .on_press(sign_in)
        .into()
}
