use std::borrow::Cow;

use iced::Fill;
use iced::widget::{column, container, row};
use lucide_icons::Icon;

use super::list::{Line, List};
use super::{Message, State};
use crate::engine::Technique;
use crate::game::Board;
use crate::ui::board::{BoardLayout, BoardView, Snapshot, Strip, board, strip};
use crate::ui::chrome::board_page;
use crate::ui::input::{Caption, Command, caption};
use crate::ui::kit::{ButtonStyle, Scroll, button, label, scroller, surface};
use crate::ui::screen::slides::Slides;
use crate::ui::state::{Output, Session, View};
use crate::ui::style::Look;
use crate::words::{Language, Tell, notation, say};

const GAP: f32 = 6.0;
const HEADING_HEIGHT: f32 = 40.0;

impl State {
    pub(super) fn scroll(&self, look: Look) -> Scroll {
        let panel = BoardLayout::new(look, self.puzzle.size()).panel;
        let view_height = (panel.height - HEADING_HEIGHT - look.control_height() - 2.0 * GAP).max(1.0);
        Scroll { rows: self.list.lines().len(), row_height: look.pick(36.0, 32.0), view_height, offset: self.offset }
    }

    fn board<'a, M>(&'a self, look: Look, side: f32) -> BoardView<'a, M> {
        let position = self.position();
        let cells = Board::showing(self.puzzle.givens(), &position.grid(), &position.all_candidates());
        let figure = self.slides.as_ref().and_then(Slides::figure).map(Cow::Borrowed);
        board(look, Cow::Owned(cells), side).figure(figure).labelled(true)
    }

    pub(super) fn snapshot(&self, session: &Session) -> Option<Snapshot> {
        let look = session.look().unzoomed();
        Snapshot::of(self.board::<()>(look, 492.0), look)
    }

    /// What is known of a technique here.
    fn answer(&self, technique: Technique, language: Language) -> String {
        let List::Now(survey) = &self.list else { return String::new() };
        match survey.asked.get(&technique) {
            None => say!(language, "analysis-ask"),
            Some(None) => "…".to_owned(),
            Some(Some(steps)) => say!(language, "analysis-found", count = steps.len()),
        }
    }

    fn line<'a>(&self, index: usize, line: Line<'_>, look: Look) -> View<'a, Message> {
        let language = look.language;
        let (id, text, trail) = match (line, &self.list) {
            (Line::Technique(technique), _) => {
                (format!("technique-{}", technique.name()), technique.tell(language), self.answer(technique, language))
            }
            (Line::Step(_, step), List::Path(_)) => {
                let text = format!("{}. {}: {}", index + 1, step.technique.tell(language), notation::result(step));
                (format!("step-{}", index + 1), text, step.rating.to_string())
            }
            (Line::Step(_, step), List::Now(_)) => {
                (format!("step-{}", index + 1), notation::result(step), step.rating.to_string())
            }
        };
        let is_nested = matches!((line, &self.list), (Line::Step(..), List::Now(_)));
        let face = row![label(text.as_str(), 14.0).width(Fill), label(trail.as_str(), 13.0).color(look.palette.soft)];
        let style = if index == self.cursor { ButtonStyle::Current } else { ButtonStyle::Plain };
        let card =
            surface(look, Caption::new(id, text), face.spacing(6).align_y(iced::Center)).value(trail).style(style);
        let card =
            card.current(index == self.cursor).width(Fill).height(Fill).padding([0, 8]).radius(8.0).without_focus();
        container(card.repeats(true).on_press(Message::Press(index)))
            .padding(iced::padding::bottom(3).left(if is_nested { 18 } else { 0 }))
            .into()
    }

    fn heading(&self, language: Language) -> String {
        match &self.list {
            List::Path(None) => String::new(),
            List::Path(Some(path)) => {
                let (rating, level) = (path.grade.rating().to_string(), path.grade.level().tell(language));
                say!(language, "analysis-rating", rating = rating, level = level, count = path.steps.len())
            }
            List::Now(_) => say!(language, "analysis-is-there"),
        }
    }

    fn panel<'a>(&self, look: Look) -> View<'a, Message> {
        let (language, lines) = (look.language, self.list.lines());
        let action = match (&self.list, self.step()) {
            _ if self.is_stopped => Some((caption!(language, "try-again"), Message::Retry)),
            (List::Now(survey), None) => {
                (!survey.is_whole).then(|| (caption!(language, "analysis-all"), Message::AskAll))
            }
            (List::Now(_), Some(_)) => Some((caption!(language, "analysis-take"), Message::Take)),
            (List::Path(_), Some(_)) if self.has_game => Some((caption!(language, "analysis-play"), Message::Take)),
            (List::Path(_), _) => None,
        };
        let heading = label(self.heading(language), look.pick(15.0, 14.0)).bold().tracked().wrapping();
        column![
            container(heading).center_y(HEADING_HEIGHT),
            scroller(
                look,
                self.scroll(look),
                |index| self.line(index, lines[index], look),
                |offset| Message::Scroll(offset).into()
            ),
            action.map(|(caption, message)| button(look, caption).width(Fill).on_press(message)),
        ]
        .spacing(GAP)
        .into()
    }

    fn strip<'a>(&self, look: Look) -> Strip<'a, Output<Message>> {
        let language = look.language;
        let Some(slides) = &self.slides else {
            let text = match &self.list {
                List::Path(_) if self.is_stopped => say!(language, "ill-posed-gave-up"),
                List::Path(_) => say!(language, "strip-thinking"),
                List::Now(_) => say!(language, "analysis-advice"),
            };
            return strip(None, text, Vec::new());
        };
        let caption = if slides.has_more() { slides.onward_caption(language) } else { caption!(language, "hint-why") };
        let next = button(look, caption.with_id("hint-next")).icon(Icon::ChevronRight).style(ButtonStyle::Primary);
        slides.strip_around(look, Some(next.repeats(true).on_press(Message::Turn(self.onward()))), Message::Turn)
    }

    pub(in crate::ui::screen) fn view<'a>(&'a self, session: &'a Session) -> View<'a, Message> {
        let look = session.look();
        let layout = BoardLayout::new(look, self.puzzle.size());
        let body = layout.arrange(self.board(look, layout.board), self.panel(look), self.strip(look));
        board_page(session, Command::Back.tell(look.language), self.title(look.language), None, body)
    }
}
