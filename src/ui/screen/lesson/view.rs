//! A lesson's board and strip.

use std::borrow::Cow;

use iced::widget::center;
use lucide_icons::Icon;

use super::{Effort, Message, Phase, State, wording};
use crate::engine::Cell;
use crate::engine::figure::Figure;
use crate::game::{Board, Effect, Exercise, Judgement, Move, Round};
use crate::ui::board::{BoardLayout, BoardView, Strip, board, strip};
use crate::ui::chrome::board_page;
use crate::ui::input::{Command, caption};
use crate::ui::kit::{button, label};
use crate::ui::screen::audible::{Chime, Speech};
use crate::ui::screen::slides::Slides;
use crate::ui::state::{Action, Output, Session, View};
use crate::words::{Tell, say};

impl State {
    pub(in crate::ui::screen) fn view<'a>(&'a self, session: &'a Session) -> View<'a, Message> {
        let look = session.look();
        let language = look.language;
        let body = match self.exercise.as_ref().zip(self.board()) {
            Some((exercise, cells)) => {
                let layout = BoardLayout::new(look, cells.size());
                let (panel, strip) = (self.panel(look, layout, &cells), self.strip(exercise, session));
                let strip = strip.read(Chime::manner(self.chime));
                let grid = self.grid(exercise, cells, layout, session).labelled(strip.names_a_line(look));
                layout.arrange(grid, panel, strip)
            }
            None if self.is_stopped => {
                center(button(look, caption!(language, "try-again")).on_press(Message::Retry)).into()
            }
            None => center(label(say!(language, "practice-finding"), look.text_size()).color(look.palette.soft)).into(),
        };
        let skip = self.topic.stage().map(|stage| {
            button(look, caption!(language, "lesson-skip"))
                .icon(Icon::SkipForward)
                .on_press(Action::PlayStage(stage))
                .into()
        });
        board_page(session, Command::Back.tell(language), self.topic.title(language), skip, body)
    }

    fn grid<'a>(
        &'a self,
        exercise: &Exercise,
        cells: Board,
        layout: BoardLayout,
        session: &Session,
    ) -> BoardView<'a, Output<Message>> {
        let (look, explained) = (session.look(), self.slides.as_ref().and_then(Slides::figure).map(Cow::Borrowed));
        let Phase::Practice(effort) = &self.phase else {
            let figure = explained.or_else(|| self.outcome(exercise, &cells).map(Cow::Owned));
            return board(look, Cow::Owned(cells), layout.board).figure(figure);
        };
        let focus = || exercise.is_guided().then(|| Cow::Owned(exercise.task(wording(exercise, session)).figure));
        let errors = effort.clashes(&cells);
        // A digit that was not taken shows until the next try, so that the player sees what was judged.
        let cells = match &effort.latest {
            Some((tried @ Move::Place { .. }, _)) => cells.after(tried),
            _ => cells,
        };
        let grid = self.entry.board(look, Cow::Owned(cells), layout, Message::Entry).keeping_its_digits();
        let grid = if self.entry.held.is_some() { grid.selected(None) } else { grid };
        grid.errors(errors).figure(explained.or_else(focus))
    }

    /// Marks the cells that the move has changed.
    fn outcome(&self, exercise: &Exercise, cells: &Board) -> Option<Figure> {
        let changed = match (exercise.effect(), &self.phase) {
            (Effect::SetNotes(lists), Phase::Shown) => lists.into_iter().map(|(cell, _)| cell).collect(),
            (Effect::SetNotes(_), _) => return None,
            _ => cells
                .squares()
                .filter(|(_, square)| square.digit.is_some() && !square.given)
                .map(|(cell, _)| cell)
                .collect(),
        };
        Some(Figure { cells: changed, ..Figure::default() })
    }

    /// The strip's words, which the lesson's own come before at the very start.
    pub(super) fn speech(&self, session: &Session) -> Option<Speech> {
        let exercise = self.exercise.as_ref()?;
        let words = self.strip(exercise, session).into_text();
        let is_start = self.phase == Phase::Example && self.slides.as_ref().is_some_and(Slides::is_at_start);
        let lesson = self.topic.whole_lesson().filter(|_| is_start);
        let intro = lesson.map(|lesson| lesson.intro(wording(exercise, session)));
        Some(Speech::Aloud(intro.into_iter().chain([words]).collect::<Vec<_>>().join(" ")))
    }

    fn strip<'a>(&self, exercise: &Exercise, session: &Session) -> Strip<'a, Output<Message>> {
        let look = session.look();
        let (language, palette) = (look.language, look.palette);
        match &self.slides {
            // These explanations are short, and a child should have one button to think of.
            Some(slides) if exercise.start().is_some() => return strip(Some(palette.hint), slides.text(), Vec::new()),
            Some(slides) => return slides.strip_around(look, None, Message::Turn),
            None => {}
        }
        let task = || exercise.task(wording(exercise, session)).text;
        let (tone, text) = match &self.phase {
            Phase::Practice(effort) => match effort.latest.as_ref().map(|(_, judgement)| judgement) {
                None => (palette.accent, task()),
                Some(Judgement::Wrong) => (palette.hint, say!(language, "practice-wrong", task = task())),
                Some(Judgement::TrueButNotThis) => (palette.hint, say!(language, "practice-other", task = task())),
                Some(Judgement::Progress | Judgement::Solved) => (palette.right, say!(language, "practice-more")),
            },
            _ if self.round == Round::EXAMPLE => (palette.accent, say!(language, "practice-your-turn")),
            _ if !self.is_round_over() => (palette.accent, say!(language, "practice-aided")),
            _ if !self.is_guided() => (palette.right, say!(language, "practice-solved")),
            _ if self.is_finished() => (palette.right, say!(language, "lesson-all-done")),
            _ => (palette.right, say!(language, "lesson-right")),
        };
        strip(Some(tone), text, Vec::new())
    }
}

impl Effort {
    /// Where the latest try was wrong, and the digits that show why.
    fn clashes(&self, board: &Board) -> Vec<Cell> {
        let Some((Move::Place { candidate, .. } | Move::ToggleNote(candidate), Judgement::Wrong)) = self.latest else {
            return Vec::new();
        };
        let mut tried = board.digits();
        tried.set(candidate.cell, Some(candidate.digit));
        tried.clashes().into_iter().chain([candidate.cell]).collect()
    }
}
